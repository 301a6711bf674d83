import { derived, FAILED, isKnown, knownText, toPlain, truthOf, Unknown, type Value } from "./value.js";

const ARITHMETIC: Record<string, (a: number, b: number) => Value> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};

/** Undefined when an unknown part could decide it. */
export function areEqual(a: Value, b: Value): boolean | undefined {
  if (a instanceof Unknown || b instanceof Unknown) return undefined;
  if (a === null || b === null) return a === b;
  if (!isKnown(a) || !isKnown(b)) return undefined;
  return typeof a === "object" ? JSON.stringify(toPlain(a)) === JSON.stringify(toPlain(b)) : a === b;
}

export function numberOf(value: Value | undefined): number {
  return Number(knownText(value) || Number.NaN);
}

export function operate(operator: string, operands: Value[]): Value {
  return knownResult(operator, operands) ?? derived(operator, operands);
}

function knownResult(operator: string, operands: Value[]): Value | undefined {
  const [a = null, b = null] = operands;
  if (operator === "&&" || operator === "||") {
    const deciding = operator === "||";
    const truths = operands.map(truthOf);
    if (truths.includes(deciding)) return deciding;
    return truths.includes(undefined) ? undefined : !deciding;
  }
  if (operator === "!" || operator === "==" || operator === "!=") {
    const truth = operator === "!" ? truthOf(a) : areEqual(a, b);
    return truth === undefined ? undefined : truth === (operator === "==");
  }
  if (!operands.every(isKnown)) return undefined;
  const [left, right] = operands.length === 1 ? [0, numberOf(a)] : [numberOf(a), numberOf(b)];
  return Number.isNaN(left + right) ? FAILED : ARITHMETIC[operator]?.(left, right);
}
