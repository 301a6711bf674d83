import { type Diagnostic, errorsIn } from "../../plan/diagnostics.js";

const EXCLUDED = "Moved resource instances excluded by targeting";

/** The old and new addresses of the pending moves that a targeted plan was refused for leaving out. */
export function excludedMoves(diagnostics: Diagnostic[]): string[] {
  return errorsIn(diagnostics)
    .filter(({ summary }) => summary === EXCLUDED)
    .flatMap(({ detail }) => [...detail.matchAll(/^\s+-target="(.*)"$/gm)])
    .map(([, quoted = ""]) => quoted.replace(/\\(["\\])/g, "$1"));
}
