import { Cursor, ParseError } from "./cursor.js";
import { expression } from "./expression.js";
import { readJsonBody } from "./json-body.js";
import { type Block, type Body, type Expr, literalText, type ParsedFile, type SourceFile } from "./syntax.js";
import { bareTemplate, quoted } from "./template.js";

/** The end of a top-level block, in a file that is laid out as usual. */
const BLOCK_END = /\n\}[ \t]*\n/g;
const MAX_RESTARTS = 20;

/** Parses a file in the native syntax or, by its name, the JSON syntax. Line breaks are `\n`. Never throws. */
export function parseFile(source: SourceFile): ParsedFile {
  const file: ParsedFile = { source, body: { attributes: [], blocks: [] } };
  const isJson = source.path.endsWith(".json");
  // Reading goes on after a broken block, so that one typo does not hide a layer's backend, outputs and module calls.
  for (let [from, restarts] = [0, 0]; restarts <= MAX_RESTARTS; restarts++) {
    const cursor = new Cursor(source.text);
    cursor.at = from;
    try {
      if (isJson) readJsonBody(cursor, source, file.body);
      else readItems(cursor, source, file.body, "");
      break;
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      file.fault ??= { offset: error.offset, message: error.message };
      BLOCK_END.lastIndex = Math.max(error.offset - 1, from);
      if (isJson || !BLOCK_END.test(source.text)) break;
      from = BLOCK_END.lastIndex;
    }
  }
  return file;
}

/** Parses the text of a template file, or gives undefined when it is broken. */
export function parseTemplate(text: string): Expr | undefined {
  try {
    return bareTemplate(new Cursor(text), expression);
  } catch (error) {
    if (error instanceof ParseError) return undefined;
    throw error;
  }
}

/** Reads items up to `closer`, and returns whether it was found. */
function readItems(cursor: Cursor, source: SourceFile, body: Body, closer: "}" | ""): boolean {
  const names = new Set<string>();
  for (let next = cursor.peek(true); next !== closer; next = cursor.peek(true)) {
    if (next === "") return false;
    const start = cursor.at;
    const name = cursor.name() || cursor.unexpected("an argument or a block");
    if (cursor.peek() === "=") {
      if (names.has(name)) cursor.fail(`The argument "${name}" is set twice.`, start);
      names.add(name);
      cursor.at++;
      body.attributes.push({ name, value: expression(cursor), source, start });
    } else body.blocks.push(readBlock(cursor, source, name, start));
    const after = cursor.peek();
    if (after !== "\n" && after !== "") cursor.unexpected("a new line");
  }
  return true;
}

function readBlock(cursor: Cursor, source: SourceFile, type: string, start: number): Block {
  const block: Block = { type, labels: [], attributes: [], blocks: [], source, start, end: start };
  for (let next = cursor.peek(); next !== "{"; next = cursor.peek()) {
    const label =
      next === '"' ? literalText(quoted(cursor, expression)) : cursor.name() || cursor.unexpected('"=" or "{"');
    block.labels.push(label ?? cursor.fail("A block's label cannot hold a template.", start));
  }
  cursor.at++;
  cursor.deeper();
  const first = cursor.peek();
  if (first === "\n" || first === "" || first === "}") {
    if (!readItems(cursor, source, block, "}")) cursor.fail("This block is never closed with }.", start);
  } else {
    const at = cursor.at;
    const name = cursor.expectName("an argument");
    cursor.expect("=", "(a block on one line holds one argument)");
    block.attributes.push({ name, value: expression(cursor), source, start: at });
  }
  cursor.expect("}", "(a block on one line holds one argument)");
  cursor.depth--;
  block.end = cursor.at;
  return block;
}
