// Folders and environments for running real engines. The demo and the benchmarks use this too, so it imports no vitest.
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { findTool, MIRROR, onPath, ROOT, TOOLS } from "../scripts/setup/catalogue.js";

export const CLI_BUNDLE = join(ROOT, "dist/cli/index.js");

export function toolPath(name) {
  const path = findTool(name);
  if (!path) throw new Error(`${name} is not installed. Run: node scripts/setup.js ${name}`);
  return path;
}

export const makeTempDir = () => realpathSync(mkdtempSync(join(tmpdir(), "layergate-test-")));

/** Writes `{ path: content }` under `dir`. Null removes a path, and a script that starts with #! is made executable. */
export function writeFiles(dir, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(dir, name);
    if (content === null) {
      rmSync(path, { recursive: true, force: true });
      continue;
    }
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    if (String(content).startsWith("#!")) chmodSync(path, 0o755);
  }
  return dir;
}

/** Every file under `dir` as text, in the form that writeFiles takes. */
export function readFiles(dir) {
  const paths = readdirSync(dir, { recursive: true }).filter((path) => statSync(join(dir, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(dir, path), "utf8")]));
}

/** An engine's CLI config that installs providers from this folder alone. */
export const mirrorConfig = (mirror) =>
  `provider_installation {\n  filesystem_mirror {\n    path = ${JSON.stringify(mirror)}\n  }\n}\n`;

/**
 * An environment with nothing of the developer's in it: `home` is its home, providers come only from the mirror, and
 * PATH has the named tools under their usual names ("terraform-1.5" as `terraform`), then node, git and the system's.
 */
export function environmentIn(home, tools) {
  const bin = join(home, "bin");
  mkdirSync(bin, { recursive: true });
  mkdirSync(MIRROR, { recursive: true });
  const programs = { node: process.execPath, git: onPath("git") };
  for (const name of tools) if (TOOLS[name]?.binary) programs[TOOLS[name].binary] = toolPath(name);
  for (const [name, path] of Object.entries(programs)) symlinkSync(path, join(bin, name));
  writeFiles(home, { "engine.tfrc": mirrorConfig(MIRROR) });
  return {
    PATH: `${bin}:/usr/bin:/bin`,
    HOME: home,
    LANG: "C.UTF-8",
    TF_CLI_CONFIG_FILE: join(home, "engine.tfrc"),
    CHECKPOINT_DISABLE: "1",
    AWS_EC2_METADATA_DISABLED: "true",
    GIT_CONFIG_NOSYSTEM: "1",
  };
}
