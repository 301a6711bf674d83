import { expect, test } from "vitest";
import { DEFAULTS } from "../../../src/config/defaults.js";
import { scopeForAction } from "../../../src/rollout/scope/commit-layers.js";
import { analysed } from "../../support/analysis.js";

const backend = (type, settings) => `terraform {\n backend "${type}" {\n ${settings}\n }\n}`;

test.for([
  ["no backend keeps the state in the checkout", "", true],
  ["so does a relative path", backend("local", 'path = "../states/zone.tfstate"'), true],
  ["a path outside the checkout does not", backend("local", 'path = "/states/zone.tfstate"'), undefined],
  ["nor does a remote backend", backend("s3", 'bucket = "states"\n key = "zone"'), undefined],
])("%s", ([, block, stateInCheckout]) => {
  const { layers } = analysed({ "zone/main.tf": `${block}\nresource "terraform_data" "zone" {}\n` });

  const scoped = scopeForAction(layers, { config: DEFAULTS, workspace: "/workspace" });

  expect(scoped.map((layer) => layer.stateInCheckout)).toEqual([stateInCheckout]);
});
