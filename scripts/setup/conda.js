import { execFileSync } from "node:child_process";
import { existsSync, linkSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { MIRROR, onPath, prefixOf, receiptOf } from "./catalogue.js";
import { once } from "./lock.js";

export const installer = ["micromamba", "mamba", "conda"].map(onPath).find(Boolean);

/** conda-forge files every provider under hashicorp/. The mirror has it under its maker, for both engines' registries. */
function addToMirror(tool) {
  const plugins = join(prefixOf(tool), "plugins");
  const binary = readdirSync(plugins, { recursive: true }).find((path) => basename(path).startsWith(tool.pkg));
  const platform = basename(dirname(binary));
  for (const registry of ["registry.terraform.io", "registry.opentofu.org"]) {
    const folder = join(MIRROR, registry, tool.source, tool.version, platform);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    linkSync(join(plugins, binary), join(folder, basename(binary)));
  }
}

export function installTool(tool) {
  const spec = `${tool.pkg}=${tool.version}`;
  const install = () => {
    console.error(`Installing ${spec}`);
    rmSync(prefixOf(tool), { recursive: true, force: true });
    const options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"];
    const specs = [spec, ...(tool.extras ?? [])];
    execFileSync(installer, ["create", ...options, "--prefix", prefixOf(tool), ...specs], { stdio: "pipe" });
    if (tool.source) addToMirror(tool);
    writeFileSync(receiptOf(tool), "");
  };
  return once(basename(prefixOf(tool)), () => existsSync(receiptOf(tool)), install);
}
