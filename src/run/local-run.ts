import type { Config } from "../config/schema.js";
import type { Layer } from "../layers/layer.js";
import { emptyLedger } from "../rollout/records/ledger.js";
import type { ScopedLayer } from "../rollout/records/scope.js";
import { asRemoved, resolveAfter, scopeLayers } from "../rollout/scope/scoped-layers.js";
import type { LoopOptions } from "./loop.js";

/** The loop's view of a run with no ledger: every managed layer is planned, or destroyed, as it is on disk. */
export function localRun(
  layers: Layer[],
  config: Config,
  destroy: boolean,
): Pick<LoopOptions, "scope" | "ledger" | "claim" | "work"> {
  // `apply:` says what the action may do. Here a person is at the keyboard, with their own credentials.
  const scoped = scopeLayers(layers, config).map((layer): ScopedLayer => ({ ...layer, apply: "before-merge" }));
  const names = scoped.map(({ name }) => name);
  return {
    scope: { gate: "all", blockers: [], layers: destroy ? scoped.map(asRemoved) : resolveAfter(scoped) },
    ledger: emptyLedger(),
    claim: { owner: "branch", run: "local", actor: "local", head: "work-tree", sequence: 0 },
    work: { layers: names, replan: names, requested: names },
  };
}
