import type { Diagnostic } from "../../plan/diagnostics.js";
import { KNOWN_ERRORS, type KnownError } from "../../providers/errors.js";

export function knownError({ summary, detail }: Diagnostic): KnownError | undefined {
  const text = `${summary} ${detail}`.replace(/\s+/g, " ");
  return KNOWN_ERRORS.find(({ says }) => says.test(text));
}
