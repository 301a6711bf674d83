// Events get lost and jobs get killed, so every run tidies up what it finds left over in the ledger.
import type { Ledger, States } from "../records/ledger.js";
import type { ScopedLayer } from "../records/scope.js";
import { recordInterruption } from "../runs/results.js";
import { closePull, statesStartedBy } from "./locks.js";
import { recordMerge } from "./merges.js";

export interface FinishedPull {
  number: number;
  /** Into the default branch. A merge into any other branch counts as closing it. */
  merged: boolean;
}

/** Returns the states whose locks were released. */
export function dropFinishedPulls(ledger: Ledger, finished: FinishedPull[]): string[] {
  return finished.flatMap(({ number, merged }) => (merged ? recordMerge(ledger, number) : closePull(ledger, number)));
}

/** The runs that have started to apply any of these states. */
export function runsApplying(states: States, wanted: string[]): string[] {
  return [...new Set(wanted.flatMap((state) => states[state]?.started?.run ?? []))];
}

/** Records each apply that a dead run started as interrupted, and returns its state. */
export function closeDeadStarts(ledger: Ledger, deadRuns: string[], layers: ScopedLayer[]): string[] {
  const byState = new Map(layers.map((layer) => [layer.state, layer]));
  const interrupted = deadRuns.flatMap((run) => statesStartedBy(ledger.states, run));
  for (const state of interrupted) {
    // The pull request that was applying has its own version of the layer, and may be the only one to have it.
    const ownScope = ledger.pulls[ledger.states[state]?.started?.owner ?? ""]?.scope;
    recordInterruption(ledger, state, ownScope?.layers.find((layer) => layer.state === state) ?? byState.get(state));
  }
  return interrupted;
}
