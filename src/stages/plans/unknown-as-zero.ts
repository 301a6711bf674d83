import { attributeOf, type Block, type Body } from "../../hcl/syntax.js";
import type { BoundNames } from "../../modules/evaluation/evaluate.js";
import { entriesOf, isKnown, type Value } from "../../modules/evaluation/value.js";
import { type Argument, settingsOf } from "../../modules/expression-scope.js";
import type { ResourceNode } from "../../modules/instance.js";
import { providerKey } from "../../modules/module.js";
import type { Root } from "../../modules/root.js";
import { isContainer, marksOf, type PlanJson, type PlannedResource, partOf } from "../../plan/plan-json.js";
import { once } from "../../repo/memo.js";
import type { Cause } from "../boundaries/boundary.js";
import { trace } from "../code/reads.js";
import { LiveValues } from "./live-values.js";
import { changesRead, type PlannedAction, PlanView, plannedActionOf } from "./plan-view.js";

/** An argument whose value is unknown, and for which the provider has planned `0`, `""` or `false` all the same. */
export interface UnknownAsZero {
  node: ResourceNode;
  /** The address of the resource instance. */
  address: string;
  argument: Argument;
  /** The unknown values that it is made from. */
  reads: Cause[];
}

const UNKNOWN = Symbol("unknown");
const SETS_VALUES = new Set<PlannedAction>(["created", "updated", "replaced"]);
const ZEROS = new Set<unknown>([0, "", false]);

/** Plan JSON leaves out dynamic blocks and locals, so the arguments are evaluated from the source. */
export function unknownsPlannedAsZero(root: Root, plan: PlanJson): UnknownAsZero[] {
  const view = new PlanView(plan);
  const values = once(() => LiveValues.planned(root.top, plan));
  const isUnknown = (read: Cause): boolean =>
    view.instancesOf(read).some((instance) => changesRead(instance, read).some(({ unknown }) => unknown));

  return root.nodes().flatMap((node) => {
    const instances = view.instancesOf({ node }).filter((each) => SETS_VALUES.has(plannedActionOf(each)));
    if (node.mode !== "managed" || instances.length === 0) return [];
    return settingsOf(node.instance, node.block).flatMap((argument): UnknownAsZero[] => {
      const { attribute, path } = argument;
      if (attribute.value.kind === "literal" || isIgnored(node.block, path)) return [];
      const suspects = instances.filter((each) => plannedAt(each, path).some((value) => ZEROS.has(value)));
      const reads = suspects.length > 0 ? readByArgument(node, argument).filter(isUnknown) : [];
      const found = reads.length > 0 && suspects.find((each) => losesUnknown(node, each, argument, values()));
      return found ? [{ node, address: found.address, argument, reads }] : [];
    });
  });
}

/** The first link of each read is the argument. */
export function readByArgument(node: ResourceNode, { attribute, scope, path }: Argument): Cause[] {
  const { value, source, start } = attribute;
  const trail = { address: [node.address, ...path].join("."), source, start, previous: undefined };
  return trace((tracer) => tracer.add(value, scope, [], trail)).reads;
}

/** The planned values at a path of block types and a name, in each of those blocks. */
function plannedAt({ change }: PlannedResource, path: string[]): unknown[] {
  const visit = (value: unknown, marks: unknown, [name, ...rest]: string[]): unknown[] => {
    if (marks === true) return [UNKNOWN];
    if (name === undefined) return [value];
    if (Array.isArray(value)) {
      return value.flatMap((item, index) => visit(item, marksOf(marks, String(index)), [name, ...rest]));
    }
    return isContainer(value) ? visit(partOf(value, name), marksOf(marks, name), rest) : [];
  };
  return visit(change.after, change.after_unknown, path);
}

/**
 * Nested blocks may be a set, whose order in the plan means nothing, so values are counted and not paired. The plan is
 * wrong when it has fewer unknowns than the code. This avoids a false report for `cond ? x.id : ""` when the condition
 * is false.
 */
function losesUnknown(
  node: ResourceNode,
  planned: PlannedResource,
  { attribute, path }: Argument,
  top: LiveValues,
): boolean {
  const prefix = planned.module_address ? `${planned.module_address}.` : "";
  const values = top.instancesOf(node.instance)?.find((each) => each.prefix === prefix);
  if (!values) return true;
  const repeat = values.repeats(node.block).find(({ key }) => String(key) === String(planned.index));
  const written = valuesIn(node.block, path, values, repeat?.bound, attribute.start);
  const unknowns = written.filter(({ value }) => !isKnown(value));
  const plannedUnknowns = plannedAt(planned, path).filter((value) => value === UNKNOWN);
  return unknowns.length > plannedUnknowns.length && unknowns.some(({ isThis }) => isThis);
}

/** The code's values at a path, one for each nested block. `start` identifies the argument that is being checked. */
function valuesIn(
  body: Body,
  [name = "", ...rest]: string[],
  values: LiveValues,
  bound: BoundNames | undefined,
  start: number,
): { value: Value; isThis: boolean }[] {
  if (rest.length === 0) {
    const attribute = attributeOf(body, name);
    return attribute ? [{ value: values.of(attribute.value, bound), isThis: attribute.start === start }] : [];
  }
  return body.blocks.flatMap((block) => {
    if (block.type === name) return valuesIn(block, rest, values, bound, start);
    if (block.type !== "dynamic" || block.labels[0] !== name) return [];
    const iterator = providerKey(attributeOf(block, "iterator")?.value) ?? name;
    const collection = values.argument(block, "for_each", bound) ?? null;
    const entries = entriesOf(collection) ?? [[collection, collection]];
    return entries.flatMap(([key, value]) => {
      const inner = new Map(bound).set(iterator, new Map(Object.entries({ key, value })));
      return block.blocks.flatMap((content) => valuesIn(content, rest, values, inner, start));
    });
  });
}

/** An attribute in `ignore_changes` keeps its old value, which may be zero. */
function isIgnored(block: Block, [name]: string[]): boolean {
  const lifecycle = block.blocks.find(({ type }) => type === "lifecycle");
  const ignored = lifecycle && attributeOf(lifecycle, "ignore_changes")?.value;
  const items = ignored?.kind === "tuple" ? ignored.items : [ignored];
  return items.some((item) => item?.kind === "reference" && (item.name === "all" || item.name === name));
}
