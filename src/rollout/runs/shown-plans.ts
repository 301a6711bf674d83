import type { EventTime, RolloutRecord } from "../records/ledger.js";
import type { AffectedLayer } from "../status/layer-status.js";

/** Enough for a plan that flips back and forth, and few enough to keep the ledger small. */
const SHOWN_PLANS_KEPT = 5;

/** The plans whose diffs were put in front of people, when, and in which pull request's comment. */
export interface ShownPlans {
  layers: AffectedLayer[];
  time: EventTime;
  pull?: number;
}

/** A command may apply only what was shown before it, so the first time that a plan was shown is the one to keep. */
export function recordShownPlans(rollout: RolloutRecord, { layers, time, pull }: ShownPlans): void {
  rollout.shown ??= time;
  for (const { layer, status } of layers) {
    if (status.kind !== "planned") continue;
    const posted = rollout.posted[layer.state] ?? [];
    if (posted.some((shown) => shown.fingerprint === status.fingerprint && shown.pull === pull)) continue;
    const shown = { fingerprint: status.fingerprint, digest: layer.digest, moment: time, pull };
    rollout.posted[layer.state] = [...posted, shown].slice(-SHOWN_PLANS_KEPT);
  }
}
