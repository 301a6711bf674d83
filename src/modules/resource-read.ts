import type { SourceFile } from "../hcl/syntax.js";
import type { ResourceNode } from "./instance.js";
import type { Selection } from "./selection.js";

/** The definitions that a value passed through, linked from the last one reached back to the start of the trace. */
export interface ReferenceTrail {
  address: string;
  source: SourceFile;
  start: number;
  previous: ReferenceTrail | undefined;
}

/** A resource or data source that a value is taken from. */
export interface ResourceRead {
  node: ResourceNode;
  /** The instance key, when the node is repeated and the key is known. */
  key: string | undefined;
  /** What is read of one instance. Empty for all of it, and for `depends_on`. */
  selection: Selection;
  /** Set when only a `depends_on` leads to it. */
  ordering: boolean;
  trail: ReferenceTrail | undefined;
}
