import { RULE_LEVELS } from "../../config/rules.js";
import type { Config } from "../../config/schema.js";
import type { Layer } from "../../layers/layer.js";
import type { LayerGraph } from "../../layers/layer-graph.js";
import type { Root } from "../../modules/root.js";
import { finaliseFindings, type RawFinding } from "../finalise.js";
import type { Finding } from "../finding.js";
import { crdBeforeInstall } from "./crd-before-install.js";
import { expiringToken } from "./expiring-token.js";
import { layerCycle } from "./layer-cycle.js";
import { missingOutput } from "./missing-output.js";
import { providerDependsOn } from "./provider-depends-on.js";
import { providerFromFile } from "./provider-from-file.js";
import { providerFromResource } from "./provider-from-resource.js";
import { providerImplicitTarget } from "./provider-implicit-target.js";
import { providerInModule } from "./provider-in-module.js";
import type { Hazard, LayerRule, RootRule } from "./rule.js";
import { sharedState } from "./shared-state.js";
import { unevaluatedExpression } from "./unevaluated-expression.js";
import { unknownExpansion } from "./unknown-expansion.js";
import { unresolvedUpstream } from "./unresolved-upstream.js";

type Rule = RootRule | LayerRule;

export const CODE_RULES: readonly Rule[] = [
  providerFromResource,
  providerFromFile,
  providerImplicitTarget,
  providerDependsOn,
  providerInModule,
  expiringToken,
  crdBeforeInstall,
  unknownExpansion,
  missingOutput,
  layerCycle,
  sharedState,
  unresolvedUpstream,
  unevaluatedExpression,
];

function examine(layer: Layer, config: Config, hazardsBy: (rule: Rule) => Hazard[]): RawFinding[] {
  return CODE_RULES.filter(({ name }) => config.hazards[name] !== "off").flatMap((rule) =>
    hazardsBy(rule).map((hazard) => ({
      rule: rule.name,
      severity: RULE_LEVELS[rule.name],
      handled: false,
      confidence: "certain",
      layers: [layer.name],
      ...hazard,
    })),
  );
}

/** The findings in the named layers, or in all. */
export function findingsIn(graph: LayerGraph, layerNames?: readonly string[]): Finding[] {
  const wanted = layerNames && new Set(layerNames);
  // The members of a cycle, and the layers that share a state, all give the same hazard.
  const seen = new Set<Hazard>();
  const isNew = (hazard: Hazard): boolean => !seen.has(hazard) && Boolean(seen.add(hazard));
  const found = graph.layers
    .filter(({ name }) => wanted?.has(name) ?? true)
    .flatMap((layer) =>
      examine(layer, graph.config, (rule) =>
        "inRoot" in rule ? rule.inRoot(graph.rootOf(layer)) : rule.inLayer(layer, graph).filter(isNew),
      ),
    );
  return finaliseFindings(found, graph.tree, graph.config);
}

/** The findings within one root, such as one that was read again after `init`. */
export function findingsInRoot(root: Root, layer: Layer, config: Config): Finding[] {
  const found = examine(layer, config, (rule) => ("inRoot" in rule ? rule.inRoot(root) : []));
  return finaliseFindings(found, root.top.setup.tree, config);
}
