import { RULE_LEVELS, type RuleName } from "../../config/rules.js";
import type { Config } from "../../config/schema.js";
import type { Layer } from "../../layers/layer.js";
import type { LayerGraph } from "../../layers/layer-graph.js";
import type { Root } from "../../modules/root.js";
import type { Place } from "../../repo/place.js";
import type { Boundary } from "../../stages/boundaries/boundary.js";
import type { StateObject } from "../../stages/plans/state-objects.js";
import type { Hazard } from "../code/rule.js";
import { finaliseFindings } from "../finalise.js";
import type { Finding } from "../finding.js";

/** What the plan rules know about one layer. */
export interface LayerContext {
  graph: LayerGraph;
  config: Config;
  layer: Layer;
  /** The root as it was read after `init`. */
  root: Root;
  /** The layer at the merge base, if it existed there. */
  former: { layer: Layer; root: Root } | undefined;
  /** Left empty when the layer has no boundary and no provider that connects to a server. */
  stored: StateObject[];
  boundaries: Boundary[];
  /** The engine's environment variables. */
  env: NodeJS.ProcessEnv;
}

/** A rule's hazards, at the level that the config gives them, without those that are silenced. */
export function findingsOf(rule: RuleName, hazards: Hazard[], { layer, graph, config }: LayerContext): Finding[] {
  const usual = {
    rule,
    severity: RULE_LEVELS[rule],
    handled: false,
    confidence: "certain" as const,
    layers: [layer.name],
  };
  // Each is finalised separately, because several can share a place, as two removed providers do.
  const distinct = new Map(hazards.map((hazard) => [`${hazard.file}:${hazard.line}:${hazard.subject}`, hazard]));
  return [...distinct.values()].flatMap((hazard) => finaliseFindings([{ ...usual, ...hazard }], graph.tree, config));
}

/** For a hazard whose block the code no longer has. */
export function atRootModule({ root, layer }: LayerContext, subject: string): Place & { subject: string } {
  return { file: root.top.module.files[0]?.path ?? layer.dir, line: 1, subject };
}
