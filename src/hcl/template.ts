import type { Cursor, ExpressionParser } from "./cursor.js";
import { forHead } from "./for-head.js";
import type { Expr, ForExpr } from "./syntax.js";

type Text = { kind: "text"; start: number; end: number; text: string; endsLine: boolean };
type Marker = { start: number; end: number; stripBefore: boolean; stripAfter: boolean } & (
  | { kind: "value" | "if"; expr: Expr }
  | { kind: "for"; head: Pick<ForExpr, "keyName" | "valueName" | "collection"> }
  | { kind: "else" | "endif" | "endfor" }
);
type Piece = Text | Marker;

const PLAIN_STRING = /"[^"\\$%\n]*"/y;
const QUOTED_TEXT = /\$\$\{|%%\{|[^"\\$%\n]+|[$%](?!\{)/y;
const RAW_TEXT = /\$\$\{|%%\{|[^$%\n]+\n?|\n|[$%](?!\{)/y;
const ESCAPE = /\\(?:([nrt"\\])|u([\da-fA-F]{4})|U(000[\da-fA-F]{5}|0010[\da-fA-F]{4}))/y;
const ESCAPED: Record<string, string> = { n: "\n", r: "\r", t: "\t", '"': '"', "\\": "\\" };
const HEREDOC_START = /<<(-?)([\p{ID_Start}_][\p{ID_Continue}-]*)\n/uy;
const CLOSING = new Set(["else", "endif", "endfor"]);

export function quoted(cursor: Cursor, expression: ExpressionParser): Expr {
  const start = cursor.at;
  PLAIN_STRING.lastIndex = start;
  if (PLAIN_STRING.test(cursor.text)) {
    cursor.at = PLAIN_STRING.lastIndex;
    return { kind: "literal", start, end: cursor.at, value: cursor.text.slice(start + 1, cursor.at - 1) };
  }
  const pieces: Piece[] = [];
  cursor.at++;
  for (let next = cursor.text[cursor.at]; next !== '"'; next = cursor.text[cursor.at]) {
    if (next === undefined || next === "\n") cursor.fail("This string is not closed on its line.", start);
    if (next === "\\") addText(pieces, cursor.at, escaped(cursor), cursor.at);
    else readPiece(cursor, expression, pieces, QUOTED_TEXT);
  }
  cursor.at++;
  return assemble(cursor, strip(pieces), start);
}

function escaped(cursor: Cursor): string {
  const found = cursor.match(ESCAPE) ?? cursor.fail("This is not an escape sequence. Write a backslash as \\\\.");
  return ESCAPED[found[1] ?? ""] ?? String.fromCodePoint(Number.parseInt(found[2] ?? found[3] ?? "", 16));
}

export function heredoc(cursor: Cursor, expression: ExpressionParser): Expr {
  const { text, at: start } = cursor;
  const [, flush, word] = cursor.match(HEREDOC_START) ?? cursor.fail("A heredoc starts with <<WORD and a new line.");
  const pieces: Piece[] = [];
  for (;;) {
    if (cursor.at >= text.length) cursor.fail(`This heredoc is never closed with ${word}.`, start);
    if (text[cursor.at - 1] === "\n") {
      const lineEnd = text.indexOf("\n", cursor.at);
      const line = text.slice(cursor.at, lineEnd < 0 ? undefined : lineEnd);
      if (line.trim() === word) {
        cursor.at += line.length;
        return assemble(cursor, flush ? unindent(strip(pieces)) : strip(pieces), start);
      }
    }
    readPiece(cursor, expression, pieces, RAW_TEXT);
  }
}

/** A whole text as a template: a template file, or a string of the JSON syntax. */
export function bareTemplate(cursor: Cursor, expression: ExpressionParser): Expr {
  const pieces: Piece[] = [];
  while (cursor.at < cursor.text.length) readPiece(cursor, expression, pieces, RAW_TEXT);
  return assemble(cursor, strip(pieces), 0);
}

function readPiece(cursor: Cursor, expression: ExpressionParser, pieces: Piece[], textPattern: RegExp): void {
  const start = cursor.at;
  const text = cursor.match(textPattern)?.[0];
  if (text === undefined) pieces.push(marker(cursor, expression));
  else addText(pieces, start, text === "$${" || text === "%%{" ? text.slice(1) : text, cursor.at, textPattern);
}

/** Raw text stays one piece for each line, since `~` and `<<-` work line by line. */
function addText(pieces: Piece[], start: number, text: string, end: number, pattern: RegExp = QUOTED_TEXT): void {
  const last = pieces.at(-1);
  if (last?.kind === "text" && !(pattern === RAW_TEXT && last.endsLine)) {
    last.text += text;
    last.end = end;
    last.endsLine = text.endsWith("\n");
  } else pieces.push({ kind: "text", start, end, text, endsLine: text.endsWith("\n") });
}

function marker(cursor: Cursor, expression: ExpressionParser): Marker {
  const { multiline, text, at: start } = cursor;
  const stripBefore = text[start + 2] === "~";
  cursor.at += stripBefore ? 3 : 2;
  cursor.multiline = true;
  const span = { start, end: start, stripBefore, stripAfter: false };
  const result: Marker =
    text[start] === "$" ? { kind: "value", expr: expression(cursor), ...span } : directive(cursor, expression, span);
  result.stripAfter = cursor.take("~}");
  if (!result.stripAfter) cursor.expect("}", `to close the ${text[start]}{`);
  result.end = cursor.at;
  cursor.multiline = multiline;
  return result;
}

function directive(cursor: Cursor, expression: ExpressionParser, span: Omit<Marker, "kind">): Marker {
  const kind = cursor.expectName("if, else, endif, for or endfor");
  if (kind === "if") return { kind, expr: expression(cursor), ...span };
  if (kind === "for") return { kind, head: forHead(cursor, expression), ...span };
  if (kind === "else" || kind === "endif" || kind === "endfor") return { kind, ...span };
  cursor.fail("A directive is if, else, endif, for or endfor. Write a plain %{ as %%{.", span.start);
}

function strip(pieces: Piece[]): Piece[] {
  pieces.forEach((piece, index) => {
    if (piece.kind === "text") return;
    const [before, after] = [pieces[index - 1], pieces[index + 1]];
    if (piece.stripBefore && before?.kind === "text") before.text = before.text.trimEnd();
    if (piece.stripAfter && after?.kind === "text") after.text = after.text.trimStart();
  });
  return pieces;
}

function unindent(pieces: Piece[]): Piece[] {
  const lineStarts: Text[] = [];
  let indent = Number.POSITIVE_INFINITY;
  let startsLine = true;
  for (const piece of pieces) {
    if (startsLine && piece.kind !== "text") return pieces;
    const rest = piece.kind === "text" ? piece.text.trimStart() : "";
    if (startsLine && piece.kind === "text" && (rest !== "" || !piece.text.endsWith("\n"))) {
      indent = Math.min(indent, piece.text.length - rest.length);
      lineStarts.push(piece);
    }
    startsLine = piece.kind === "text" && piece.text.endsWith("\n");
  }
  for (const piece of lineStarts) piece.text = piece.text.slice(indent);
  return pieces;
}

function assemble(cursor: Cursor, pieces: Piece[], start: number): Expr {
  const [only] = pieces;
  // A lone interpolation gives its value as it is, not as a string.
  if (pieces.length === 1 && only?.kind === "value") return only.expr;
  pieces.reverse();
  const result = sequence(cursor, pieces, start, cursor.at);
  const stray = pieces.pop();
  if (stray) cursor.fail(`This ${stray.kind} has no directive to close.`, stray.start);
  return result;
}

/** Takes pieces off the end of the list, up to a closing directive. */
function sequence(cursor: Cursor, rest: Piece[], start: number, end: number): Expr {
  cursor.deeper();
  const parts: Expr[] = [];
  for (let piece = rest.at(-1); piece && !CLOSING.has(piece.kind); piece = rest.at(-1)) {
    rest.pop();
    const last = parts.at(-1);
    if (piece.kind === "value") parts.push(piece.expr);
    else if (piece.kind !== "text") parts.push(controlled(cursor, rest, piece));
    else if (last?.kind === "literal" && typeof last.value === "string") last.value += piece.text;
    else parts.push({ kind: "literal", start: piece.start, end: piece.end, value: piece.text });
  }
  cursor.depth--;
  const [first = { kind: "literal", value: "" }] = parts;
  if (parts.length > 1 || first.kind !== "literal") return { kind: "template", start, end, parts };
  return { kind: "literal", start, end, value: String(first.value) };
}

function controlled(cursor: Cursor, rest: Piece[], opening: Marker): Expr {
  const { start } = opening;
  const body = sequence(cursor, rest, start, opening.end);
  const empty: Expr = { kind: "literal", start, end: start, value: "" };
  const hasElse = opening.kind === "if" && rest.at(-1)?.kind === "else";
  const whenFalse = hasElse && rest.pop() ? sequence(cursor, rest, start, opening.end) : empty;
  const closing = rest.pop();
  if (closing?.kind === "endif" && opening.kind === "if") {
    return { kind: "conditional", start, end: closing.end, condition: opening.expr, whenTrue: body, whenFalse };
  }
  if (closing?.kind === "endfor" && opening.kind === "for") {
    const { end } = closing;
    const options = { key: undefined, value: body, condition: undefined, grouped: false };
    const loop: Expr = { kind: "for", start, end, ...opening.head, ...options };
    return { kind: "call", start, end, name: "join", args: [empty, loop], spread: false };
  }
  cursor.fail(`This ${opening.kind} is never closed with %{end${opening.kind}}.`, start);
}
