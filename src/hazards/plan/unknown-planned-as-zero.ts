import { placeOf } from "../../hcl/position.js";
import { type Argument, settingsOf } from "../../modules/expression-scope.js";
import type { ResourceNode } from "../../modules/instance.js";
import type { Root } from "../../modules/root.js";
import { withoutKeys } from "../../plan/address.js";
import type { Diagnostic } from "../../plan/diagnostics.js";
import { attributeRead } from "../../stages/plans/plan-view.js";
import { readByArgument, type UnknownAsZero } from "../../stages/plans/unknown-as-zero.js";
import { chainOf } from "../chain.js";
import { atBlock, type Hazard } from "../code/rule.js";
import { listNames } from "../names.js";

const INCONSISTENT = "Provider produced inconsistent final plan";
/** The engine names the resource only in the detail. */
const ZERO_IN_DETAIL =
  /expanding the plan for (.+?) to include .* invalid new value for (\S+): was cty\.(?:StringVal\(""\)|NumberIntVal\(0\)|False|Zero)/s;

function at(node: ResourceNode, argument: Argument | undefined): ReturnType<typeof atBlock> {
  const block = atBlock(node, node.address);
  if (!argument) return block;
  return {
    ...placeOf(argument.attribute),
    subject: `${block.subject} ${argument.path.join(".")}`,
    alsoAt: block.alsoAt,
  };
}

export function plannedAsZero({ node, address, argument, reads }: UnknownAsZero): Hazard {
  const sources = listNames([...new Set(reads.map((read) => attributeRead(read.node.address, read)))]);
  return {
    ...at(node, argument),
    message: `\`${argument.path.join(".")}\` of \`${address}\` comes from ${sources}, which is not known until it is applied, yet the provider planned a zero or empty value for it. Applied in one step, that ends in "${INCONSISTENT}".`,
    chain: reads.slice(0, 1).flatMap(chainOf),
    fix: `The fault is the provider's, so report it there. To do without the extra stage, move ${sources} to an earlier layer.`,
    handled: true,
  };
}

export function isInconsistentPlan({ summary }: Diagnostic): boolean {
  return summary === INCONSISTENT;
}

/** Explains an apply that failed with an inconsistent final plan, although the plan showed no sign of it. */
export function inconsistentPlan(root: Root, diagnostics: Diagnostic[]): Hazard[] {
  return diagnostics.filter(isInconsistentPlan).flatMap(({ detail }) => {
    const [, address = "", written = ""] = ZERO_IN_DETAIL.exec(detail) ?? [];
    const node = root.nodes().find((each) => each.address === withoutKeys(address));
    if (!node) return [];
    const path = withoutKeys(written).slice(1);
    const argument = settingsOf(node.instance, node.block).find(
      (each) => each.path.join(".") === path && each.attribute.value.kind !== "literal",
    );
    return {
      ...at(node, argument),
      message: `The provider planned a zero or empty value for \`${path}\` of \`${address}\`, which was not known yet, and the apply then found another. \`${address}\` was left as it was.`,
      chain: (argument ? readByArgument(node, argument) : []).slice(0, 1).flatMap(chainOf),
      fix: "Review the new plan and apply it: what the value comes from has now been applied. If the error comes back, the value differs on every run, and has to come from a resource instead.",
    };
  });
}
