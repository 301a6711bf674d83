import type { Place } from "../repo/place.js";

/** One place where an upstream's output is read by name. */
export interface OutputUse extends Place {
  name: string;
  /** Set when the code survives without the output: `try`, `can`, a default, or code that is switched off. */
  guarded: boolean;
}

export interface OutputUses {
  named: OutputUse[];
  /** Set when the outputs are also taken whole, or by a computed name. */
  all: boolean;
}

/** A `terraform_remote_state` or `tfe_outputs` instance, a Terragrunt dependency, or a line of the config. */
export interface StateReference extends Place {
  kind: "remote-state" | "dependency" | "config";
  /** The data source's address, the dependency's name or the config key. */
  via: string;
  /**
   * The names of the layers that it may mean. One makes an edge. With none or several it is unresolved. A reference
   * that the config has settled or cut, or that leads to the layer's own state, is not listed at all.
   */
  matches: string[];
  /** Set, with no `matches`, when only a variable's default switches it off: the layers that it would then mean. */
  matchesIfEnabled?: string[];
  /** Undefined when it only orders. Computed on first use. */
  uses(): OutputUses | undefined;
}
