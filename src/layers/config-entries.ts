import { isGlob, nameMatcher, tidyName } from "../config/globs.js";
import { didYouMean } from "../config/nearest.js";
import { placeInLayers } from "../config/places.js";
import type { Config, LayerEntry } from "../config/schema.js";
import { perObject } from "../repo/memo.js";
import type { Problem } from "../repo/place.js";

/** One entry of `layers:`. */
export interface ConfigEntry {
  glob: string;
  settings: LayerEntry;
}

const matchers = perObject((layers: Config["layers"]) =>
  Object.entries(layers).map(([glob, settings]) => ({ glob, settings, matches: nameMatcher([glob]) })),
);

/** The entries for a directory or for one of its variants, in order. */
export function entriesFor(config: Config, dir: string, name: string = dir): ConfigEntry[] {
  return matchers(config.layers).filter(({ matches }) => matches(dir) || (name !== dir && matches(name)));
}

/** A later entry adds to `needs`, `not-needs`, `watch` and `inputs`, and replaces the other keys. */
export function mergeEntries(entries: ConfigEntry[]): LayerEntry {
  const result: LayerEntry = {};
  for (const { settings } of entries) {
    const { needs = [], "not-needs": cut = [], watch = [], inputs } = result;
    Object.assign(result, settings);
    if (settings.needs) result.needs = [...needs, ...settings.needs];
    if (settings["not-needs"]) result["not-needs"] = [...cut, ...settings["not-needs"]];
    if (settings.watch) result.watch = [...watch, ...settings.watch];
    if (settings.inputs) result.inputs = { ...inputs, ...settings.inputs };
  }
  return result;
}

/** Reports entries that name a layer which does not exist. Their settings would otherwise be ignored without notice. */
export function strayEntries(config: Config, layers: { name: string; dir: string }[]): Problem[] {
  const names = new Set(layers.flatMap(({ name, dir }) => [name, dir]));
  return Object.keys(config.layers)
    .filter((glob) => !isGlob(glob) && !names.has(tidyName(glob)))
    .map((glob) => ({ ...placeInLayers(config, [glob]), message: noSuchLayer(glob, [...names]) }));
}

export function noSuchLayer(name: string, names: string[]): string {
  return `There is no layer "${name}".${didYouMean(name, names)}`;
}
