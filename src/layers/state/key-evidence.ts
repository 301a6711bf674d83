import { posix } from "node:path";
import { moduleValues } from "../../modules/evaluation/module-values.js";
import { hasMarks, MARKS, Unknown } from "../../modules/evaluation/value.js";
import { perObject } from "../../repo/memo.js";
import type { LayerDraft } from "../layer-draft.js";
import type { StateLocation } from "./location.js";
import { overlap, patternFrom } from "./patterns.js";

/** Words that any state's key may have, and so tell nothing about which one it is. */
const COMMON_WORDS = new Set(["terraform", "tfstate", "tofu", "tf", "state", "states", "default", "env", "d"]);
/** Variables that say where their own layer is deployed. A name such as `hub_environment` refers to another layer. */
const OWN_SETTING = /^(?:aws_)?(?:env|environment|stage|account|region)(?:_name)?$/;

const segmentsOf = perObject(({ key }: StateLocation) => key.split("/").map(patternFrom));
export const wordsOf = perObject(({ key }: StateLocation) => wordsIn(key));

function wordsIn(text: string): string[] {
  const words = text
    .replace(MARKS, " ")
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u);
  return words.filter((word) => word && !COMMON_WORDS.has(word));
}

export function fitsContainer(a: StateLocation, b: StateLocation): boolean {
  const fits = (ours: string, theirs = ""): boolean => overlap(patternFrom(ours), patternFrom(theirs));
  return (
    a.server.every((part, index) => !part || !b.server[index] || fits(part, b.server[index])) &&
    a.container.every((part, index) => fits(part, b.container[index]))
  );
}

/** An unknown part stands for text within one segment. */
export function fitsKey(a: StateLocation, b: StateLocation): boolean {
  const [ours, theirs] = [segmentsOf(a), segmentsOf(b)];
  return ours.length === theirs.length && ours.every((segment, index) => overlap(segment, theirs[index] ?? []));
}

/** Whether the code says nothing of the key, as when it is given on the command line. */
export function hasBlankKey(location: StateLocation): boolean {
  return hasMarks(location.key) && wordsOf(location).length === 0;
}

/** The words of a layer's directory name, without numbers that only set the order, as in `01-network`. */
export const nameOf = perObject(({ dir }: LayerDraft) => {
  const named = (path: string): string[] => {
    const words = wordsIn(posix.basename(path)).filter((word) => !/^\d+$/.test(word));
    return words.length > 0 || !path.includes("/") ? words : named(posix.dirname(path));
  };
  return named(dir);
});

export function isNamedBy(draft: LayerDraft, text: string): boolean {
  const words = wordsIn(text);
  return nameOf(draft).length > 0 && nameOf(draft).every((word) => words.includes(word));
}

/**
 * Whether the address points at `upstream` once an unset variable such as `env` is filled in from `ownPath`. For
 * example, when `prod/app` reads `${var.env}/network`, it means `prod/network`.
 */
export function isInSameEnvironment(
  reader: LayerDraft,
  ownPath: string,
  wanted: StateLocation,
  upstream: LayerDraft,
): boolean {
  const { top } = reader.root;
  const marks = [...top.module.variables.keys()]
    .map((name) => OWN_SETTING.test(name) && moduleValues(top).variable(name))
    .flatMap((value) => (value instanceof Unknown ? value.mark : []))
    .filter((mark) => [wanted.key, ...wanted.container].some((part) => part.includes(mark)));
  const own = ownPath.split("/");
  const fits = (mark: string, text: string): boolean => {
    const fill = (part: string): string => part.replaceAll(mark, () => text);
    const filled = { ...wanted, container: wanted.container.map(fill), key: fill(wanted.key) };
    return upstream.locations.some(
      (location) => !hasMarks(location.key) && fitsKey(filled, location) && fitsContainer(filled, location),
    );
  };
  return marks.length > 0 && marks.every((mark) => own.some((text) => !hasMarks(text) && fits(mark, text)));
}
