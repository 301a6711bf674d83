import type { Block, Expr } from "../../hcl/syntax.js";
import type { BoundNames } from "../../modules/evaluation/evaluate.js";
import { type ModuleValues, moduleValues } from "../../modules/evaluation/module-values.js";
import { knownText, truthOf, type Value } from "../../modules/evaluation/value.js";
import { type Expansions, expansionsForAnyVariables, expansionsOf } from "../../modules/expansions.js";
import type { ModuleInstance, ResourceNode } from "../../modules/instance.js";
import type { Module } from "../../modules/module.js";
import type { Root } from "../../modules/root.js";
import { perObject } from "../../repo/memo.js";

/** A block, with the module instance that it is in. */
export interface ModuleBlock {
  instance: ModuleInstance;
  block: Block;
}

/** The values of one instance of a block. */
export interface InstanceValues {
  values: ModuleValues;
  bound: BoundNames | undefined;
}

/** A block's instances with the root's variables at their defaults. A block that is switched off still gives one. */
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

/** Answers questions about a root under one assumption about its variables. */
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

/** Assumes nothing about root variables. Boundaries use this, since they must hold whatever `TF_VAR_name` is set to. */
export const ANY_VARIABLES: VariableAssumption = assumption(expansionsForAnyVariables);
/**
 * Assumes the defaults of root variables. Hazards use this, so that features that are switched off are not reported.
 */
export const DEFAULT_VARIABLES: VariableAssumption = assumption(expansionsOf);

export const mayExist: VariableAssumption["exists"] = ANY_VARIABLES.exists;

/** Returns a function that finds a root's matching resources and data sources. It scans each module only once. */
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
