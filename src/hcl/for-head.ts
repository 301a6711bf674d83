import type { Cursor, ExpressionParser } from "./cursor.js";
import type { ForExpr } from "./syntax.js";

/** The part after the keyword that a `for` expression and a `for` directive share. */
export function forHead(
  cursor: Cursor,
  expression: ExpressionParser,
): Pick<ForExpr, "keyName" | "valueName" | "collection"> {
  const first = cursor.expectName('a name after "for"');
  const second = cursor.take(",") ? cursor.expectName("a second name") : undefined;
  if (!cursor.takeWord("in")) cursor.unexpected('"in"');
  return { keyName: second && first, valueName: second ?? first, collection: expression(cursor) };
}
