import { posix } from "node:path";
import { remember } from "../../repo/memo.js";
import type { Tree } from "../../repo/tree.js";
import type { TerragruntUnit } from "../unit.js";
import { configFileAt, UNIT_FILES } from "./config-paths.js";
import { readUnit, type UnitCandidate } from "./read-unit.js";
import { readStack, STACK_FILE } from "./stacks.js";

interface FoundUnits {
  units: TerragruntUnit[];
  /** Directories that Terragrunt runs or uses, and that are therefore not plain Terraform layers. */
  taken: Set<string>;
}

/** By convention, a folder whose name starts with `_`, such as `_envcommon`, holds configs that are only included. */
const SHARED = /(?:^|\/)_/;

export function findUnits(tree: Tree): FoundUnits {
  const files = tree.files().filter((path) => path.includes("terragrunt."));
  const named = (...names: string[]): string[] => files.filter((path) => names.includes(posix.basename(path)));
  const stacks = named(STACK_FILE).map((file) => ({ dir: posix.dirname(file), ...readStack(tree, file) }));
  const templates = new Set(stacks.flatMap((stack) => stack.templates));
  const candidates = named(...UNIT_FILES)
    .filter((file) => (configFileAt(tree, posix.dirname(file)) ?? file) === file)
    .map((file) => readUnit(tree, file));
  const chosen = realUnits(candidates.filter(({ unit }) => !templates.has(unit.dir)));
  const withDependencies = chosen.filter(({ exclusion }) => exclusion === "unit and dependencies");
  const excluded = new Set(withDependencies.flatMap(({ unit }) => unit.dependencies.map(({ dir }) => dir)));
  const units = new Map(
    chosen.map(({ unit }) => [unit.dir, excluded.has(unit.dir) ? { ...unit, excluded: true } : unit]),
  );
  for (const { dir, placeholder } of stacks) if (placeholder && !templates.has(dir)) units.set(dir, placeholder);
  const taken = candidates.flatMap(({ unit, moduleDirs }) => [unit.dir, ...moduleDirs]);
  return { units: [...units.values()], taken: new Set([...taken, ...templates, ...units.keys()]) };
}

/** Leaves out the configs that exist only to be included. */
function realUnits(candidates: UnitCandidate[]): UnitCandidate[] {
  const includers = new Map<string, string[]>();
  for (const { unit, includes } of candidates) {
    for (const file of includes) remember(includers, file, () => []).push(unit.dir);
  }
  const standalone = candidates.filter(({ file }) => !includers.has(file));
  const needed = new Set(standalone.flatMap(({ unit }) => unit.dependencies.map(({ dir }) => dir)));
  return candidates.filter(({ unit, file, includes, runs, hasRemoteState }) => {
    const dirs = includers.get(file) ?? [];
    if (runs === "own files") return true;
    if (dirs.some((dir) => unit.dir === "." || dir.startsWith(`${unit.dir}/`))) return false;
    const isPart = dirs.length > 0 || (includes.length === 0 && SHARED.test(unit.dir));
    if (isPart) return runs === "given code" && (hasRemoteState || needed.has(unit.dir));
    // A broken config counts as a unit, because the part that cannot be read may have something to run.
    return runs === "given code" || needed.has(unit.dir) || unit.problems.length > 0;
  });
}
