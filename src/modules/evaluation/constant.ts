import { attributeOf, type Expr, stepName } from "../../hcl/syntax.js";
import type { Module } from "../module.js";
import { type EvalContext, evaluate } from "./evaluate.js";
import { knownText, unknown } from "./value.js";

/** For var files, backend files and defaults, which can refer to nothing. */
export const NO_NAMES: EvalContext = { resolve: () => [unknown(), 0] };

/** A text that needs only a module's locals and defaults, as a module's `source` may. */
export function constantText(expr: Expr, module: Module): string | undefined {
  const context: EvalContext = {
    resolve({ name, steps }) {
      const key = stepName(steps[0]) ?? "";
      const variable = name === "var" ? module.variables.get(key) : undefined;
      const definition = name === "local" ? module.locals.get(key) : variable && attributeOf(variable, "default");
      return [definition ? evaluate(definition.value, context) : unknown(), 1];
    },
  };
  return knownText(evaluate(expr, context));
}
