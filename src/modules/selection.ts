import type { SourceFile } from "../hcl/syntax.js";
import type { ModuleInstance } from "./instance.js";

/** Any one element or attribute. */
export const ANY: unique symbol = Symbol("any");
/** Any element of a list at any depth, or the value itself when it is not a list. Splats and `flatten` select this. */
export const EACH: unique symbol = Symbol("each");
/** Selects only the keys of a collection, not the values. It is always the last selector. */
export const KEYS: unique symbol = Symbol("keys");

/** An attribute or index, with where the code names it. */
export interface NamedSelector {
  name: string;
  instance: ModuleInstance;
  source: SourceFile;
  start: number;
  guarded: boolean;
}

export type Selector = NamedSelector | typeof ANY | typeof EACH | typeof KEYS;

/** The part of a value that is asked about. Empty for all of it. */
export type Selection = readonly Selector[];

export function nameOf(selector: Selector | undefined): string | undefined {
  return typeof selector === "object" ? selector.name : undefined;
}

/** Translates a selection on a list to the selection on one of its elements. */
export function withinElement(selection: Selection): Selection {
  return selection[0] === EACH ? selection : selection.slice(1);
}

/** Translates a selection for a value that is not a list. */
export function withoutEach(selection: Selection): Selection {
  return selection[0] === EACH ? withoutEach(selection.slice(1)) : selection;
}
