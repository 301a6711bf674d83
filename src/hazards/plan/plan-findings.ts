import type { Diagnostic } from "../../plan/diagnostics.js";
import type { PlanJson } from "../../plan/plan-json.js";
import { PlanView } from "../../stages/plans/plan-view.js";
import type { UnknownAsZero } from "../../stages/plans/unknown-as-zero.js";
import type { Finding } from "../finding.js";
import { explain } from "./explanations.js";
import { hostReplaced } from "./host-replaced.js";
import { findingsOf, type LayerContext } from "./layer-context.js";
import { configurationRemoved, serverRemoved } from "./provider-removed.js";
import { inconsistentPlan, isInconsistentPlan, plannedAsZero } from "./unknown-planned-as-zero.js";

/** The findings that the state and the code show before any plan is made. */
export function findingsInState(context: LayerContext): Finding[] {
  return findingsOf("provider-removed", configurationRemoved(context), context);
}

export function findingsInPlan(context: LayerContext, plan: PlanJson, zeros: UnknownAsZero[]): Finding[] {
  const view = new PlanView(plan);
  const removed = findingsOf("provider-removed", serverRemoved(context, view), context);
  return [
    ...removed,
    ...(removed.length > 0 ? [] : findingsOf("host-replaced", hostReplaced(context, view), context)),
    ...findingsOf("unknown-planned-as-zero", zeros.map(plannedAsZero), context),
  ];
}

export function findingsInApply(
  context: LayerContext,
  diagnostics: Diagnostic[],
): { findings: Finding[]; planAgain: boolean } {
  const inconsistent = inconsistentPlan(context.root, diagnostics);
  return {
    findings: [
      ...findingsOf("unknown-planned-as-zero", inconsistent, context),
      ...explain(context, diagnostics).findings,
    ],
    planAgain: diagnostics.some(isInconsistentPlan),
  };
}
