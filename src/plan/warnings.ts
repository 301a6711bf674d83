import { posix } from "node:path";
import type { Diagnostic } from "./diagnostics.js";

const MOST_WARNINGS = 10;
/** This warning is dropped, because Layergate chose the targets and explains its stages itself. */
const ABOUT_TARGETS = "Resource targeting is in effect";

/** The engine's warnings, such as a failed `check`, as comment lines of a diff. Their details may hold values. */
export function warningLines(diagnostics: Diagnostic[], layerDir: string): string[] {
  const lines = diagnostics
    .filter(({ severity, summary }) => severity === "warning" && summary !== ABOUT_TARGETS)
    .map(({ summary, range }) => {
      const place = range ? ` (${posix.join(layerDir, range.filename)} line ${range.start.line})` : "";
      return `# warning: ${summary}${place}`.replaceAll("\n", " ");
    });
  const distinct = [...new Set(lines)];
  const more = distinct.length - MOST_WARNINGS;
  return more > 0 ? [...distinct.slice(0, MOST_WARNINGS), `# warning: and ${more} more`] : distinct;
}
