import type { AffectedLayer } from "../status/layer-status.js";

/** What one run of the loop is to do. All are layer names. */
export interface PlanWork {
  /** The layers that it may plan, if they turn out to be affected. */
  layers: string[];
  /** Those to plan again, although the ledger has a result that still holds. */
  replan: string[];
  /** Those to plan even though they are applied. */
  requested: string[];
}

export function needsPlan({ layer, status }: AffectedLayer, work: Pick<PlanWork, "replan">): boolean {
  switch (status.kind) {
    case "unplanned":
      return true;
    case "planned":
    case "unchanged":
    case "failed":
    case "no-upstream-state":
      return work.replan.includes(layer.name);
    case "waiting":
    case "applied":
    case "applying":
    case "faulty":
    case "left-behind":
    case "forgotten":
    case "abandoned":
      return false;
  }
}
