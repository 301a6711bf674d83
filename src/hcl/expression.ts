import { type Cursor, isDigit } from "./cursor.js";
import { forHead } from "./for-head.js";
import { type Expr, type ObjectExpr, SPLAT, type TraversalStep } from "./syntax.js";
import { heredoc, quoted } from "./template.js";

const NUMBER = /\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const DIGITS = /\d+/y;
const OPERATOR = /\|\||&&|[=!<>]=|[-+*/%<>]/y;
const PRECEDENCE = new Map(
  ["||", "&&", "== !=", "< > <= >=", "+ -", "* / %"].flatMap((level, rank) =>
    level.split(" ").map((operator) => [operator, rank] as const),
  ),
);

export function expression(cursor: Cursor): Expr {
  cursor.deeper();
  let result = binary(cursor, 0);
  if (cursor.peek() === "?") {
    cursor.at++;
    const whenTrue = expression(cursor);
    cursor.expect(":", "and the result for a false condition");
    const whenFalse = expression(cursor);
    result = { kind: "conditional", start: result.start, end: whenFalse.end, condition: result, whenTrue, whenFalse };
  }
  cursor.depth--;
  return result;
}

function binary(cursor: Cursor, lowest: number): Expr {
  const { depth } = cursor;
  let left = unary(cursor);
  while (cursor.peek() !== "\n") {
    const before = cursor.at;
    const operator = cursor.match(OPERATOR)?.[0] ?? "";
    const rank = PRECEDENCE.get(operator) ?? -1;
    if (rank < lowest) {
      cursor.at = before;
      break;
    }
    cursor.deeper();
    const right = binary(cursor, rank + 1);
    left = { kind: "operation", start: left.start, end: right.end, operator, operands: [left, right] };
  }
  cursor.depth = depth;
  return left;
}

function unary(cursor: Cursor): Expr {
  const operator = cursor.peek();
  if (operator !== "-" && operator !== "!") return withSteps(cursor, term(cursor, operator));
  const start = cursor.at++;
  cursor.deeper();
  const operand = unary(cursor);
  cursor.depth--;
  return { kind: "operation", start, end: operand.end, operator, operands: [operand] };
}

function term(cursor: Cursor, first: string): Expr {
  const start = cursor.at;
  if (first === '"') return quoted(cursor, expression);
  if (first === "{") return enclosed(cursor, object);
  if (first === "[") return enclosed(cursor, tuple);
  if (first === "(") return enclosed(cursor, parenthesised);
  if (first === "<" && cursor.text[start + 1] === "<") return heredoc(cursor, expression);
  if (isDigit(first.charCodeAt(0))) return number(cursor, NUMBER);
  let name = cursor.name() || cursor.unexpected("a value");
  const end = cursor.at;
  while (cursor.peek() === ":" && cursor.take("::")) name += `::${cursor.expectName("a function name")}`;
  if (cursor.peek() === "(") return enclosed(cursor, () => call(cursor, name, start));
  if (name.length > end - start) cursor.unexpected('"(" after the function name');
  if (name === "true" || name === "false") return { kind: "literal", start, end, value: name === "true" };
  if (name === "null") return { kind: "literal", start, end, value: null };
  return { kind: "reference", start, end, name, steps: [] };
}

function number(cursor: Cursor, pattern: RegExp): Expr {
  const start = cursor.at;
  const value = Number(cursor.match(pattern)?.[0]);
  return { kind: "literal", start, end: cursor.at, value };
}

/** Skips an opening bracket and parses what follows, including the closing bracket. */
function enclosed<T>(cursor: Cursor, inside: (cursor: Cursor, start: number) => T): T {
  const { multiline } = cursor;
  cursor.multiline = true;
  const result = inside(cursor, cursor.at++);
  cursor.multiline = multiline;
  return result;
}

function parenthesised(cursor: Cursor, start: number): Expr {
  const inner = expression(cursor);
  cursor.expect(")", "to close the parenthesis");
  return { kind: "access", start, end: cursor.at, of: inner, steps: [] };
}

function withSteps(cursor: Cursor, first: Expr): Expr {
  let result = first;
  let afterLegacySplat = false;
  for (let next = cursor.peek(); next === "[" || next === "."; next = cursor.peek()) {
    if (cursor.text.startsWith("...", cursor.at)) break;
    // An index after `.*` applies to the whole list, not to each element.
    if ((result.kind !== "reference" && result.kind !== "access") || (afterLegacySplat && next === "[")) {
      if (afterLegacySplat) cursor.deeper();
      result = { kind: "access", start: result.start, end: result.end, of: result, steps: [] };
      afterLegacySplat = false;
    }
    const step = next === "[" ? enclosed(cursor, indexStep) : dotStep(cursor);
    if (step === SPLAT && afterLegacySplat) cursor.fail("One .* cannot follow another. Write [*] in their place.");
    if (step === SPLAT && next === ".") afterLegacySplat = true;
    result.steps.push(step);
    result.end = cursor.at;
  }
  return result;
}

function indexStep(cursor: Cursor): TraversalStep {
  const step = cursor.take("*") ? SPLAT : expression(cursor);
  cursor.expect("]", "to close the index");
  return step;
}

function dotStep(cursor: Cursor): TraversalStep {
  cursor.at++;
  const next = cursor.peek();
  if (isDigit(next.charCodeAt(0))) return number(cursor, DIGITS);
  return cursor.name() || (cursor.take("*") ? SPLAT : cursor.unexpected("an attribute name"));
}

function call(cursor: Cursor, name: string, start: number): Expr {
  const args: Expr[] = [];
  let spread = false;
  while (cursor.peek() !== ")") {
    args.push(expression(cursor));
    spread = cursor.take("...");
    if (spread || !cursor.take(",")) break;
  }
  cursor.expect(")", "or a comma after the argument");
  return { kind: "call", start, end: cursor.at, name, args, spread };
}

function tuple(cursor: Cursor, start: number): Expr {
  if (cursor.takeWord("for")) return forExpression(cursor, start, "]");
  const items: Expr[] = [];
  while (cursor.peek() !== "]") {
    items.push(expression(cursor));
    if (!cursor.take(",")) break;
  }
  cursor.expect("]", "or a comma after the item");
  return { kind: "tuple", start, end: cursor.at, items };
}

function object(cursor: Cursor, start: number): Expr {
  if (cursor.takeWord("for")) return forExpression(cursor, start, "}");
  cursor.multiline = false;
  const items: ObjectExpr["items"] = [];
  for (let first = cursor.peek(true); first !== "}"; first = cursor.peek(true)) {
    if (first === "") cursor.fail("This object is never closed with }.", start);
    let key = expression(cursor);
    if (first !== '"' && key.kind === "reference" && key.steps.length === 0) {
      key = { kind: "literal", start: key.start, end: key.end, value: key.name };
    }
    if (!cursor.take("=")) cursor.take(":") || cursor.unexpected('"=" after the key');
    items.push({ key, value: expression(cursor) });
    const next = cursor.peek();
    if (next === ",") cursor.at++;
    else if (next !== "\n" && next !== "}") cursor.unexpected('a comma, a new line or "}" after the value');
  }
  return { kind: "object", start, end: ++cursor.at, items };
}

function forExpression(cursor: Cursor, start: number, closer: "]" | "}"): Expr {
  const { keyName, valueName, collection } = forHead(cursor, expression);
  cursor.expect(":", "after the collection");
  const key = closer === "}" ? expression(cursor) : undefined;
  if (key) cursor.expect("=>", "after the key");
  const value = expression(cursor);
  const grouped = key !== undefined && cursor.take("...");
  const condition = cursor.takeWord("if") ? expression(cursor) : undefined;
  cursor.expect(closer, 'to close the "for"');
  return { kind: "for", start, end: cursor.at, keyName, valueName, collection, key, value, condition, grouped };
}
