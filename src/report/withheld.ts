import { destructiveChanges, type StepPlan } from "../plan/step-plan.js";
import { listNames } from "./words.js";

function entriesOf({ changes, outputs }: StepPlan): Map<string, string> {
  return new Map([
    ...changes.map(({ address, action, hash }): [string, string] => [address, `${action} ${hash}`]),
    ...outputs.map((name): [string, string] => [`output.${name}`, ""]),
  ]);
}

function differences(one: StepPlan, other: StepPlan): string[] {
  const [left, right] = [entriesOf(one), entriesOf(other)];
  return [...new Set([...left.keys(), ...right.keys()])].filter((name) => left.get(name) !== right.get(name));
}

/** Why a plan was not applied, although it was asked for. `shown` is the plan that the layer had before. */
export function whyNotApplied(layer: string, plan: StepPlan, shown: StepPlan | "destructive" | undefined): string {
  const next = "Review the new plan, then apply again.";
  if (shown === "destructive") {
    const lost = listNames(destructiveChanges(plan).map(({ address }) => address));
    return `\`--all\` stopped before \`${layer}\`, whose plan deletes, replaces or forgets ${lost}. ${next}`;
  }
  const differing = shown ? differences(shown, plan) : [];
  const how = differing.length > 0 ? `, in ${listNames(differing)}` : "";
  return `\`${layer}\` was not applied: its plan differs from what was shown before the command${how}. ${next}`;
}
