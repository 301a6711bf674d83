import { chownSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { makeTempDir, toolPath } from "../environment.js";
import { freePort, startProcess } from "./process.js";

const NOBODY = 65534;

/** A new PostgreSQL server that trusts its superuser, `postgres`. `url` suits the pg backend's `conn_str`. */
export async function startPostgres({ port } = {}) {
  port ??= await freePort();
  const tool = (name) => join(dirname(realpathSync(toolPath("postgres"))), name);
  const dir = makeTempDir();
  // PostgreSQL refuses to run as root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(dir, NOBODY, NOBODY);
  const options = { ...user, cwd: dir, env: { HOME: dir }, extendEnv: false };
  await execa(tool("initdb"), ["-D", dir, "-U", "postgres", "-A", "trust", "--no-sync", "--no-locale"], options);

  const url = `postgres://postgres@127.0.0.1:${port}/postgres?sslmode=disable`;
  const query = async (sql) => (await execa(tool("psql"), [url, "-XAtc", sql], options)).stdout;
  const args = ["-D", dir, "-h", "127.0.0.1", "-p", String(port), "-k", "", "-F"];
  // SIGQUIT also ends the server's children, and frees its shared memory.
  const stop = await startProcess(tool("postgres"), args, {
    ...options,
    dir,
    signal: "SIGQUIT",
    isReady: () => query("select 1"),
  });
  return { port, url, query, stop };
}
