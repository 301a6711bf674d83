import { distance } from "fastest-levenshtein";
import { isGlob, nameMatcher, tidyName } from "../../config/globs.js";
import { didYouMean } from "../../config/nearest.js";
import { listNames } from "../../hazards/names.js";

const MAX_TYPING_ERRORS = 2;

function layersMatching(typed: string, known: string[]): string[] {
  if (known.includes(typed)) return [typed];
  // A negated glob would add layers to a list that its author meant to shorten.
  return isGlob(typed) && !typed.startsWith("!") ? known.filter(nameMatcher([typed])) : [];
}

function whyUnknown(typed: string, known: string[]): string {
  if (typed.startsWith("!")) return `\`${typed}\` cannot leave layers out. Name the layers that you want.`;
  if (isGlob(typed))
    return `No layer matches \`${typed}\`. A \`*\` stays within one folder, and \`**\` crosses folders.`;
  const inside = known.filter((name) => name.startsWith(`${typed}:`) || name.startsWith(`${typed}/`));
  if (inside.length > 0) return `There is no layer \`${typed}\`. That folder has ${listNames(inside)}.`;
  // The nearest name would be just one of these, and might be production's.
  const endingSo = known.filter((name) => name.replace(/:[^/]*$/, "").endsWith(`/${typed}`));
  const hint =
    endingSo.length > 1 ? ` Give the whole name: there are ${listNames(endingSo)}.` : didYouMean(typed, known);
  return `There is no layer \`${typed}\`.${hint}`;
}

/** The layers that these names and globs stand for, and a sentence for each that stands for none. */
export function resolveLayerNames(typed: string[], known: string[]): { layers: string[]; unknown: string[] } {
  const matches = typed.map((name) => layersMatching(name, known));
  return {
    layers: [...new Set(matches.flat())],
    unknown: typed.filter((_, index) => matches[index]?.length === 0).map((name) => whyUnknown(name, known)),
  };
}

function wordsOf(line: string): string[] {
  const words = line.normalize().match(/[\p{L}\p{N}_./*-]+/gu) ?? [];
  return words.map((word) => tidyName(word.replace(/(?<=[^.])\.+$/, "")));
}

/** A word in free text that may be meant as a layer: a name, a part of one, or alone on its line, nearly one. */
export function layerMentionedIn(remarks: string, known: string[]): string | undefined {
  const partsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}_-]+/gu) ?? [];
  const parts = new Set(known.flatMap(partsOf));
  const isNearlyPart = (typed: string): boolean =>
    [...parts].some((part) => distance(typed, part) <= Math.min(MAX_TYPING_ERRORS, part.length / 2));
  for (const line of remarks.split("\n")) {
    const words = wordsOf(line).filter((word) => known.includes(word) || /[\p{L}\p{N}]/u.test(word));
    const mayBeLayer = (word: string): boolean =>
      known.includes(word) ||
      partsOf(word).some((part) => parts.has(part) || (words.length === 1 && isNearlyPart(part))) ||
      (words.length === 1 && layersMatching(word, known).length > 0);
    const mention = words.find(mayBeLayer);
    if (mention !== undefined) return mention;
  }
  return undefined;
}
