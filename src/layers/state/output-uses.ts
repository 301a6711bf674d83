import { placeOf } from "../../hcl/position.js";
import type { Block } from "../../hcl/syntax.js";
import { FAILED, member } from "../../modules/evaluation/value.js";
import { argumentsOf, scopeOf } from "../../modules/expression-scope.js";
import type { ModuleInstance, ResourceNode } from "../../modules/instance.js";
import type { ResourceRead } from "../../modules/resource-read.js";
import type { Root } from "../../modules/root.js";
import { KEYS, nameOf, type Selector, withoutEach } from "../../modules/selection.js";
import { isSwitchedOff } from "../../modules/switched-off.js";
import { readsOf, Tracer } from "../../modules/trace.js";
import { perObject, remember } from "../../repo/memo.js";
import type { OutputUse, OutputUses } from "../reference.js";
import { readsThatDecide } from "./deciding-reads.js";
import { isStateReader, readersIn, type StateReader } from "./readers.js";

const HOLDERS = new Set(["outputs", "values", "nonsensitive_values"]);
const OWN_ARGUMENTS = new Set(["backend", "config", "defaults", "workspace", "organization", "id"]);

/** `isUsed` is set when the read reaches a resource, a provider or a root output. Other reads only have to evaluate. */
type StateRead = ResourceRead & { isUsed: boolean };

/** Before Terraform 0.12, outputs were attributes of the data source itself. */
function outputOf({ selection: [holder, ...inside] }: ResourceRead): Selector | undefined {
  return HOLDERS.has(nameOf(holder) ?? "") ? withoutEach(inside)[0] : holder;
}

/** Whether a read tests for an output, and so does not fail when the output is missing. */
function isExistenceCheck(output: Selector | undefined): boolean {
  return output === KEYS || (typeof output === "object" && output.guarded);
}

/**
 * The outputs that a layer reads through one data source instance. `alone` means that all instances read the same
 * layer.
 */
export function usesOf(root: Root, { node, key, defaults }: StateReader, alone: boolean): OutputUses {
  const named = new Map<string, OutputUse>();
  let all = false;
  const reads = readsIn(root).get(node) ?? [];
  const checks = reads.filter((read) => isExistenceCheck(outputOf(read)));
  for (const read of reads) {
    if (read.key !== undefined && key !== undefined && read.key !== key) continue;
    if (OWN_ARGUMENTS.has(nameOf(read.selection[0]) ?? "")) continue;
    const output = outputOf(read);
    if (typeof output !== "object") {
      all ||= read.isUsed;
      continue;
    }
    const hasDefault = defaults !== undefined && member(defaults, output.name) !== FAILED;
    const mayMeanAnother = !alone && (key === undefined || read.key !== key);
    const asksFirst = (other: ResourceRead): boolean => {
      const asked = outputOf(other);
      return other.node === node && isExistenceCheck(asked) && (nameOf(asked) ?? output.name) === output.name;
    };
    const guarded =
      output.guarded ||
      hasDefault ||
      mayMeanAnother ||
      isSwitchedOff(output.instance, output.source, output.start) ||
      (checks.some(asksFirst) && readsThatDecide(output).some(asksFirst));
    const id = `${output.source.path}:${output.start}:${output.name}`;
    named.set(id, { ...placeOf(output), name: output.name, guarded: guarded && named.get(id)?.guarded !== false });
  }
  return { named: [...named.values()], all };
}

const readsIn = perObject((root: Root) => {
  const instances = instancesReachedByOutputs(root);
  const reads = new Map<ResourceNode, StateRead[]>();
  let isUsed = true;
  const tracer = new Tracer({
    everyPlace: true,
    onRead(read) {
      if (isStateReader(read.node) && !read.ordering) remember(reads, read.node, () => []).push({ ...read, isUsed });
    },
  });
  const add = (instance: ModuleInstance, blocks: Iterable<Block>): void => {
    for (const block of blocks) {
      for (const { attribute, scope } of argumentsOf(instance, block)) {
        if (attribute.name !== "depends_on") tracer.add(attribute.value, scope, [], undefined);
      }
    }
  };
  for (const instance of instances) {
    const { module } = instance;
    add(instance, [
      ...instance.ownNodes().map(({ block }) => block),
      ...module.providers.values(),
      ...module.otherBlocks,
    ]);
    for (const call of module.calls.values()) tracer.addKeys(instance, call, undefined);
    if (instance === root.top) add(instance, module.outputs.values());
  }
  tracer.run();
  isUsed = false;
  for (const instance of instances) {
    const { module } = instance;
    add(instance, [...module.calls.values(), ...module.outputs.values(), ...module.variables.values()]);
    for (const local of module.locals.values()) tracer.add(local.value, scopeOf(instance, local), [], undefined);
  }
  tracer.run();
  return reads;
});

/** The module instances that remote state outputs can reach. Most modules get none, and need not be traced. */
function instancesReachedByOutputs(root: Root): Set<ModuleInstance> {
  const reached = new Set<ModuleInstance>();
  for (const instance of root.instances().filter(({ module }) => readersIn(module).length > 0)) {
    for (let above: ModuleInstance | undefined = instance; above; above = above.parent) reached.add(above);
  }
  for (const instance of reached) {
    for (const [name, call] of instance.module.calls) {
      const child = instance.child(name);
      if (!child || reached.has(child)) continue;
      const reads = argumentsOf(instance, call).flatMap(({ attribute, scope }) => readsOf(attribute.value, scope));
      if (reads.some(({ node }) => isStateReader(node))) reached.add(child);
    }
  }
  return reached;
}
