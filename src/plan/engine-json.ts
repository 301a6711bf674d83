const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
/** A Unicode noncharacter, which is reserved for a program's internal use and so does not occur in real text. */
const TAG = "\uFDD0";

/**
 * The engine's numbers have any length. Rounding one would hide a change, or hand on a wrong id, so one that a double
 * cannot hold becomes a tagged string.
 */
export function parseEngineJson(text: string): unknown {
  if (!/[:,[]\s*-?[\d.]{16}/.test(text)) return JSON.parse(text);
  const isTooLong = (token: string): boolean => token[0] !== '"' && token.length >= 16 && `${Number(token)}` !== token;
  return JSON.parse(text.replace(STRING_OR_NUMBER, (token) => (isTooLong(token) ? `"${TAG}${token}"` : token)));
}

export function stringifyEngineJson(value: unknown): string {
  return JSON.stringify(value).replace(/"\uFDD0([^"]*)"/g, "$1");
}

/** A value as the engine takes it from an environment variable. */
export function asText(value: unknown): string {
  return typeof value === "string" && !value.startsWith(TAG) ? value : stringifyEngineJson(value);
}
