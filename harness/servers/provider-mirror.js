// The installed providers behind the network mirror protocol, so that an init really downloads and unpacks them.
import { createReadStream, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { MIRROR } from "../../scripts/setup/catalogue.js";
import { serveHttps } from "./https.js";

/** `downloads` names the provider of each archive that was fetched. `pack` makes one ahead, compressed at `level`. */
export async function startProviderMirror(dir, { level = 0 } = {}) {
  const downloads = [];

  function releaseOf(provider) {
    const [version] = readdirSync(join(MIRROR, provider));
    return [version, readdirSync(join(MIRROR, provider, version))[0]];
  }

  function pack(provider) {
    const path = join(dir, `${provider.split("/").at(-1)}.zip`);
    if (existsSync(path)) return path;
    const folder = join(MIRROR, provider, ...releaseOf(provider));
    const executable = { level, os: 3, attrs: 0o755 << 16 };
    const files = readdirSync(folder).map((name) => [name, [readFileSync(join(folder, name)), executable]]);
    writeFileSync(path, zipSync(Object.fromEntries(files)));
    return path;
  }

  const server = await serveHttps(dir, ({ url }, response) => {
    const [, provider, file] = /^\/(.+)\/([^/]+)$/.exec(url);
    if (!existsSync(join(MIRROR, provider))) return response.writeHead(404).end();
    const [version, platform] = releaseOf(provider);
    if (file.endsWith(".zip")) {
      downloads.push(provider.split("/").at(-1));
      return createReadStream(pack(provider)).pipe(response);
    }
    const body =
      file === "index.json" ? { versions: { [version]: {} } } : { archives: { [platform]: { url: "p.zip" } } };
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  const config = join(dir, "engine.tfrc");
  writeFileSync(config, `provider_installation {\n  network_mirror {\n    url = "https://${server.host}/"\n  }\n}\n`);
  return { downloads, pack, stop: server.stop, env: { ...server.env, TF_CLI_CONFIG_FILE: config } };
}
