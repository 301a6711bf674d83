import {
  type Attribute,
  allAttributes,
  attributeOf,
  type Block,
  childrenOf,
  type Expr,
  type Reference,
  stepName,
} from "../hcl/syntax.js";
import { perObject, remember } from "../repo/memo.js";
import {
  type ModuleInstance,
  type ProviderConfiguration,
  passedProviders,
  providerOf,
  type ResourceNode,
} from "./instance.js";
import { addressIn, repetitionOf } from "./module.js";

/**
 * A vertex of the dependency graph that the engine uses for ordering and for `-target`. Unlike a trace, the graph
 * treats each local, variable and output as a single value.
 */
export interface Vertex {
  node: ResourceNode | undefined;
  dependencies(): Vertex[];
}

const NOT_REFERENCES = new Set(["provider", "providers", "ignore_changes", "iterator", "when", "on_failure"]);
const vertices = perObject((_: ModuleInstance) => new Map<string, Vertex>());

/** The references of an expression, without those to the names that its own `for` expressions bind. */
export const referencesIn: (expr: Expr) => Reference[] = perObject((expr) => {
  const found: Reference[] = [];
  const visit = (inner: Expr, bound: (string | undefined)[]): void => {
    if (inner.kind === "reference" && !bound.includes(inner.name)) found.push(inner);
    for (const child of childrenOf(inner)) {
      visit(
        child,
        inner.kind === "for" && child !== inner.collection ? [...bound, inner.keyName, inner.valueName] : bound,
      );
    }
  };
  visit(expr, []);
  return found;
});

function vertex(instance: ModuleInstance, name: string, find: () => Vertex[], node?: ResourceNode): Vertex {
  return remember(vertices(instance), name, () => {
    let found: Vertex[] | undefined;
    return { node, dependencies: () => (found ??= find()) };
  });
}

function referencedBy(instance: ModuleInstance, attributes: (Attribute | undefined)[]): Vertex[] {
  return attributes.flatMap((attribute) => {
    if (!attribute || attribute.value.kind === "literal") return [];
    return referencesIn(attribute.value).flatMap((reference) => referenced(instance, reference) ?? []);
  });
}

function inBlock(instance: ModuleInstance, block: Block): Vertex[] {
  return referencedBy(
    instance,
    allAttributes(block).filter(({ name }) => !NOT_REFERENCES.has(name)),
  );
}

function referenced(instance: ModuleInstance, reference: Reference): Vertex | undefined {
  const { parent, call, module } = instance;
  const address = addressIn(reference);
  const name = stepName(reference.steps[0]) ?? "";
  const node = instance.node(address);
  if (node) return vertexOf(node);
  if (reference.name === "local")
    return vertex(instance, address, () => [
      moduleEntry(instance),
      ...referencedBy(instance, [module.locals.get(name)]),
    ]);
  if (reference.name === "var")
    return (
      parent &&
      call &&
      vertex(instance, address, () => [moduleEntry(instance), ...referencedBy(parent, [attributeOf(call, name)])])
    );
  const child = reference.name === "module" ? instance.child(name) : undefined;
  if (!child?.call) return undefined;
  const steps = reference.steps.slice(1).map(stepName);
  const outputName = repetitionOf(child.call) ? steps[0] && steps[1] : steps[0];
  return outputName ? output(child, outputName) : whole(child);
}

/** Everything in a module waits for the `count`, `for_each` and `depends_on` of its call. */
export function moduleEntry(instance: ModuleInstance): Vertex {
  const { parent, call } = instance;
  return vertex(instance, "entry", () =>
    parent && call
      ? [moduleEntry(parent), ...referencedBy(parent, [repetitionOf(call), attributeOf(call, "depends_on")])]
      : [],
  );
}

function output(instance: ModuleInstance, name: string): Vertex {
  const block = instance.module.outputs.get(name);
  return vertex(instance, `output.${name}`, () => [moduleEntry(instance), ...(block ? inBlock(instance, block) : [])]);
}

function whole(instance: ModuleInstance): Vertex {
  return vertex(instance, "whole", () => [
    ...instance.ownNodes().map(vertexOf),
    ...[...instance.module.outputs.keys()].map((name) => output(instance, name)),
    ...[...instance.module.calls.keys()].flatMap((name) => instance.child(name) ?? []).map(whole),
  ]);
}

function configuration({ instance, address, block }: ProviderConfiguration): Vertex {
  return vertex(instance, address, () => (block ? inBlock(instance, block) : []));
}

function providersOf(node: ResourceNode): ProviderConfiguration[] {
  const own = providerOf(node);
  return own ? [own] : [...passedProviders(node.block).values()].map((key) => node.instance.provider(key));
}

export function vertexOf(node: ResourceNode): Vertex {
  const { instance, address, block } = node;
  return vertex(
    instance,
    address,
    () => [moduleEntry(instance), ...inBlock(instance, block), ...providersOf(node).map(configuration)],
    node,
  );
}

function reach(start: Vertex[], through: (vertex: Vertex) => boolean): Set<ResourceNode> {
  const reached = new Set(start);
  const nodes = new Set<ResourceNode>();
  for (const each of reached) {
    if (each.node) nodes.add(each.node);
    if (through(each)) for (const next of each.dependencies()) reached.add(next);
  }
  return nodes;
}

/** The nearest resources and data sources that a node depends on, by its arguments, its module or its provider. */
export function dependenciesOf(node: ResourceNode): Set<ResourceNode> {
  return reach(vertexOf(node).dependencies(), (each) => each.node === undefined);
}

/** The nodes with everything that they depend on, which is what `-target` would include. */
export function withDependencies(nodes: readonly ResourceNode[]): Set<ResourceNode> {
  return reach(nodes.map(vertexOf), () => true);
}
