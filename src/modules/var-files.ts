import { pathIn } from "../repo/paths.js";
import type { Problem } from "../repo/place.js";
import type { Tree } from "../repo/tree.js";
import { readFile } from "./configuration-files.js";
import { NO_NAMES } from "./evaluation/constant.js";
import { evaluateBody } from "./evaluation/evaluate.js";
import { textsIn, unknown, type Value } from "./evaluation/value.js";

/** git-crypt, Ansible Vault, age, PGP, transcrypt, and a whole file under SOPS. */
const ENCRYPTED =
  /^(?:\0GITCRYPT|\$ANSIBLE_VAULT|age-encryption\.org|-----BEGIN (?:AGE|PGP)|U2FsdGVk|\{\s*"data":\s*"ENC\[)/;

/** The var files that the engine loads automatically, in the order in which it loads them. */
export function automaticVarFiles(tree: Tree, dir: string): string[] {
  const names = tree.list(dir);
  const first = names.filter((name) => /^terraform\.tfvars(?:\.json)?$/.test(name));
  return [...first, ...names.filter((name) => /\.auto\.tfvars(?:\.json)?$/.test(name))].map((name) =>
    pathIn(dir, name),
  );
}

/** The settings in a var file or backend file. Undefined when it is encrypted or cannot be read. */
export function readSettings(tree: Tree, path: string, problems: Problem[]): Map<string, Value> | undefined {
  if (tree.realPath(path) === undefined || ENCRYPTED.test(tree.read(path) ?? "")) return undefined;
  const file = readFile(tree, path, problems);
  if (!file || file.fault) return undefined;
  const settings = evaluateBody(file.body, NO_NAMES);
  for (const [name, value] of settings) {
    if (textsIn(value).some((text) => text.startsWith("ENC["))) settings.set(name, unknown());
  }
  return settings;
}

/** Later files win. A file that is encrypted or missing may set anything, so it hides the files before it. */
export function variablesFrom(tree: Tree, paths: string[], problems: Problem[]): (name: string) => Value | undefined {
  const files = paths.map((path) => readSettings(tree, path, problems));
  return (name) => {
    const last = files.findLastIndex((settings) => settings?.has(name) ?? true);
    if (last < 0) return undefined;
    const settings = files[last];
    return settings ? settings.get(name) : unknown();
  };
}
