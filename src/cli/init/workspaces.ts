import { allAttributes, eachExpr } from "../../hcl/syntax.js";
import { moduleValues } from "../../modules/evaluation/module-values.js";
import { unknown } from "../../modules/evaluation/value.js";
import type { Root } from "../../modules/root.js";

/**
 * The keys of a map that is indexed by the workspace, as in `local.sizes[terraform.workspace]`. No other workspace
 * could be planned. A `lookup` or a `try` is skipped, because it can fall back for any other name.
 */
export function keysPickedByWorkspace({ top }: Root): string[] {
  const { module } = top;
  const values = moduleValues(top);
  const keys = new Set<string>();
  const blocks = [module.resources, module.calls, module.providers].flatMap((each) => [...each.values()]);
  for (const { value } of [...module.locals.values(), ...blocks.flatMap(allAttributes)]) {
    let mayFallBack = false;
    eachExpr(value, (expr) => {
      mayFallBack ||= expr.kind === "conditional" || (expr.kind === "call" && expr.name === "try");
      if (expr.kind !== "reference" || mayFallBack) return;
      const at = expr.steps.findIndex(
        (step) => typeof step === "object" && values.of(step) === unknown("terraform.workspace"),
      );
      const map = at >= 0 && values.of({ ...expr, steps: expr.steps.slice(0, at) });
      if (map instanceof Map) for (const name of map.keys()) keys.add(name);
    });
  }
  return [...keys].sort();
}
