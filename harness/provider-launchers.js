import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { MIRROR } from "../scripts/setup/catalogue.js";
import { mirrorConfig, writeFiles } from "./environment.js";

/**
 * Makes a mirror in `dir` whose providers are scripts that become the real ones, and gives the environment that selects
 * it. An engine hashes its providers at every start, which for the 1.3 GB of AWS takes longer than the command itself.
 * Benchmarks must not use this, since their users pay for that hashing.
 */
export function providerLaunchers(dir) {
  const binaries = readdirSync(MIRROR, { recursive: true }).filter((path) => statSync(join(MIRROR, path)).isFile());
  const launchers = binaries.map((path) => [`mirror/${path}`, `#!/bin/sh\nexec '${join(MIRROR, path)}' "$@"\n`]);
  writeFiles(dir, { ...Object.fromEntries(launchers), "engine.tfrc": mirrorConfig(join(dir, "mirror")) });
  return { TF_CLI_CONFIG_FILE: join(dir, "engine.tfrc") };
}
