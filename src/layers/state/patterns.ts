const MARK_RUNS = /(?:\uE000\d+\uE001)+/;

/** A text as the known pieces between its unknown parts. A known text is one piece. */
export type TextPattern = string[];

export function patternFrom(text: string): TextPattern {
  return text.split(MARK_RUNS);
}

/** Whether some text fits both. */
export function overlap(a: TextPattern, b: TextPattern): boolean {
  if (a.length === 1) return fits(a[0] ?? "", b);
  if (b.length === 1) return fits(b[0] ?? "", a);
  const [[startA = ""], [startB = ""], endA = "", endB = ""] = [a, b, a.at(-1), b.at(-1)];
  return (startA.startsWith(startB) || startB.startsWith(startA)) && (endA.endsWith(endB) || endB.endsWith(endA));
}

function fits(text: string, pattern: TextPattern): boolean {
  const [first = "", last = ""] = [pattern[0], pattern.at(-1)];
  if (pattern.length === 1) return text === first;
  if (!text.startsWith(first) || !text.endsWith(last)) return false;
  let at = first.length;
  for (const piece of pattern.slice(1, -1)) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return at <= text.length - last.length;
}
