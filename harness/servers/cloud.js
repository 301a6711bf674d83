// What a root calls to get a server. The servers are real, and are children of the test, so none outlives it.
import { once } from "node:events";
import { createServer } from "node:http";
import { startKubernetes } from "./kubernetes.js";
import { startPostgres } from "./postgres.js";
import { startRancher } from "./rancher.js";
import { startVault } from "./vault.js";

const KINDS = { kubernetes: startKubernetes, postgres: startPostgres, rancher: startRancher, vault: startVault };

export const TOKEN = "planted-admin-token-4f9c1e";

/** `cloud start KIND PORT` and `cloud stop KIND PORT`, for a `local-exec` provisioner. */
const client = (url) => `#!/usr/bin/env node
fetch("${url}/" + process.argv.slice(2).join("/")).then(async (reply) => {
  console.log(await reply.text());
  process.exit(reply.ok ? 0 : 1);
});
`;

/** Put `script` on the engine's PATH as `cloud`. Set `beforeStart` to make a start fail or wait. */
export async function startCloud() {
  const servers = new Map();
  const api = createServer(async (request, response) => {
    const [, verb, kind, port] = request.url.split("/");
    try {
      if (verb === "start") await cloud.beforeStart?.();
      await servers.get(port)?.stop();
      servers.delete(port);
      if (verb === "start") servers.set(port, await KINDS[kind]({ port: Number(port), token: TOKEN }));
      response.end("done");
    } catch (error) {
      response.writeHead(500).end(error.message);
    }
  });
  await once(api.listen(0, "127.0.0.1"), "listening");
  const cloud = {
    script: client(`http://127.0.0.1:${api.address().port}`),
    server: (port) => servers.get(String(port)),
    stop: async () => {
      api.closeAllConnections();
      api.close();
      await Promise.all([...servers.values()].map((server) => server.stop()));
    },
  };
  return cloud;
}
