import { moduleEntry, type Vertex, vertexOf } from "../modules/dependency-graph.js";
import type { ResourceNode } from "../modules/instance.js";
import type { Root } from "../modules/root.js";
import { remember } from "../repo/memo.js";
import type { Boundary } from "./boundaries/boundary.js";
import { boundariesOf, configuredBoundaries } from "./boundaries/from-code.js";
import { DEFAULT_VARIABLES } from "./code/block-instances.js";

export interface Stages {
  /**
   * The managed resources and unread modules of each stage. There is at least one stage, and only the last can be
   * empty: when nothing but data sources is behind a boundary.
   */
  stages: ResourceNode[][];
  /** Stages count from 0. For a data source, this is the first stage in which it can be read. */
  stageOf(node: ResourceNode): number;
}

function verticesBehind(boundary: Boundary): Vertex[] {
  const isCall = boundary.kind === "instance-keys" && boundary.block.type === "module";
  const child = isCall ? boundary.instance.child(boundary.block.labels[0] ?? "") : undefined;
  return child ? [moduleEntry(child)] : boundary.behind.map(vertexOf);
}

/** For each vertex, the causes that it must come after. The dependencies of a boundary's causes never go behind it. */
function crossings(boundaries: readonly Boundary[]): Map<Vertex, Vertex[]> {
  const after = new Map<Vertex, Vertex[]>();
  for (const boundary of boundaries) {
    const causes = [...new Set(boundary.causes.map(({ node }) => vertexOf(node)))];
    const joint: Vertex = { node: undefined, dependencies: () => causes };
    const needed = new Set([joint]);
    for (const vertex of needed)
      for (const next of [...vertex.dependencies(), ...(after.get(vertex) ?? [])]) needed.add(next);
    for (const vertex of verticesBehind(boundary))
      if (!needed.has(vertex)) remember(after, vertex, () => []).push(joint);
  }
  return after;
}

function levels(root: Root, after: Map<Vertex, Vertex[]>): Map<Vertex, number> {
  const dependents = new Map<Vertex, [dependent: Vertex, later: number][]>();
  const all = new Set(root.nodes().map(vertexOf));
  for (const vertex of all) {
    for (const [later, earlier] of [vertex.dependencies(), after.get(vertex) ?? []].entries()) {
      for (const each of earlier) {
        all.add(each);
        remember(dependents, each, () => []).push([vertex, later]);
      }
    }
  }
  const level = new Map<Vertex, number>();
  // Iterating a set also visits items that are added again. The loop ends because no cycle crosses a boundary.
  const pending = new Set([...after.values()].flat());
  for (const vertex of pending) {
    pending.delete(vertex);
    for (const [dependent, later] of dependents.get(vertex) ?? []) {
      const least = (level.get(vertex) ?? 0) + later;
      if (least <= (level.get(dependent) ?? 0)) continue;
      level.set(dependent, least);
      pending.add(dependent);
    }
  }
  return level;
}

/** Puts each resource in the earliest stage that the boundaries allow. When two conflict, the first one wins. */
export function numberStages(root: Root, boundaries: readonly Boundary[]): Stages {
  const level = boundaries.length === 0 ? undefined : levels(root, crossings(boundaries));
  const stageOf = (node: ResourceNode): number => level?.get(vertexOf(node)) ?? 0;
  const last = root.nodes().reduce((most, node) => Math.max(most, stageOf(node)), 0);
  const stages = Array.from({ length: last + 1 }, (): ResourceNode[] => []);
  for (const node of root.nodes())
    if (node.mode === "managed" || node.mode === "module") stages[stageOf(node)]?.push(node);
  return { stages, stageOf };
}

/** The addresses in each stage when every boundary is open, as `graph` shows them. */
export function stageAddresses(root: Root, configured: string[][]): string[][] {
  const active = boundariesOf(root, DEFAULT_VARIABLES).filter(({ switchedOff }) => !switchedOff);
  return numberStages(root, [...active, ...configuredBoundaries(root, configured)])
    .stages.filter((nodes, index) => index === 0 || nodes.length > 0)
    .map((nodes) => nodes.map(({ address }) => address).sort());
}
