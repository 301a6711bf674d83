import picomatch from "picomatch";

/** A directory, layer or glob as people type it: `./stacks/app/` means `stacks/app`. */
export function tidyName(name: string): string {
  return name.replace(/^(?:\.?\/)+(?=.)/, "").replace(/(?<=.)\/+$/, "");
}

export function isGlob(text: string): boolean {
  return /[*?[{]/.test(text);
}

/** `**` is also meant to cross folders where it shares a segment, as in `**:prod`. */
export function nameMatcher(written: string[]): (name: string) => boolean {
  const names = written.map(tidyName);
  const patterns = names.filter(isGlob).flatMap((glob) => [glob, glob.replace(/\*\*(?=[^/])/g, "**/*")]);
  const matches = picomatch(patterns, { dot: true });
  // The layer at the repository's top is named `.`, which no wildcard would match.
  return (name) => names.includes(name) || (patterns.length > 0 && matches(name.replace(/^\.(?=:|$)/, "_")));
}
