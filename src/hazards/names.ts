const NAMES_LISTED = 4;

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a, b and c". `Intl.ListFormat` takes 20 ms to load. */
export function listItems(items: string[]): string {
  return [items.slice(0, -1).join(", "), ...items.slice(-1)].filter((part) => part !== "").join(" and ");
}

/** Names in backticks, as a sentence lists them. */
export function listNames(names: string[], most = NAMES_LISTED): string {
  const shown = names.slice(0, most).map((name) => `\`${name}\``);
  const rest = names.length - shown.length;
  return listItems(rest > 0 ? [...shown, `${rest} more`] : shown);
}
