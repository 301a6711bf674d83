import type { Expr, SyntaxFault } from "./syntax.js";

/** Templates and expressions nest in each other, so the template parser is handed the expression parser. */
export type ExpressionParser = (cursor: Cursor) => Expr;

export const MAX_NESTING = 256;

export class ParseError extends Error implements SyntaxFault {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

const NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const [TAB, NEWLINE, SPACE, HASH, STAR, DASH, SLASH, UNDERSCORE] = [9, 10, 32, 35, 42, 45, 47, 95];

function startsName(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === UNDERSCORE;
}

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

/** A position in a text. The parser reads characters directly: a token stream would double its time. */
export class Cursor {
  readonly text: string;
  at = 0;
  /** True inside brackets, where a line break does not end an expression. */
  multiline = false;
  depth = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** Skips spaces and comments, and returns the next character, which is empty at the end. */
  peek(overLines: boolean = this.multiline): string {
    const { text } = this;
    let { at } = this;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (code === SPACE || code === TAB || (code === NEWLINE && overLines)) at++;
      else if (code === HASH || (code === SLASH && text.charCodeAt(at + 1) === SLASH)) {
        const end = text.indexOf("\n", at);
        at = end < 0 ? text.length : end;
      } else if (code === SLASH && text.charCodeAt(at + 1) === STAR) {
        const end = text.indexOf("*/", at + 2);
        if (end < 0) this.fail("This comment is never closed with */.", at);
        at = end + 2;
      } else break;
    }
    this.at = at;
    return text.charAt(at);
  }

  take(token: string): boolean {
    this.peek();
    if (!this.text.startsWith(token, this.at)) return false;
    this.at += token.length;
    return true;
  }

  expect(token: string, purpose: string): void {
    if (!this.take(token)) this.unexpected(`"${token}" ${purpose}`);
  }

  /** Reads an identifier, or nothing when none starts here. */
  name(): string {
    const { text, at: start } = this;
    let at = start;
    let code = text.charCodeAt(at);
    if (startsName(code)) {
      do code = text.charCodeAt(++at);
      while (startsName(code) || isDigit(code) || code === DASH);
    }
    if (code > 127) return this.match(NAME)?.[0] ?? "";
    this.at = at;
    return text.slice(start, at);
  }

  expectName(what: string): string {
    this.peek();
    return this.name() || this.unexpected(what);
  }

  takeWord(word: string): boolean {
    if (this.peek() !== word[0]) return false;
    const start = this.at;
    if (this.name() === word) return true;
    this.at = start;
    return false;
  }

  /** The pattern must be sticky. */
  match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  deeper(): void {
    if (++this.depth > MAX_NESTING) this.fail(`The nesting is deeper than the limit of ${MAX_NESTING} levels.`);
  }

  unexpected(wanted: string): never {
    const code = this.text.codePointAt(this.at);
    if (code === 0 || code === 0xfffd) this.fail("This is not UTF-8 text. Save the file as UTF-8.");
    this.fail(`Expected ${wanted}, but found ${describe(code)}.`);
  }

  fail(message: string, offset: number = this.at): never {
    throw new ParseError(message, offset);
  }
}

function describe(code: number | undefined): string {
  if (code === undefined) return "the end of the file";
  if (code === NEWLINE) return "the end of the line";
  if (code > SPACE && code < 127) return `"${String.fromCodePoint(code)}"`;
  return `the character U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
}
