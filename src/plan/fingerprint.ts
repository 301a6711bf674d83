import { createHash } from "node:crypto";
import { attributeChanges, type ChangedResource, changedOutputs, changedResources, masked } from "./changes.js";
import { type PlanJson, type PlannedChange, stateResources } from "./plan-json.js";
import type { Redactor } from "./redactor.js";
import type { ResourceChange, StepPlan } from "./step-plan.js";

const SHORT_HASH_LENGTH = 12;

export interface Masking {
  /**
   * A redactor with only this plan's secrets. With those of other layers, the hash would depend on which layers ran in
   * the same job.
   */
  own: Redactor;
  /** Knows all of the job's secrets. */
  shown: Redactor;
  /** Puts fixed names in place of the checkout's path and of temporary ones. */
  normalise(text: string): string;
}

/**
 * The hash covers whether a secret changes, but not its value. Anyone who can read the ledger could guess a hashed
 * value, and there is no private key that lasts from review to apply.
 */
export function summarisePlan(plan: PlanJson, masking: Masking): Omit<StepPlan, "step" | "stagesLeft"> {
  const mask = (text: string): string => masking.normalise(masking.own.value(text));
  const maskAddress = (address: string): string => masking.normalise(masking.own.address(address));
  const describe = (change: PlannedChange): unknown[] => [
    change.actions,
    masked(change.before, change.before_sensitive, mask),
    masked(change.after, change.after_sensitive, mask),
    masked([change.importing, change.replace_paths], false, mask),
    attributeChanges(change).map(({ path, unknown }) => [masked(path, false, mask), unknown]),
  ];
  const hashOf = (resource: ChangedResource): string =>
    sha256([maskAddress(resource.address), maskAddress(resource.previous_address ?? ""), describe(resource.change)]);

  const changes: ResourceChange[] = [
    ...changedResources(plan).map((resource) => ({
      address: masking.normalise(masking.shown.address(resource.address)),
      action: resource.action,
      hash: hashOf(resource),
    })),
    ...plan.action_invocations.map(({ address = "action", config_values, config_sensitive }) => ({
      address: masking.shown.address(address),
      action: "update" as const,
      hash: sha256([maskAddress(address), masked(config_values, config_sensitive, mask)]),
    })),
  ];
  const outputs = changedOutputs(plan);
  return {
    hash: sha256([changes.map(({ hash }) => hash).sort(), outputs.map(([name, change]) => [name, describe(change)])]),
    changes: changes.map((change) => ({ ...change, hash: change.hash.slice(0, SHORT_HASH_LENGTH) })),
    outputs: outputs.map(([name]) => name),
    hasState: hasState(plan),
  };
}

/** For a layer with no state and nothing to do. */
export function emptyPlan(): Omit<StepPlan, "step" | "stagesLeft"> {
  return { hash: sha256([[], []]), changes: [], outputs: [], hasState: false };
}

/** The plan's `prior_state` also has data sources and outputs that were never stored, so it cannot tell alone. */
function hasState(plan: PlanJson): boolean {
  const isManaged = ({ mode }: { mode: string }): boolean => mode === "managed";
  const imported = new Set(
    plan.resource_changes.filter(({ change }) => change.importing).map(({ address }) => address),
  );
  return (
    stateResources(plan.prior_state).some((resource) => isManaged(resource) && !imported.has(resource.address)) ||
    plan.resource_drift.some(isManaged) ||
    Object.values(plan.output_changes).some(({ before }) => before !== null && before !== undefined)
  );
}

function sha256(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}
