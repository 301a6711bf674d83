// Sets up, then runs vitest with no network but loopback: npm test [-- FILE...]
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./setup/catalogue.js";
import { setUp } from "./setup.js";

/**
 * A provider with no settings dials a default address, such as localhost:80 or a cloud's metadata service, and in a
 * network namespace of its own it reaches nothing. This is the command prefix that enters one, where Linux allows it.
 */
function isolation() {
  const loopbackUp = ["sh", "-c", 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', "sh"];
  // Only root can bring loopback up, and PostgreSQL refuses to run as root, so other users are mapped there and back.
  const mapBack = ["unshare", `--map-user=${process.getuid?.()}`, `--map-group=${process.getgid?.()}`];
  const prefix =
    process.getuid?.() === 0
      ? ["unshare", "--net", ...loopbackUp]
      : ["unshare", "--net", "--map-root-user", ...loopbackUp, ...mapBack];
  const allowed = spawnSync(prefix[0], [...prefix.slice(1), "true"]).status === 0;
  return allowed ? [...prefix, "env", "LAYERGATE_TEST_ISOLATED=true"] : [];
}

await setUp();
// It imports npm packages, which a fresh clone has only now.
const { selectTests } = await import("./selection.js");
const selection = await selectTests(process.argv.slice(2));
if (selection.needsAws) await setUp(["aws"]);

const vitest = [process.execPath, join(ROOT, "node_modules/vitest/vitest.mjs"), "run", ...selection.args];
const [command, ...args] = [...isolation(), ...vitest];
process.exit(spawnSync(command, args, { cwd: ROOT, stdio: "inherit" }).status ?? 1);
