import type { LayerRule } from "./rule.js";

export const unevaluatedExpression: LayerRule = {
  name: "unevaluated-expression",
  summary: "A Terragrunt expression that shapes a layer cannot be evaluated from the code alone.",
  inLayer: (layer, graph) => graph.unevaluatedIn(layer).map((expression) => ({ ...expression, chain: [] })),
};
