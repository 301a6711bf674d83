import { posix } from "node:path";
import { placeOf } from "../../hcl/position.js";
import { truthOf } from "../../modules/evaluation/value.js";
import { isOutside } from "../../repo/paths.js";
import type { Problem } from "../../repo/place.js";
import type { UnitDependency } from "../unit.js";
import { configFileAt, resolvePath } from "./config-paths.js";
import type { TerragruntConfig } from "./model.js";
import { type DependencyOutputRead, outputReadsIn, usesIn } from "./output-reads.js";
import { noteUnevaluated, possibleTextsOf, problemAt, type TerragruntSetting, valueIn } from "./setting.js";
import { type DependencyBlock, declarationsIn, type UnitDeclarations } from "./unit-declarations.js";

interface UnitDependencies {
  found: UnitDependency[];
  missingConfig: Problem[];
}

const ORDER_FIX = "If the order is not right, correct it with `needs` and `not-needs` in .layergate.yml.";

/** Call this after the unit's config has been evaluated, so that every config that it reads is known. */
export function dependenciesOf(config: TerragruntConfig, declarations: UnitDeclarations): UnitDependencies {
  const { evaluation } = config;
  const result: UnitDependencies = { found: [], missingConfig: [] };
  const scopes = [...evaluation.allConfigs()].flatMap((each) => each.scopes());
  const ownReads = config.scopes().flatMap(({ body }) => outputReadsIn(body));
  const allReads = [...new Set(scopes.flatMap(({ body }) => outputReadsIn(body)))];
  const named = (reads: DependencyOutputRead[], name: string): DependencyOutputRead[] =>
    reads.filter(({ dependency = name }) => dependency === name);

  function addUnresolved(edge: Omit<UnitDependency, "dir">, problem: Problem): void {
    result.found.push({ ...edge, dir: undefined });
    const advice = `Correct it, or say what ${evaluation.unitDir} needs with "needs" under "layers" in .layergate.yml.`;
    result.missingConfig.push({ ...problem, message: `${problem.message} ${advice}` });
  }

  function follow(path: TerragruntSetting, edge: Omit<UnitDependency, "dir">, isSure = true): void {
    const { texts, certainty } = possibleTextsOf(path);
    const targets = texts.map((text) => resolvePath(path.scope.config.dir, text));
    const files = targets.map((target) => configFileAt(evaluation.tree, target));
    const dirs = [...new Set(files.flatMap((file) => (file ? posix.dirname(file) : [])))];
    result.found.push(...dirs.map((dir) => ({ ...edge, dir })));
    const missing = targets.find((_, index) => !files[index]);
    if (certainty === "unknown") {
      addUnresolved(
        edge,
        problemAt(path, "cannot be evaluated from the code alone, so the unit that it means is unknown."),
      );
    } else if (missing !== undefined && isSure && (certainty !== "either" || dirs.length === 0)) {
      const where = isOutside(missing) ? "lies outside the repository" : "has no terragrunt.hcl";
      addUnresolved(edge, problemAt(path, `leads to ${missing}, which ${where}.`));
    } else if (certainty !== "known") {
      const taken = certainty === "either" ? "Each unit that it can mean goes first" : "Its default is assumed";
      noteUnevaluated(path, `depends on the environment. ${taken}: ${dirs.join(", ") || "none"}.`, ORDER_FIX);
    }
  }

  function followBlock(via: string, { path, enabled, place, mergesMocks }: DependencyBlock, reads = allReads): void {
    const isEnabled = truthOf(valueIn(enabled) ?? true);
    if (isEnabled === false) return;
    if (enabled && isEnabled === undefined) {
      noteUnevaluated(enabled, `cannot be evaluated from the code alone, so \`${via}\` counts as enabled.`, ORDER_FIX);
    }
    const edge = { ...place, via, uses: usesIn(named(reads, via), mergesMocks === true || !isEnabled) };
    if (path) follow(path, edge, isEnabled === true);
    else addUnresolved(edge, { ...place, message: `The dependency "${via}" has no config_path.` });
  }

  for (const [name, block] of declarations.dependencies) followBlock(name, block);
  for (const [name, block] of declarations.replaced) if (block.path) followBlock(name, block, []);
  for (const paths of declarations.paths)
    follow(paths, { ...placeOf(paths.attribute), via: "dependencies", uses: undefined });
  // Terragrunt's graph omits the `dependency` blocks of files that are only read, but their outputs still reach the
  // unit.
  for (const scope of scopes) {
    const isMerged = config.includes().some((each) => each.scope === scope && each.strategy !== "no_merge");
    if (isMerged || scope.file === config.file || scope.blocks("dependency").length === 0) continue;
    const isUnit = configFileAt(evaluation.tree, scope.config.dir) === scope.config.file;
    for (const [name, block] of declarationsIn(scope).dependencies) {
      if (named(isUnit ? ownReads : allReads, name).length > 0) followBlock(name, block);
    }
  }
  return result;
}
