import { joinPath } from "../repo/paths.js";
import type { Tree } from "../repo/tree.js";
import { isConfigurationFile } from "./configuration-files.js";

export const DATA_DIR = ".terraform";

/** Where `init` put each module, by its call names joined with dots. Empty before `init`. */
export function installedModules(tree: Tree, workDir: string): Map<string, string> {
  const home = joinPath(workDir, `${DATA_DIR}/modules`);
  const manifest = tree.read(`${home}/modules.json`);
  if (manifest === undefined) return new Map();
  try {
    const records = (JSON.parse(manifest) as { Modules: { Key: string; Dir: string }[] }).Modules;
    return new Map(
      records.flatMap(({ Key, Dir }) => {
        // With TF_DATA_DIR set, `Dir` starts elsewhere, so each part of it that follows a `modules/` is tried.
        const parts = Dir.split(/[/\\]/);
        const dirs = parts.flatMap((part, index) =>
          part === "modules" ? [joinPath(home, parts.slice(index + 1).join("/"))] : [],
        );
        const dir = dirs.find((each) => tree.list(each).some(isConfigurationFile));
        return dir ? [[Key, dir] as const] : [];
      }),
    );
  } catch {
    // A manifest that `init` left half written: the modules count as not installed.
    return new Map();
  }
}
