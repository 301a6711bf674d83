import { placeOf } from "../../hcl/position.js";
import { type Attribute, attributeOf, type Body, type Expr, stepName } from "../../hcl/syntax.js";
import { isKnown, textOf, truthOf, unknown, type Value } from "../../modules/evaluation/value.js";
import type { Problem } from "../../repo/place.js";
import type { FileScope } from "./model.js";

/** An argument, with the file in which its expression is evaluated. */
export interface TerragruntSetting {
  attribute: Attribute;
  scope: FileScope;
}

interface PossibleTexts {
  /** With marks for unknown parts. */
  texts: string[];
  /**
   * It is `either` when an unknown condition chooses among the texts, and `assumed` when they use a `get_env` default.
   */
  certainty: "known" | "either" | "assumed" | "unknown";
}

const MAX_POSSIBLE_TEXTS = 64;
const MAX_QUOTED = 120;

export function settingIn(scope: FileScope, body: Body | undefined, name: string): TerragruntSetting | undefined {
  const attribute = body && attributeOf(body, name);
  return attribute && { attribute, scope };
}

export function valueIn(setting: TerragruntSetting | undefined): Value | undefined {
  return setting?.scope.of(setting.attribute.value);
}

/** The texts that a setting, or the items of one that is a list, can be. */
export function possibleTextsOf({ attribute, scope }: TerragruntSetting): PossibleTexts {
  const texts = textsOf(attribute.value, scope);
  if (texts.every(isKnown)) return { texts, certainty: isKnown(scope.of(attribute.value)) ? "known" : "either" };
  const assuming = scope.withDefaults();
  const assumed = assuming && textsOf(attribute.value, assuming);
  return assumed?.every(isKnown) ? { texts: assumed, certainty: "assumed" } : { texts, certainty: "unknown" };
}

function textsOf(expr: Expr, scope: FileScope, budget = { steps: 1000 }): string[] {
  const value = scope.of(expr);
  const whole = (Array.isArray(value) ? value : [value]).map((item) => textOf(item) ?? unknown().mark);
  if (isKnown(value) || --budget.steps < 0) return whole;
  const inner = (each: Expr): string[] => textsOf(each, scope, budget);
  switch (expr.kind) {
    case "conditional": {
      const truth = truthOf(scope.of(expr.condition));
      return (truth === undefined ? [expr.whenTrue, expr.whenFalse] : [truth ? expr.whenTrue : expr.whenFalse]).flatMap(
        inner,
      );
    }
    case "tuple":
      return expr.items.flatMap(inner);
    case "call":
      return expr.name === "concat" && !expr.spread ? expr.args.flatMap(inner) : whole;
    case "template": {
      const parts = expr.parts.map(inner);
      if (parts.reduce((count, part) => count * part.length, 1) > MAX_POSSIBLE_TEXTS) return whole;
      return parts.reduce((heads, part) => heads.flatMap((head) => part.map((tail) => head + tail)), [""]);
    }
    case "reference": {
      const local = expr.name === "local" && expr.steps.length === 1 && scope.localNamed(stepName(expr.steps[0]) ?? "");
      return local ? inner(local.value) : whole;
    }
    default:
      return whole;
  }
}

/** A problem at a setting, whose message begins with the setting as it is written. */
export function problemAt({ attribute }: TerragruntSetting, rest: string): Problem {
  const { name, source, value } = attribute;
  const written = source.text.slice(value.start, value.end).replace(/\s+/g, " ");
  const quoted = written.length > MAX_QUOTED ? `${written.slice(0, MAX_QUOTED)}…` : written;
  return { ...placeOf(attribute), message: `\`${name} = ${quoted}\` ${rest}` };
}

export function noteUnevaluated({ attribute, scope }: TerragruntSetting, rest: string, fix: string): void {
  const { name } = attribute;
  scope.evaluation.unevaluated.push({ ...placeOf(attribute), subject: name, message: `\`${name}\` ${rest}`, fix });
}
