import { posix } from "node:path";
import { likelyInputs } from "../../layers/digest/files-behind.js";
import type { Root } from "../../modules/root.js";
import { readSettings } from "../../modules/var-files.js";
import { joinPath, relativePath } from "../../repo/paths.js";
import type { Tree } from "../../repo/tree.js";

const VAR_FILE = /\.tfvars(?:\.json)?$/;
const NO_CHOICE = /(?:^terraform|\.auto)\.tfvars|(?:^|[/._-])(?:examples?[/._-]|sample[._-]|template[._-]|tests\/)/;

function namesSetBy(tree: Tree, dir: string, file: string): string[] {
  return [...(readSettings(tree, joinPath(dir, file), [])?.keys() ?? [])];
}

/** Files that set the same variable are alternatives, not parts of one whole. */
export function setSameVariables(tree: Tree, dir: string, files: string[]): boolean {
  const names = files.flatMap((file) => namesSetBy(tree, dir, file));
  return new Set(names).size < names.length;
}

/** The var files in and near a root that set one of its variables, and that the engine reads only with `-var-file`. */
export function varFilesOf(tree: Tree, dir: string, { top }: Root): string[] {
  const near = [dir, posix.dirname(dir)]
    .flatMap((each) => likelyInputs(tree, each))
    .concat(tree.list(dir).map((name) => joinPath(dir, name)));
  const files = [...new Set(near.filter((file) => VAR_FILE.test(file)).map((file) => relativePath(dir, file)))];
  return files
    .filter((file) => !NO_CHOICE.test(file))
    .filter((file) => {
      const names = namesSetBy(tree, dir, file);
      return names.length === 0 || names.some((name) => top.module.variables.has(name));
    })
    .sort();
}
