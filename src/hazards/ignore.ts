import { placeOf } from "../hcl/position.js";
import { readFile } from "../modules/configuration-files.js";
import { perObject, remember } from "../repo/memo.js";
import type { Place } from "../repo/place.js";
import type { Tree } from "../repo/tree.js";

const MARK = "layergate:ignore";
/** In JSON syntax a comment is a property named `//`. */
const DIRECTIVE = /(?:#|\/\/|\/\*|^\s*\*)(?:"\s*:\s*")?\s*layergate:ignore\s+([\w-]+(?:\s*,\s*[\w-]+)*)/;
const COMMENT = /^\s*(?:#|\/\/|\/\*|\*|"\/\/")/;

const markedFiles = perObject((_: Tree) => new Map<string, string[] | undefined>());

/** A line with the comment lines right above it. */
function withComments(lines: string[], line: number): string[] {
  let first = line - 1;
  while (COMMENT.test(lines[first - 1] ?? "")) first--;
  return lines.slice(first, line);
}

/**
 * Whether a comment silences a rule: on the place's line or right above it, the same for the top-level block around
 * it, or anywhere inside the block that starts there.
 */
export function isIgnored(tree: Tree, rule: string, { file, line }: Place): boolean {
  const lines = remember(markedFiles(tree), file, () => {
    const text = tree.read(file);
    return text?.includes(MARK) ? text.split("\n") : undefined;
  });
  if (!lines) return false;
  const near = withComments(lines, line);
  for (const block of readFile(tree, file, [])?.body.blocks ?? []) {
    const [first, last] = [placeOf(block).line, placeOf({ ...block, start: block.end }).line];
    if (first === line) near.push(...lines.slice(first, last));
    else if (first < line && line <= last) near.push(...withComments(lines, first));
  }
  return near.some((each) =>
    DIRECTIVE.exec(each)?.[1]
      ?.split(/\s*,\s*/)
      .includes(rule),
  );
}
