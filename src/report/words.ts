import { listNames, plural } from "../hazards/names.js";
import { addressOfObject } from "../plan/object-changes.js";
import type { ChangeAction, ChangeCounts, ListedChange } from "../plan/step-plan.js";
import type { AssessedLayer } from "../rollout/status/assess.js";
import { type AffectedLayer, isComplete, type UpstreamWait } from "../rollout/status/layer-status.js";

// All words here are plain text in which backticks mark names. Each renderer escapes them for its medium.

export { listNames, plural };

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Like `listNames`, for a list that has lost some of its `total` names already. */
export function listSome(names: string[], total = names.length, most = names.length): string {
  if (names.length === 0) return plural(total, "resource");
  const shown = Math.min(names.length, most);
  return total > shown
    ? `\`${names.slice(0, shown).join("`, `")}\` and ${total - shown} more`
    : listNames(names, shown);
}

export function addressesOf(changes: ListedChange[], wanted: ChangeAction): string[] {
  return changes.flatMap(({ address, action }) => (action === wanted ? address : []));
}

/** Each action once it is done, with the losses first. */
export const DONE: Record<ChangeAction, string> = {
  delete: "deleted",
  replace: "replaced",
  forget: "forgotten",
  create: "created",
  update: "updated",
  import: "imported",
  move: "moved",
};

const LOSSES: ChangeAction[] = ["delete", "replace", "forget"];

export function isLoss(action: ChangeAction): boolean {
  return LOSSES.includes(action);
}

/** Counted as the engines do: a replacement is one add and one destroy. */
export function totals(counts: ChangeCounts): { add: number; change: number; destroy: number } {
  const { create = 0, update = 0, replace = 0, delete: deleted = 0 } = counts;
  return { add: create + replace, change: update, destroy: deleted + replace };
}

/** How many resources are deleted, replaced and forgotten, leaving out what none is. */
export function lossesAmong(changes: { action: ChangeAction }[]): { action: ChangeAction; count: number }[] {
  return LOSSES.map((action) => ({
    action,
    count: changes.filter((change) => change.action === action).length,
  })).filter(({ count }) => count > 0);
}

function outputsNamed(outputs: string[]): string {
  return outputs.length === 0 ? "outputs" : `output${outputs.length === 1 ? "" : "s"} ${listNames(outputs)}`;
}

function objectsNamed(objects: string[]): string {
  return listNames([...new Set(objects.map(addressOfObject))]);
}

export function describeReason({ reason, status }: AffectedLayer): string {
  switch (reason.kind) {
    case "added":
      return "new";
    case "changed":
      return "its files changed";
    case "removed":
      return "removed from the code";
    case "applied-before":
      return "this pull request applied it earlier";
    case "started":
      return "an apply of it has started";
    case "locked":
      return "this pull request has locked it";
    case "unapplied-changes":
      return isComplete(status)
        ? "it had unapplied changes"
        : "unapplied changes: the default branch differs from what was applied";
    case "repair":
      return "a repair was asked for";
    case "requested":
      return "requested";
    case "reads":
      if (reason.server) return `may live on a server that \`${reason.upstream}\` replaces`;
      return reason.objects
        ? `depends on ${objectsNamed(reason.objects)} of \`${reason.upstream}\``
        : `reads ${outputsNamed(reason.outputs)} of \`${reason.upstream}\``;
  }
}

function describeWait({ upstream, cause, outputs = [], objects = [] }: UpstreamWait): string {
  const why = {
    "no-state": "it has no state until it is applied",
    outputs: `applying it changes its ${outputsNamed(outputs)}`,
    objects: `applying it changes its ${objectsNamed(objects)}`,
    server: "applying it replaces or deletes the server",
    changes: "it has changes to apply first",
    unplanned: "it is not planned yet",
    stages: "it has more stages to apply",
    failed: "it failed",
    applying: "another run is applying it",
  }[cause];
  return `\`${upstream}\`: ${why}`;
}

/** What the layer waits for, or nothing. */
export function describeWaits({ status, behind, lockedBy }: AssessedLayer): string[] {
  const lock = lockedBy === undefined ? [] : [`#${lockedBy}, which holds its lock`];
  if (status.kind === "waiting") return [...status.waits.map(describeWait), ...lock];
  if (status.kind === "no-upstream-state") return [describeWait({ upstream: status.upstream, cause: "no-state" })];
  return status.kind === "planned" && behind ? [`\`${behind}\`: it is applied first`, ...lock] : lock;
}

export function describeState({ status, layer, barredBy }: AssessedLayer): string {
  const removed = layer.kind === "removed";
  switch (status.kind) {
    case "applied":
      return removed ? "destroyed" : "applied";
    case "unchanged":
      return "no changes";
    case "planned":
      return `${removed ? "destroy planned" : "planned"}${barredBy ? `, but fails ${listNames(barredBy)}` : ""}`;
    case "failed":
      if (status.heldBy) return "would destroy objects of another layer";
      if (status.during === "cancellation") return "plan cancelled";
      return status.during === "interruption" ? "interrupted" : `${status.during} failed`;
    case "faulty":
      return "cannot be planned";
    case "waiting":
    case "no-upstream-state":
      return "waiting";
    case "unplanned":
      return "not planned";
    case "applying":
      return `being applied by run ${status.run}`;
    case "abandoned":
      return "left as it is";
    case "left-behind":
      return "state left behind";
    case "forgotten":
      return "forgotten";
  }
}

/** One line on where a layer stands, without its name. */
export function describeStatus(assessed: AssessedLayer): string {
  if (assessed.status.kind === "faulty") return `${describeState(assessed)}: ${assessed.status.fault}`;
  const waits = describeWaits(assessed).join("; ");
  if (waits === "") return describeState(assessed);
  return assessed.status.kind === "planned"
    ? `${assessed.barredBy ? describeState(assessed) : "planned"}, and waits for ${waits}`
    : `waits for ${waits}`;
}
