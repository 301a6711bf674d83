import { CONFIG_FILE } from "../../config/defaults.js";
import { listNames } from "../names.js";
import type { LayerRule } from "./rule.js";

export const unresolvedUpstream: LayerRule = {
  name: "unresolved-upstream",
  summary: "A reference to a state matches no layer, or several.",
  inLayer: (layer, graph) =>
    graph.referencesOf(layer).flatMap(({ kind, matches, matchesIfEnabled, via, file, line, column }) => {
      if (matches.length === 1) return [];
      const [first] = matchesIfEnabled ?? matches;
      const setting = `under \`layers:\` in ${CONFIG_FILE}, add \`"${layer.dir}": { needs: ["${first ?? "LAYER"}"] }\``;
      if (kind === "dependency" && !first) {
        const message = `The dependency \`${via}\` of \`${layer.name}\` leads to no unit that the code alone shows, so what must go first is unknown.`;
        return {
          file,
          line,
          column,
          subject: via,
          chain: [],
          message,
          fix: `Correct its path, or name the layer: ${setting}.`,
        };
      }
      // Instance keys are dropped, because a finding must not contain values.
      const subject = via.replace(/\[.*/s, "");
      const at = { file, line, column, subject, chain: [] };
      if (matchesIfEnabled) {
        return {
          ...at,
          message: `Only a variable's default keeps \`${subject}\` from reading ${listNames(matchesIfEnabled)}. If the environment switches it on, \`${layer.name}\` will not wait for that layer, nor be planned when its outputs change.`,
          fix: `If it is ever switched on, name the layer: ${setting}. Otherwise list it under \`not-needs\`, or set the variable in a var file.`,
        };
      }
      return {
        ...at,
        message: `\`${subject}\` reads a state that matches ${first ? `several layers: ${listNames(matches)}` : "no layer of this repository"}. \`${layer.name}\` will not wait for that state's layer, nor be planned when its outputs change.`,
        fix: first
          ? `Name the one that is meant: ${setting}, or another of them.`
          : `If its layer is in this repository, name it: ${setting}. Otherwise silence this with \`# layergate:ignore unresolved-upstream\`.`,
      };
    }),
};
