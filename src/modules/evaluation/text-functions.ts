import { posix } from "node:path";
import { remember } from "../../repo/memo.js";
import { numberOf } from "./operators.js";
import {
  FAILED,
  fromPlain,
  isKnown,
  knownText,
  MAX_WEIGHT,
  textOf,
  toPlain,
  truthOf,
  Unknown,
  unknown,
  type Value,
} from "./value.js";
import { decodeYaml } from "./yaml.js";

/** Gives undefined when the result cannot be known. */
export type PureFunction = (args: Value[]) => Value | undefined;

const MAX_TEXT = MAX_WEIGHT * 16;

function onTexts(toText: typeof textOf): (compute: (...texts: string[]) => Value | undefined) => PureFunction {
  return (compute) => (args) => {
    const texts = args.map(toText);
    if (args.includes(null) || args.length < compute.length) return FAILED;
    return texts.every((text) => text !== undefined) ? compute(...texts) : undefined;
  };
}

const onKnown = onTexts(knownText);
/** For functions that leave the marks in a partly known string as they are. */
const onPartial = onTexts((value) => (value instanceof Unknown ? undefined : textOf(value)));

function format([pattern, ...args]: Value[]): Value | undefined {
  let [next, understood] = [0, true];
  const text = textOf(pattern)?.replace(/%(0\d\d?)?(?:\[(\d+)\])?(.)/gs, (_, width, position, verb) => {
    if (verb === "%") return "%";
    if (position) next = Number(position) - 1;
    const arg = textOf(args[next++]);
    understood &&= arg !== undefined && "sdvtq".includes(verb);
    return verb === "q" ? JSON.stringify(arg) : (arg ?? "").padStart(Number(width ?? 0), "0");
  });
  return understood && !(pattern instanceof Unknown) ? text : undefined;
}

/**
 * Only patterns that cannot backtrack for long are run: the engine's own matcher is linear, and JavaScript's is not.
 */
function safePattern(pattern: string, text: string, flags: string): RegExp | undefined {
  const repeats = pattern.match(/[*+{]|(?<![(*+])\?/g)?.length ?? 0;
  if (/\)[*+{]|\[:|\\[pPzAQ]/.test(pattern) || pattern.length > 200 || (text.length + 2) ** Math.min(repeats, 9) > 1e10)
    return undefined;
  try {
    return new RegExp(pattern.replaceAll("(?P<", "(?<"), flags);
  } catch {
    return undefined;
  }
}

function captures(match: RegExpMatchArray): Value {
  if (match.groups) return fromPlain(match.groups);
  return match.length > 1 ? fromPlain(match.slice(1)) : match[0];
}

function replace(text: string, search: string, replacement: string): Value | undefined {
  if (!isKnown(search) || text.length * replacement.length > MAX_TEXT) return undefined;
  if (!/^\/.+\/$/s.test(search))
    return isKnown(text) || /\D/.test(search) ? text.replaceAll(search, () => replacement) : undefined;
  const pattern = isKnown(text) ? safePattern(search.slice(1, -1), text, "g") : undefined;
  return pattern && text.replace(pattern, replacement.replace(/\$\{(\d+)\}/g, "$$$1"));
}

function trim(text: string, cut: string): string {
  const characters = [...text];
  const kept = (character: string): boolean => !cut.includes(character);
  return characters.slice(characters.findIndex(kept), characters.findLastIndex(kept) + 1).join("");
}

/** Each text is decoded once, since every instance of a module decodes the same files. */
function decoded(decode: (text: string) => unknown): PureFunction {
  const results = new Map<string, Value | undefined>();
  return onPartial((text) =>
    remember(results, text, () => {
      try {
        const plain = decode(text);
        return typeof plain === "string" && !isKnown(plain) ? undefined : fromPlain(plain);
      } catch {
        return isKnown(text) ? FAILED : undefined;
      }
    }),
  );
}

const encoded: PureFunction = ([value = null]) =>
  value instanceof Unknown ? undefined : JSON.stringify(toPlain(value));

export const TEXT_FUNCTIONS: Record<string, PureFunction> = {
  format,
  formatlist([pattern = null, ...args]) {
    if (args.some((arg) => arg instanceof Unknown)) return undefined;
    const rows = args.find((arg) => Array.isArray(arg)) ?? [null];
    return rows.map(
      (_, row) => format([pattern, ...args.map((arg) => (Array.isArray(arg) ? (arg[row] ?? null) : arg))]) ?? unknown(),
    );
  },
  join([separator, ...lists]) {
    const [glue, texts] = [textOf(separator), lists.flat().map(textOf)];
    if (glue === undefined || !lists.every(Array.isArray) || glue.length * texts.length > MAX_TEXT) return undefined;
    return texts.includes(undefined) ? FAILED : texts.join(glue);
  },
  split: onPartial((separator, text) =>
    isKnown(text) || (isKnown(separator) && /\D/.test(separator)) ? text.split(separator) : undefined,
  ),
  replace: onPartial(replace),
  regex: onKnown((source, text) => {
    const match = safePattern(source, text, "")?.exec(text);
    return match === null ? FAILED : match && captures(match);
  }),
  regexall: onKnown((source, text) => {
    const pattern = safePattern(source, text, "g");
    return pattern && [...text.matchAll(pattern)].map(captures);
  }),
  lower: onPartial((text) => text.toLowerCase()),
  upper: onPartial((text) => text.toUpperCase()),
  title: onKnown((text) => text.replace(/\b\p{Ll}/gu, (letter) => letter.toUpperCase())),
  trim: onKnown(trim),
  trimspace: onPartial((text) => text.trim()),
  chomp: onPartial((text) => text.replace(/(?<![\r\n])[\r\n]+$/, "")),
  trimprefix: onPartial((text, prefix) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
  trimsuffix: onPartial((text, suffix) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text)),
  startswith: onKnown((text, prefix) => text.startsWith(prefix)),
  endswith: onKnown((text, suffix) => text.endsWith(suffix)),
  strcontains: onKnown((text, part) => text.includes(part)),
  substr: onKnown((text, offset, length) =>
    [...text]
      .slice(Number(offset))
      .slice(0, Number(length) < 0 ? undefined : Number(length))
      .join(""),
  ),
  indent: onPartial((width, text) =>
    Number(width) >= 0 && Number(width) < 100 ? text.replaceAll("\n", `\n${" ".repeat(Number(width))}`) : undefined,
  ),
  basename: onPartial((path) => posix.basename(path)),
  dirname: onPartial((path) => posix.dirname(path)),
  pathexpand: ([path]) => path,
  base64encode: onKnown((text) => Buffer.from(text).toString("base64")),
  base64decode: onKnown((text) => Buffer.from(text, "base64").toString()),
  jsondecode: decoded(JSON.parse),
  yamldecode: decoded(decodeYaml),
  "provider::kubernetes::manifest_decode": decoded(decodeYaml),
  "provider::kubernetes::manifest_decode_multi": decoded((text) =>
    text
      .split(/^---.*$/m)
      .map(decodeYaml)
      .filter(Boolean),
  ),
  jsonencode: encoded,
  // JSON is valid YAML, and the analysis never depends on the layout of the text.
  yamlencode: encoded,
  tostring: ([value]) => (value === null || value instanceof Unknown ? value : textOf(value)),
  tonumber: ([value = null]) =>
    value === null ? null : !isKnown(value) ? undefined : Number.isNaN(numberOf(value)) ? FAILED : numberOf(value),
  tobool: ([value = null]) => (value === null ? null : truthOf(value)),
  min: onKnown((...numbers) => Math.min(...numbers.map(Number))),
  max: onKnown((...numbers) => Math.max(...numbers.map(Number))),
  floor: onKnown((number) => Math.floor(Number(number))),
  ceil: onKnown((number) => Math.ceil(Number(number))),
  abs: onKnown((number) => Math.abs(Number(number))),
};
