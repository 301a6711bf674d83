import { attributeOf, type Block } from "../../hcl/syntax.js";
import type { ModuleInstance, ResourceNode } from "../../modules/instance.js";
import { type Module, repetitionOf } from "../../modules/module.js";
import type { Root } from "../../modules/root.js";
import { nameOf } from "../../modules/selection.js";
import type { Tracer } from "../../modules/trace.js";
import { perObject } from "../../repo/memo.js";
import { type ModuleBlock, nodesWhere, type VariableAssumption } from "../code/block-instances.js";
import { keysMayReadData, mayReadData } from "../code/may-read-data.js";
import { trace } from "../code/reads.js";
import type { Cause, KeyBoundary } from "./boundary.js";
import { causesOf } from "./provider-boundaries.js";

const dataSources = nodesWhere(({ type }) => type === "data");

const repeatedIn: (module: Module) => Block[] = perObject(({ resources, calls }) =>
  [...resources.values(), ...calls.values()].filter(repetitionOf),
);

/**
 * Whether the read is of a computed attribute. An argument that the code sets is known even while the read is deferred.
 */
function isResult({ node, selection, ordering }: Cause): boolean {
  return node.mode === "data" && !ordering && !attributeOf(node.block, nameOf(selection[0]) ?? "");
}

function causesOfKeys(
  root: Root,
  blocks: ModuleBlock[],
  { decide, exists }: Pick<VariableAssumption, "exists"> & Partial<VariableAssumption>,
): Cause[] {
  const start = (tracer: Tracer): void => {
    for (const { instance, block } of blocks) tracer.addKeys(instance, block, undefined);
  };
  const { reads } = trace(start, { decide, follows: mayReadData, exists: ({ block }) => block.type === "data" });
  const waiting = reads.filter((read) => isResult(read) && causesOf(root, [read]).length > 0);
  // `exists` is tested last, because it may have to evaluate the root's data files.
  return causesOf(
    root,
    waiting.filter(({ node }) => exists(node)),
  );
}

function nameIn({ type, labels }: Block): string {
  return type === "resource" ? labels.join(".") : [type, ...labels].join(".");
}

function nodesOf(instance: ModuleInstance, block: Block): ResourceNode[] {
  const node = instance.node(nameIn(block));
  if (node) return [node];
  return (instance.child(block.labels[0] ?? "")?.withDescendants() ?? []).flatMap((each) => each.ownNodes());
}

/** The boundary in front of a block's instances, whether the code or the engine revealed it. */
export function keyBoundary({ instance, block }: ModuleBlock, causes: Cause[]): KeyBoundary {
  const address = instance.prefix + nameIn(block);
  return { kind: "instance-keys", address, instance, block, causes, behind: nodesOf(instance, block) };
}

export function keyBoundaries(root: Root, assumption: VariableAssumption): KeyBoundary[] {
  if (dataSources(root).length === 0) return [];
  const blocks = root.instances().flatMap((instance) =>
    repeatedIn(instance.module)
      .filter((block) => keysMayReadData(instance, block))
      .map((block) => ({ instance, block })),
  );
  // All keys are first traced together, without evaluating conditions. That is cheap, and nearly always finds nothing.
  if (causesOfKeys(root, blocks, { exists: assumption.exists }).length === 0) return [];
  return blocks.filter(assumption.hasUnknownKeys).flatMap((moduleBlock) => {
    const causes = causesOfKeys(root, [moduleBlock], assumption);
    return causes.length === 0 ? [] : [keyBoundary(moduleBlock, causes)];
  });
}
