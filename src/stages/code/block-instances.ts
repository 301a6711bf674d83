import type { Block, Expr } from "../../hcl/syntax.js";
import type { BoundNames } from "../../modules/evaluation/evaluate.js";
import type { ModuleValues } from "../../modules/evaluation/module-values.js";
import { moduleValues } from "../../modules/evaluation/module-values.js";
import { knownText, truthOf, type Value } from "../../modules/evaluation/value.js";
import { type Expansions, expansionsForAnyVariables, expansionsOf } from "../../modules/expansions.js";
import type { ModuleInstance, ResourceNode } from "../../modules/instance.js";
import type { Module } from "../../modules/module.js";
import type { Root } from "../../modules/root.js";
import { perObject } from "../../repo/memo.js";

/** A block where it stands in a root. */
export interface ModuleBlock {
  instance: ModuleInstance;
  block: Block;
}

/** The values of one instance of a block. */
export interface InstanceValues {
  values: ModuleValues;
  bound: BoundNames | undefined;
}

/** A block's instances with the root's variables at their defaults. One that those switch off still gives one. */
export function instancesOf({ instance, block }: ModuleBlock): InstanceValues[] {
  const expansions = expansionsOf(instance);
  const all = expansions.flatMap((values) => values.repeats(block).map(({ bound }) => ({ values, bound })));
  return all.length > 0 ? all : [{ values: expansions[0] ?? moduleValues(instance), bound: undefined }];
}

/** An argument's value in each instance of a block. */
export function argumentValues(moduleBlock: ModuleBlock, name: string): Value[] {
  return instancesOf(moduleBlock).flatMap(({ values, bound }) => {
    const value = values.argument(moduleBlock.block, name, bound);
    return value === undefined ? [] : [value];
  });
}

/** What can be told about a root under one assumption about its variables. */
export interface VariableAssumption {
  /** False when a block has no instance, by its own `count` or `for_each` or by that of a module around it. */
  exists(moduleBlock: ModuleBlock): boolean;
  /** A condition's value, when it is the same in every instance. */
  decide(condition: Expr, instance: ModuleInstance): boolean | undefined;
  hasUnknownKeys(moduleBlock: ModuleBlock): boolean;
}

function assumption(expansions: Expansions): VariableAssumption {
  return {
    exists: perObject(({ instance, block }) => expansions(instance).some((values) => values.repeats(block).length > 0)),
    decide(condition, instance) {
      const truths = new Set(expansions(instance).map((values) => truthOf(values.of(condition))));
      return truths.size === 1 ? [...truths][0] : undefined;
    },
    hasUnknownKeys: ({ instance, block }) =>
      expansions(instance).some((values) => values.repeats(block).some(({ key }) => knownText(key) === undefined)),
  };
}

/** For boundaries, which must hold whatever `TF_VAR_name` is set when the engine runs. */
export const ANY_VARIABLES: VariableAssumption = assumption(expansionsForAnyVariables);
/** For the hazards that would be noise in an option that is off. */
export const DEFAULT_VARIABLES: VariableAssumption = assumption(expansionsOf);

export const mayExist: VariableAssumption["exists"] = ANY_VARIABLES.exists;

/** Makes a finder of a root's resources and data sources that looks at each module once, however often it is called. */
export function nodesWhere(wanted: (block: Block) => boolean): (root: Root) => ResourceNode[] {
  const namesIn = perObject((module: Module) =>
    [...module.resources].filter(([, block]) => wanted(block)).map(([name]) => name),
  );
  return perObject((root) =>
    root.instances().flatMap((instance) => namesIn(instance.module).flatMap((name) => instance.node(name) ?? [])),
  );
}

export function resourcesOfType(wanted: (type: string) => boolean): (root: Root) => ResourceNode[] {
  return nodesWhere(({ type, labels }) => type === "resource" && wanted(labels[0] ?? ""));
}
