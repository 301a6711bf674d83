import { makeTempDir, toolPath } from "../environment.js";
import { freePort, startProcess } from "./process.js";

/** A new Vault in development mode, with a version 2 key-value store at `secret/`. */
export async function startVault({ port, token }) {
  port ??= await freePort();
  const url = `http://127.0.0.1:${port}`;
  const get = (path) => fetch(`${url}/v1/${path}`, { headers: { "X-Vault-Token": token } });
  const args = ["server", "-dev", `-dev-listen-address=127.0.0.1:${port}`, `-dev-root-token-id=${token}`];
  const isReady = async () => (await get("secret/config")).ok;
  const stop = await startProcess(toolPath("vault"), args, { dir: makeTempDir(), isReady });
  return { port, url, get, stop };
}
