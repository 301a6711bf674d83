const PLACEHOLDER = "{variant}";

interface VariantPattern {
  pattern: string;
  variants: string[];
}

/** The one pattern that fits all of two or more files, such as `envs/{variant}.tfvars`. */
export function commonPattern(files: string[]): VariantPattern | undefined {
  // Files are compared by whole words, so that `staging` and `testing` share no suffix.
  const words = files.map((file) => file.split(/(?<=[/._-])|(?=[/._-])/));
  const [first] = words;
  if (!first || files.length < 2) return undefined;
  const shortest = Math.min(...words.map(({ length }) => length));
  let [head, tail] = [0, 0];
  while (head < shortest - 1 && words.every((each) => each[head] === first[head])) head++;
  while (head + tail < shortest - 1 && words.every((each) => each.at(-1 - tail) === first.at(-1 - tail))) tail++;
  const middles = words.map((each) => each.slice(head, each.length - tail).join(""));
  // The variant's name may appear twice, as in `dev/dev.tfvars`.
  const variants = middles.map((middle) => middle.split("/", 1)[0] ?? "");
  const [variant = "", middle = ""] = [variants[0], middles[0]];
  const rest = first.slice(first.length - tail).join("");
  const pattern = first.slice(0, head).join("") + middle.replaceAll(variant, PLACEHOLDER) + rest;
  const fits = variants.every((each, index) => /^\w/.test(each) && filled(pattern, each) === files[index]);
  return fits ? { pattern, variants } : undefined;
}

/** The patterns that match one of the files for every variant. */
export function patternsFor(variants: string[], files: string[]): string[] {
  const [first = ""] = variants;
  const word = new RegExp(`(?<![^/._-])${first.replace(/\W/g, "\\$&")}(?![^/._-])`, "g");
  return files
    .map((file) => file.replace(word, PLACEHOLDER))
    .filter((pattern) => pattern.includes(PLACEHOLDER))
    .filter((pattern) => variants.every((variant) => files.includes(filled(pattern, variant))));
}

function filled(pattern: string, variant: string): string {
  return pattern.replaceAll(PLACEHOLDER, () => variant);
}
