import { type Call, type Expr, literalText } from "../hcl/syntax.js";
import { optionalHead } from "./guards.js";
import { ANY, EACH, KEYS, nameOf, type Selection, type Selector, withinElement } from "./selection.js";

type Flow = [argument: Expr, selection: Selection];

const SAME_VALUE = new Set(["try", "coalesce", "sensitive", "nonsensitive", "ephemeralasnull", "tomap", "merge"]);
const SAME_ELEMENTS = new Set(["concat", "tolist", "coalescelist", "reverse", "slice"]);
/** These functions return elements of their arguments, but which ones depends on the values. */
const SOME_ELEMENTS = new Set(["toset", "distinct", "setunion"]);

/**
 * Which parts of a function's arguments make up the selected part of its result. By default, every argument does,
 * whole.
 */
export function flowsOf(call: Call, selection: Selection, select: (key: Expr, guarded: boolean) => Selector): Flow[] {
  const { name, args } = call;
  const [first, second, third] = args;
  const [head] = selection;
  const whole = (rest: Expr[]): Flow[] => rest.map((arg) => [arg, []]);
  const all = (part: Selection, from: Expr[] = args): Flow[] =>
    from.map((arg) => [arg, call.spread && arg === args.at(-1) ? [ANY, ...part] : part]);
  const anyElement: Selection =
    head === undefined || head === KEYS || head === EACH ? selection : [ANY, ...selection.slice(1)];

  if (!first) return [];
  if (name === "merge") {
    const last = args.findLastIndex((arg) => hasKey(arg, nameOf(head)));
    // An argument need not have the attribute, since another may.
    const shared = args.length > 1 || call.spread;
    return all(shared ? optionalHead(selection) : selection, args.slice(Math.max(last, 0)));
  }
  if (SAME_VALUE.has(name)) return all(selection);
  if (SAME_ELEMENTS.has(name)) return all(anyElement);
  if (SOME_ELEMENTS.has(name)) return all(head === KEYS ? [] : anyElement);
  switch (name) {
    case "length":
    case "keys":
      return [[first, [KEYS]]];
    case "values":
      return [[first, head === undefined || head === KEYS ? selection : [ANY, ...withinElement(selection)]]];
    case "flatten":
      return [[first, head === undefined ? [] : head === KEYS ? [EACH, KEYS] : [EACH, ...selection.slice(1)]]];
    case "one":
    case "element":
      return [[first, [ANY, ...selection]], ...whole(args.slice(1))];
    case "lookup":
      if (!second) break;
      return [
        [first, [select(second, third !== undefined), ...selection]],
        [second, []],
        ...all(selection, args.slice(2)),
      ];
    case "zipmap":
      if (!second) break;
      if (head === KEYS) return [[first, []]];
      return [
        [first, []],
        [second, anyElement],
      ];
  }
  return whole(args);
}

function hasKey(expr: Expr, name: string | undefined): boolean {
  return name !== undefined && expr.kind === "object" && expr.items.some(({ key }) => literalText(key) === name);
}
