// The plan rules without an engine. Plans, states and errors are cut down from what the engines print.
import { analyse } from "../../../src/analysis/analyse.js";
import { loadConfig } from "../../../src/config/load.js";
import { planSchema } from "../../../src/plan/plan-json.js";
import { stateFileSchema } from "../../../src/plan/state-file.js";
import { workTree } from "../../../src/repo/work-tree.js";
import { boundariesWithState } from "../../../src/stages/boundaries/from-engine.js";
import { stateObjectsIn } from "../../../src/stages/plans/state-objects.js";
import { tempDir } from "../../support/tools.js";

function layerOf(files) {
  const tree = workTree(tempDir(typeof files === "string" ? { "main.tf": files } : files));
  const graph = analyse(tree, loadConfig(tree));
  const [layer] = graph.layers;
  return { graph, layer, config: graph.config, root: graph.rootOf(layer) };
}

/** `state` maps each address to the addresses that it depends on. `base` is the merge base's files. */
export function subjectOf(files, { state = {}, base, env = {} } = {}) {
  const resources = Object.entries(state).map(([address, dependencies]) => {
    const [type, name] = address.split(".");
    const provider = `provider["registry.terraform.io/hashicorp/${type.split("_")[0]}"]`;
    return { mode: "managed", type, name, provider, instances: [{ dependencies }] };
  });
  const stored = stateObjectsIn(stateFileSchema.parse({ version: 4, resources }));
  const subject = layerOf(files);
  return {
    ...subject,
    stored,
    env,
    former: base && layerOf(base),
    boundaries: boundariesWithState(subject.root, stored),
  };
}

/** From each address's change. */
export function planOf(changes, variables = {}) {
  const resources = Object.entries(changes).map(([address, change]) => {
    const [, type, name, key] = /^(\w+)\.(\w+)(?:\[(.*)\])?$/.exec(address);
    return { address, mode: "managed", type, name, index: key && JSON.parse(key), change: { after: {}, ...change } };
  });
  return planSchema.parse({
    format_version: "1.2",
    terraform_version: "1.15.5",
    resource_changes: resources,
    variables,
  });
}

export function errorOf(summary, detail = "", { line, column = 3, address } = {}) {
  const start = { line, column };
  return { severity: "error", summary, detail, address, range: line && { filename: "main.tf", start, end: start } };
}
