import type { Attribute, Block, Call, Expr } from "../hcl/syntax.js";
import type { ExpressionScope } from "./expression-scope.js";
import type { ModuleInstance } from "./instance.js";
import type { ReferenceTrail, ResourceRead } from "./resource-read.js";
import type { Selection } from "./selection.js";

/** What a trace reports, and where it stops. */
export interface TraceOptions {
  onRead(read: ResourceRead): void;
  onRootVariable?(name: string, selection: Selection): void;
  onCall?(call: Call, scope: ExpressionScope): void;
  onOutput?(child: ModuleInstance, trail: ReferenceTrail): void;
  /** Where it says no, a local, variable or output is not followed. */
  follows?(instance: ModuleInstance, definition: Attribute, block: Block | undefined): boolean;
  /** Where it settles a condition, the branch that is not taken is left out. */
  decide?(condition: Expr, instance: ModuleInstance): boolean | undefined;
  /** Reports a read once for each place that names it, not once in all. */
  everyPlace?: boolean;
}
