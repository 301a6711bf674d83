import { type Block, childrenOf, type Expr } from "../../hcl/syntax.js";
import { scopeOf } from "../../modules/expression-scope.js";
import { repetitionOf } from "../../modules/module.js";
import type { ResourceRead } from "../../modules/resource-read.js";
import type { NamedSelector } from "../../modules/selection.js";
import { readsOf } from "../../modules/trace.js";

/**
 * The reads that decide whether the code at a place is evaluated: those of the conditions around it, and of the `count`
 * or `for_each` of the enclosing blocks and module calls.
 */
export function readsThatDecide({ instance, source, start }: NamedSelector): ResourceRead[] {
  const holds = (span: { start: number; end: number }): boolean => span.start <= start && start < span.end;
  const conditionsIn = (expr: Expr): Expr[] => {
    if (!holds(expr)) return [];
    const own = expr.kind === "conditional" && !holds(expr.condition) ? [expr.condition] : [];
    return [...own, ...childrenOf(expr).flatMap(conditionsIn)];
  };
  const decidersIn = (block: Block): Expr[] => {
    if (block.source !== source || !holds(block)) return [];
    const keys = repetitionOf(block)?.value;
    return [
      ...(keys && !holds(keys) ? [keys] : []),
      ...block.attributes.flatMap(({ value }) => conditionsIn(value)),
      ...block.blocks.flatMap(decidersIn),
    ];
  };
  const { resources, calls, outputs, providers, locals } = instance.module;
  const deciders = [
    ...[resources, calls, outputs, providers].flatMap((blocks) => [...blocks.values()].flatMap(decidersIn)),
    ...[...locals.values()].flatMap((local) => (local.source === source ? conditionsIn(local.value) : [])),
  ];
  const reads = deciders.flatMap((expr) => readsOf(expr, { instance, source, binding: undefined, guarded: false }));
  for (let inner = instance; inner.parent && inner.call; inner = inner.parent) {
    const keys = repetitionOf(inner.call);
    if (keys) reads.push(...readsOf(keys.value, scopeOf(inner.parent, keys)));
  }
  return reads;
}
