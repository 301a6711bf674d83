import { type Expr, literalText } from "../../hcl/syntax.js";
import { NO_NAMES } from "./constant.js";
import { evaluate } from "./evaluate.js";
import { numberOf } from "./operators.js";
import { knownText, setOf, truthOf, type Value } from "./value.js";

/** Converts a variable's value to its declared type, and fills in the defaults of optional attributes. */
export function convertToType(value: Value, type: Expr | undefined): Value {
  if (type?.kind === "reference" && knownText(value) !== undefined) {
    if (type.name === "string") return String(value);
    if (type.name === "number" && !Number.isNaN(numberOf(value))) return numberOf(value);
    return type.name === "bool" ? (truthOf(value) ?? value) : value;
  }
  if (type?.kind !== "call") return value;
  const [inner, fallback] = type.args;
  if (type.name === "optional")
    return convertToType(value === null && fallback ? evaluate(fallback, NO_NAMES) : value, inner);
  if (Array.isArray(value) && (type.name === "list" || type.name === "set")) {
    const items = value.map((item) => convertToType(item, inner));
    return type.name === "set" ? setOf(items) : items;
  }
  if (!(value instanceof Map)) return value;
  if (type.name === "map") return new Map([...value].map(([key, item]) => [key, convertToType(item, inner)]));
  if (inner?.kind !== "object") return value;
  return new Map(
    inner.items.map((item) => {
      const key = literalText(item.key) ?? "";
      return [key, convertToType(value.get(key) ?? null, item.value)];
    }),
  );
}
