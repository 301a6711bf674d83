import type { PullFacts } from "../rollout/commands/command.js";
import { type Forecast, forecastMerge } from "../rollout/commands/forecast.js";
import { approvalsLacking } from "../rollout/commands/refusals.js";
import type { ScopedLayer } from "../rollout/records/scope.js";
import type { RolloutState } from "../rollout/status/layer-status.js";
import { listNames, plural } from "./words.js";

function whatIsApplied({ applied, partly }: Forecast): string | undefined {
  const parts = [
    ...(applied.length > 0 ? [listNames(applied)] : []),
    ...(partly.length > 0 ? [`the planned stage of ${listNames(partly)}`] : []),
  ];
  return parts.length > 0 ? parts.join(", and ") : undefined;
}

function conditionalNote({ conditional }: Forecast): string | undefined {
  if (conditional.length === 0) return undefined;
  const layers = listNames(conditional.map(({ layer }) => layer));
  const earlier = listNames([...new Set(conditional.map((one) => one.earlier))]);
  return `The merge applies ${layers} only if nothing is left to apply in ${earlier}, where the default branch has unapplied changes.`;
}

function approvalsNote({ refusals }: Forecast): string | undefined {
  const lacking = approvalsLacking(refusals);
  if (!lacking) return undefined;
  const { layers, needed, given } = lacking;
  return `For the merge to apply ${listNames(layers)}, the head commit needs ${plural(needed, "approval")}, and it has ${given}.`;
}

/** What merging the pull request would apply now, and what it would leave. */
export function describeMerge(rolloutState: RolloutState, pull: PullFacts, layersAfterMerge: ScopedLayer[]): string {
  if (!pull.intoDefaultBranch) return "Merging will apply nothing, because the base is not the default branch.";
  const forecast = forecastMerge(rolloutState, pull, layersAfterMerge);
  const applied = whatIsApplied(forecast) ?? (forecast.conditional.length > 0 ? undefined : "nothing");
  const left = [...forecast.partly, ...forecast.left];
  return [
    applied && `Merging will apply ${applied}.`,
    conditionalNote(forecast),
    left.length > 0 && `That leaves unapplied changes in ${listNames(left)}.`,
    approvalsNote(forecast),
  ]
    .filter(Boolean)
    .join(" ");
}
