// What a command or a merge would do now. These ask `admit`, which also decides the real thing, so the comment cannot
// promise what a run would then refuse.
import type { StepPlan } from "../../plan/step-plan.js";
import type { EventTime, Ledger } from "../records/ledger.js";
import type { ScopedLayer } from "../records/scope.js";
import { applyOrder } from "../status/apply-order.js";
import { type AffectedLayer, affectedLayers, isComplete, type RolloutState } from "../status/layer-status.js";
import { recordMerge } from "../upkeep/merges.js";
import { type Admission, type ApplyPermit, type ApplyRequest, admit, allows, requestOfMerge } from "./admission.js";
import type { PullFacts } from "./command.js";
import type { ApplyRefusal } from "./refusals.js";

const AFTER_EVERYTHING: EventTime = { second: Number.MAX_SAFE_INTEGER };

export interface Forecast {
  /** The layers that are applied completely. */
  applied: string[];
  /** The layers of which only the stage that was shown is applied. */
  partly: string[];
  /** Layers that are applied only if an earlier one, with unapplied changes from elsewhere, has nothing to apply. */
  conditional: { layer: string; earlier: string }[];
  /** The layers that have changes, of which nothing is applied. */
  left: string[];
  refusals: ApplyRefusal[];
}

function permittedPlan({ layer, status }: AffectedLayer, permit?: ApplyPermit): StepPlan | undefined {
  // A stale layer merges into other code than was planned, so its plan cannot be the one that was shown.
  return status.kind === "planned" && !layer.stale && allows(permit, status.plan, status.fingerprint)
    ? status.plan
    : undefined;
}

/** Follows the permits through the layers in order, as a run does. `unknown` are layers that the run may find changed. */
function follow(
  { permits, refusals }: Admission,
  rolloutState: RolloutState,
  layers: ScopedLayer[],
  unknown: ScopedLayer[] = [],
): Forecast {
  const forecast: Forecast = { applied: [], partly: [], conditional: [], left: [], refusals };
  const affected = affectedLayers(rolloutState);
  const heldBack = new Set<string>();
  const dependsOn = new Map(unknown.filter(({ state }) => !affected.has(state)).map(({ name }) => [name, name]));
  for (const { layer, after } of applyOrder(layers, affected)) {
    const { name } = layer;
    const entry = affected.get(layer.state);
    const earlier = after.map((before) => dependsOn.get(before)).find((found) => found !== undefined);
    if (earlier !== undefined) dependsOn.set(name, earlier);
    if (after.some((before) => heldBack.has(before))) heldBack.add(name);
    if (!entry || isComplete(entry.status) || layer.apply === "never") continue;

    const plan = heldBack.has(name) ? undefined : permittedPlan(entry, permits.get(name));
    if (!plan || plan.stagesLeft > 0) heldBack.add(name);
    if (!plan) forecast.left.push(name);
    else if (earlier !== undefined) forecast.conditional.push({ layer: name, earlier });
    else (plan.stagesLeft > 0 ? forecast.partly : forecast.applied).push(name);
  }
  return forecast;
}

export function forecastApply(
  rolloutState: RolloutState,
  request: Pick<ApplyRequest, "pull" | "layers" | "destroy">,
): Forecast {
  const admission = admit(rolloutState, [{ ...request, written: AFTER_EVERYTHING, all: false }]);
  return follow(admission, rolloutState, rolloutState.scope.layers);
}

/** Records the merge in a copy of the ledger, and admits it there. `layers` are those of `layersAfterMerge`. */
export function forecastMerge(rolloutState: RolloutState, pull: PullFacts, layers: ScopedLayer[]): Forecast {
  const { scope, rollout, states } = rolloutState;
  const ledger: Ledger = structuredClone({ states, pulls: { [pull.number]: { ...rollout, scope } } });
  recordMerge(ledger, pull.number);
  const merged: RolloutState = {
    owner: "branch",
    scope: { gate: "all", blockers: [], layers },
    rollout: ledger.branch ?? rollout,
    states: ledger.states,
  };
  const admission = admit(merged, [requestOfMerge(pull, AFTER_EVERYTHING)]);
  return follow(
    admission,
    rolloutState,
    layers,
    layers.filter(({ owed }) => owed),
  );
}
