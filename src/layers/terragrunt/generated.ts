import { parseFile } from "../../hcl/parse.js";
import { placeOf } from "../../hcl/position.js";
import { attributeOf, type ParsedFile } from "../../hcl/syntax.js";
import { isConfigurationFile } from "../../modules/configuration-files.js";
import { knownText, MARKS, textOf, truthOf, Unknown } from "../../modules/evaluation/value.js";
import { withoutCheckoutPath } from "./config-paths.js";
import type { BlockOrArgument } from "./unit-declarations.js";

export interface GeneratedFile {
  name: string;
  /** Whether a file of that name, if the unit has one, stays. */
  keepsExisting: boolean;
  /**
   * The parsed contents, with positions that point at the `generate` block. Undefined when they cannot be evaluated.
   */
  parsed: ParsedFile | undefined;
}

const MAX_REPAIRS = 200;
const MARK = new RegExp(`(${MARKS.source})`);

/** The configuration file that a `generate` block writes, if it writes one. */
export function generatedFile({ value, at, scope }: BlockOrArgument): GeneratedFile | undefined {
  const settings = value instanceof Map ? value : undefined;
  const name = settings ? knownText(settings.get("path"))?.replace(/^\.\//, "") : undefined;
  const isLoaded = name === undefined || (isConfigurationFile(name) && !name.includes("/"));
  if (!isLoaded || truthOf(settings?.get("disable") ?? false)) return undefined;
  const contents = settings?.get("contents");
  const text = contents instanceof Unknown ? undefined : textOf(contents);
  const written = ("type" in at && attributeOf(at, "contents")) || at;
  const { file, line } = placeOf(written);
  const isHeredoc = /^\w+\s*=\s*<</.test(written.source.text.slice(written.start, written.start + 80));
  const padding = "\n".repeat(isHeredoc ? line : line - 1);
  const parsed = name && text !== undefined ? parseWithMarks(name, padding + withoutCheckoutPath(text)) : undefined;
  if (parsed) parsed.source.path = file;
  else {
    scope.evaluation.unevaluated.push({
      ...placeOf(at),
      subject: `generate ${name ?? ""}`.trim(),
      message:
        "What `generate` writes here cannot be evaluated from the code alone, so no hazard or backend in it is seen.",
      fix: "Keep what the environment decides inside quoted strings, or move the text into the module.",
    });
  }
  return { name: name ?? "", keepsExisting: settings?.get("if_exists") === "skip", parsed };
}

/** An unknown part parses only inside a string. Elsewhere it is removed if it starts a line, and otherwise quoted. */
function parseWithMarks(path: string, marked: string): ParsedFile | undefined {
  let text = marked;
  for (let repairs = 0; repairs < MAX_REPAIRS; repairs++) {
    const parsed = parseFile({ path, text });
    if (!parsed.fault) return parsed;
    const [before, after] = [text.slice(0, parsed.fault.offset), text.slice(parsed.fault.offset)];
    if (after.search(MARK) !== 0) return undefined;
    const startsLine = before.slice(before.lastIndexOf("\n") + 1).trim() === "";
    text = before + after.replace(MARK, startsLine ? "" : '"$1"');
  }
  return undefined;
}
