import { type Links, renderMarkdown, type SizeLimits } from "./markdown.js";
import type { Report } from "./view.js";

/** GitHub allows 65,536 characters. Counting bytes is on the safe side, and some room is left for the marker. */
export const COMMENT_LIMIT = 65_000;
export const SUMMARY_LIMIT = 1_000_000;

type Cut = Omit<SizeLimits, "diffs">;

const ALL = Number.POSITIVE_INFINITY;
const WHOLE: Cut = { addresses: ALL, findings: ALL, blockingLines: ALL, items: ALL, characters: 20_000 };
const LEAST: Cut = { addresses: 0, findings: 0, blockingLines: 10, items: 3, characters: 300 };

/** Tried in turn, once the diffs are gone. The verdict and the counts of deletions are in every one. */
const CUTS: Cut[] = [
  WHOLE,
  { ...WHOLE, addresses: 2000 },
  { ...WHOLE, addresses: 100 },
  { ...WHOLE, addresses: 10, characters: 4000 },
  { ...WHOLE, addresses: 0, findings: 20, items: 100, characters: 2000 },
  { ...WHOLE, addresses: 0, findings: 5, items: 20, characters: 1000 },
  { ...LEAST, blockingLines: ALL },
  { ...LEAST, blockingLines: 100 },
];

/** What a folded diff costs beyond its text and its layer's name. */
const DIFF_FRAME = 300;

/** The report in Markdown, with as much as fits in `limit` bytes. */
export function fitMarkdown(report: Report, links: Links, limit: number): string {
  const render = (cut: Cut, diffs = new Set<string>()): string => renderMarkdown(report, links, { ...cut, diffs });
  const fits = (text: string): boolean => Buffer.byteLength(text) <= limit;
  const cut = CUTS.find((candidate) => fits(render(candidate))) ?? LEAST;
  const bare = render(cut);
  if (cut !== WHOLE) return bare;

  let room = limit - Buffer.byteLength(bare);
  const kept = new Set<string>();
  for (const { key, layer, text = "" } of report.details.filter(({ kind }) => kind === "diff")) {
    const size = Buffer.byteLength(text + layer) + DIFF_FRAME;
    if (size > room) continue;
    kept.add(key);
    room -= size;
  }
  const withDiffs = render(cut, kept);
  return fits(withDiffs) ? withDiffs : bare;
}
