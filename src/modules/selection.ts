import type { SourceFile } from "../hcl/syntax.js";
import type { ModuleInstance } from "./instance.js";

/** Any one element or attribute. */
export const ANY: unique symbol = Symbol("any");
/** Any element of a list, at any depth, or the value itself when it is no list: what a splat and `flatten` take. */
export const EACH: unique symbol = Symbol("each");
/** Only which elements there are, not their values. Nothing follows it. */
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

/** What is asked of an element, when the selection is asked of its list. */
export function withinElement(selection: Selection): Selection {
  return selection[0] === EACH ? selection : selection.slice(1);
}

/** The selection as it applies to something that is no list. */
export function withoutEach(selection: Selection): Selection {
  return selection[0] === EACH ? withoutEach(selection.slice(1)) : selection;
}
