import { isDeepStrictEqual } from "node:util";
import type { Engine } from "../engine/engine.js";
import { hasMark, type Outputs, type PlanJson } from "../plan/plan-json.js";

type OutputValues = Map<string, unknown>;

/** The output values that are needed to tell which outputs an apply changed. It is much smaller than the plan. */
export interface OutputWatch {
  before: OutputValues;
  /** Unset where the plan does not say what every output will be. */
  planned?: OutputValues;
}

function valuesOf(outputs: Outputs): OutputValues {
  return new Map(Object.entries(outputs).map(([name, { value }]) => [name, value]));
}

/** A plan of the whole layer lists every output, so that most applies need no further call of the engine. */
export function watchOutputs(plan: PlanJson): OutputWatch {
  const changes = Object.entries(plan.output_changes);
  const known = changes.every(([, change]) => !hasMark(change.after_unknown));
  return {
    before: new Map(changes.map(([name, change]) => [name, change.before])),
    planned: known ? new Map(changes.map(([name, change]) => [name, change.after])) : undefined,
  };
}

export async function watchStoredOutputs(engine: Engine): Promise<OutputWatch> {
  return { before: valuesOf(await engine.outputs()) };
}

export function changedSince({ before }: OutputWatch, outputs: Outputs): string[] {
  return differences(before, valuesOf(outputs));
}

/** Undefined when neither the plan nor what the apply printed has every value. */
export function changedByCleanApply(watch: OutputWatch, printed: Outputs | undefined): string[] | undefined {
  if (watch.planned) return differences(watch.before, watch.planned);
  const isComplete = printed && Object.values(printed).every(({ value }) => value !== undefined);
  return isComplete ? changedSince(watch, printed) : undefined;
}

function differences(before: OutputValues, after: OutputValues): string[] {
  const names = new Set([...before.keys(), ...after.keys()]);
  return [...names].filter((name) => !isDeepStrictEqual(before.get(name) ?? null, after.get(name) ?? null)).sort();
}
