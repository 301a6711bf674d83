import { type Attribute, attributeOf, type Block, type Reference, stepName } from "../../hcl/syntax.js";
import { referencesIn } from "../../modules/dependency-graph.js";
import type { ModuleInstance } from "../../modules/instance.js";
import { addressIn, repetitionOf } from "../../modules/module.js";
import { perObject } from "../../repo/memo.js";

const MAX_DEPTH = 200;
const answers = perObject((_: ModuleInstance) => new Map<Attribute, boolean>());

/**
 * A quick test that avoids most traces. It returns false when no part of a block's keys can come from a data source. It
 * treats each definition as a whole, and returns true for a cycle or a very long chain.
 */
export function keysMayReadData(instance: ModuleInstance, block: Block | undefined, depth = 0): boolean {
  return mayReadData(instance, block && repetitionOf(block), undefined, depth);
}

export function mayReadData(
  instance: ModuleInstance,
  attribute: Attribute | undefined,
  block: Block | undefined,
  depth = 0,
): boolean {
  if (!attribute || attribute.value.kind === "literal") return false;
  const known = answers(instance);
  let answer = known.get(attribute);
  if (answer === undefined) {
    known.set(attribute, true);
    answer =
      depth > MAX_DEPTH || referencesIn(attribute.value).some((each) => leadsToData(instance, each, block, depth + 1));
    known.set(attribute, answer);
  }
  return answer;
}

function leadsToData(instance: ModuleInstance, reference: Reference, block: Block | undefined, depth: number): boolean {
  const { module, parent, call } = instance;
  const name = stepName(reference.steps[0]) ?? "";
  switch (reference.name) {
    case "data":
      return true;
    case "each":
      return keysMayReadData(instance, block, depth);
    case "local":
      return mayReadData(instance, module.locals.get(name), undefined, depth);
    case "var":
      return parent !== undefined && call !== undefined && mayReadData(parent, attributeOf(call, name), call, depth);
    case "module": {
      const child = instance.child(name);
      if (keysMayReadData(instance, module.calls.get(name), depth)) return true;
      if (!child?.call) return false;
      const named = child.module.outputs.get(stepName(reference.steps[repetitionOf(child.call) ? 2 : 1]) ?? "");
      return (named ? [named] : [...child.module.outputs.values()]).some((output) =>
        mayReadData(child, attributeOf(output, "value"), undefined, depth),
      );
    }
    default:
      return keysMayReadData(instance, module.resources.get(addressIn(reference)), depth);
  }
}
