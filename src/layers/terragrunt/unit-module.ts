import { posix } from "node:path";
import type { ParsedFile } from "../../hcl/syntax.js";
import { configurationFiles } from "../../modules/configuration-files.js";
import { loadModule, type Module } from "../../modules/module.js";
import type { ModuleLoader } from "../../modules/module-loader.js";
import { pathIn } from "../../repo/paths.js";
import type { GeneratedFile } from "./generated.js";

/** Terragrunt copies the source, then the unit's own files over it, and then generates. */
export function unitModule(
  loader: ModuleLoader,
  dirs: { unit: string; module: string },
  generated: GeneratedFile[],
): Module {
  const { tree, tofu } = loader;
  const copied = [dirs.module, dirs.unit].flatMap((dir) => tree.list(dir).map((name) => pathIn(dir, name)));
  const paths = new Map(copied.map((path) => [posix.basename(path), path]));
  const written = new Map<string, ParsedFile>();
  for (const { name, keepsExisting, parsed } of generated) {
    if (keepsExisting && paths.has(name)) continue;
    paths.delete(name);
    if (!parsed) continue;
    paths.set(name, pathIn(dirs.module, name));
    written.set(pathIn(dirs.module, name), parsed);
  }
  const loaded = configurationFiles([...paths.keys()].sort(), tofu).flatMap((name) => paths.get(name) ?? []);
  return loadModule(tree, dirs.module, loaded, written);
}
