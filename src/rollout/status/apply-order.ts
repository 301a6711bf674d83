import graphlib from "@dagrejs/graphlib";
import { destructiveChanges } from "../../plan/step-plan.js";
import type { ScopedLayer, UpstreamRead } from "../records/scope.js";
import type { AffectedLayer } from "./layer-status.js";

export interface OrderedLayer {
  layer: ScopedLayer;
  /** The layers directly before it, by name. */
  after: string[];
}

/** Whether the upstream is about to delete what a downstream layer has stopped reading. That layer must then go first. */
function deletesWhatWasRead(upstream: AffectedLayer, dropped: UpstreamRead): boolean {
  if (upstream.layer.kind === "removed") return true;
  if (upstream.status.kind !== "planned") return false;
  const { plan } = upstream.status;
  const { outputs } = dropped;
  const changesOutput = typeof outputs === "string" || outputs.some((output) => plan.outputs.includes(output));
  return changesOutput && destructiveChanges(plan).length > 0;
}

function descendants(graph: graphlib.Graph, name: string): Set<string> {
  return new Set(graphlib.alg.preorder(graph, [name]));
}

/** The order of applies. An edge that would close a cycle is left out, so there always is one. */
export function applyOrder(layers: ScopedLayer[], affected: Map<string, AffectedLayer>): OrderedLayer[] {
  const graph = new graphlib.Graph();
  for (const layer of layers) {
    const upstreams = layer.reads.map((read) => read.layer).filter((name) => graph.hasNode(name));
    graph.setNode(layer.name, layer);
    for (const upstream of upstreams) graph.setEdge(upstream, layer.name);
  }

  for (const { layer, status } of affected.values()) {
    for (const dropped of layer.stoppedReading) {
      const upstream = affected.get(dropped.state);
      if (!upstream || !deletesWhatWasRead(upstream, dropped)) continue;
      const { name } = upstream.layer;
      if (status.kind === "waiting" && status.waits.some((wait) => wait.upstream === name)) continue;
      graph.removeEdge(name, layer.name);
      if (!descendants(graph, name).has(layer.name)) graph.setEdge(layer.name, name);
    }
  }

  for (const layer of layers.filter(({ after }) => after.length > 0)) {
    const later = descendants(graph, layer.name);
    for (const name of layer.after) {
      if (graph.hasNode(name) && !later.has(name)) graph.setEdge(name, layer.name);
    }
  }

  const ordered = new Map<string, OrderedLayer>();
  const place = (name: string): void => {
    if (ordered.has(name)) return;
    const after = graph.predecessors(name) || [];
    after.forEach(place);
    ordered.set(name, { layer: graph.node(name), after });
  };
  for (const layer of layers) place(layer.name);
  return [...ordered.values()];
}
