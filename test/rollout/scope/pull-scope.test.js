import { expect, test } from "vitest";
import { analyse } from "../../../src/analysis/analyse.js";
import { DEFAULTS } from "../../../src/config/defaults.js";
import { loadConfig } from "../../../src/config/load.js";
import { workTree } from "../../../src/repo/work-tree.js";
import { emptyLedger, newRollout } from "../../../src/rollout/records/ledger.js";
import { comparePull, pullLayers } from "../../../src/rollout/scope/pull-scope.js";
import { gateOf } from "../../../src/rollout/status/gate.js";
import { tempDir } from "../../support/tools.js";

const state = (key) => `bucket = "states"\n key = "${key}"\n region = "eu-west-1"`;

function root(dir, { key = dir, reads = [], extra = "" } = {}) {
  const blocks = reads.map(
    (name) => `data "terraform_remote_state" "${name}" {\n backend = "s3"\n config = {\n ${state(name)}\n }\n}
output "${name}" {\n value = data.terraform_remote_state.${name}.outputs.id\n}`,
  );
  const backend = `terraform {\n backend "s3" {\n ${key ? state(key) : ""}\n }\n}`;
  return { [`${dir}/main.tf`]: [backend, 'output "id" {\n value = 1\n}', ...blocks, extra].join("\n") };
}

const EDIT = { extra: 'resource "terraform_data" "new" {}' };
const BASE = { ...root("zone"), ...root("mesh", { reads: ["zone"] }), ...root("logs") };

function scopeOf(changes, { base = BASE, latest = base, policy = {} } = {}) {
  const config = { ...DEFAULTS, policy };
  const code = (commit, files) => {
    const tree = workTree(tempDir(files));
    return { commit, layers: analyse(tree, loadConfig(tree)).layers };
  };
  const versions = {
    head: code("head", { ...base, ...changes }),
    base: code("base", base),
    latest: code("latest", latest),
  };
  const comparison = comparePull({ ...versions, sources: [] }, { config, workspace: "/workspace" }, emptyLedger(), 1);
  const layers = pullLayers(comparison, {});
  return Object.fromEntries(layers.map((layer) => [layer.name, layer]));
}

test("the scope is what changed and all that reads it", () => {
  expect(Object.keys(scopeOf(root("zone", EDIT)))).toEqual(["zone", "mesh"]);
  expect(Object.keys(scopeOf(root("mesh", { reads: ["zone"], ...EDIT })))).toEqual(["mesh"]);
  expect(scopeOf({ "zone/README.md": "Words" })).toEqual({});
});

test("a moved directory is no change, and keeps the stricter policy of its old name", () => {
  expect(scopeOf({ logs: null, ...root("audit/logs", { key: "logs" }) })).toEqual({});

  const policy = { logs: { approvals: 2, apply: "after-merge" }, "audit/*": { approvals: 0 } };
  const scope = scopeOf({ logs: null, ...root("audit/logs", { key: "logs", ...EDIT }) }, { policy });

  expect(scope).toEqual({ "audit/logs": expect.objectContaining({ approvals: 2, apply: "after-merge" }) });
});

test("naming a directory's variants destroys nothing, and leaves a state behind only where one was known", () => {
  const config = { ".layergate.yml": "layers:\n  app: { workspaces: [dev, prod] }" };
  const unnamed = root("app", { extra: "locals {\n env = terraform.workspace\n}" });

  expect(Object.keys(scopeOf(config, { base: unnamed }))).toEqual(["app:dev", "app:prod"]);
  expect(scopeOf(config, { base: root("app") }).app).toMatchObject({ kind: "removed", leftBehind: true });
});

test("a new state key leaves the old state behind, and so may a move when the address is not known", () => {
  expect(scopeOf(root("logs", { key: "audit" }))["logs@old"]).toMatchObject({ kind: "removed", leftBehind: true });

  const moved = scopeOf({ dns: null, ...root("names", { key: "", ...EDIT }) }, { base: root("dns", { key: "" }) });
  expect(moved.dns.leftBehind).toBe(true);
});

test("a layer that does not parse has a fault, and has not left its state", () => {
  const scope = scopeOf({ "logs/main.tf": "terraform {" });

  expect(scope).toEqual({ logs: expect.objectContaining({ fault: expect.stringContaining("logs/main.tf:1") }) });
});

test("a removed layer that an unchanged one still reads cannot be destroyed", () => {
  expect(scopeOf({ zone: null }).zone.fault).toContain("mesh still reads");
  expect(scopeOf({ zone: null, mesh: null }).zone.fault).toBeUndefined();
});

test("a layer is stale when the default branch has changed it, unless to the same", () => {
  const staleWith = (onDefaultBranch) =>
    scopeOf(root("logs", EDIT), { latest: { ...BASE, ...onDefaultBranch } }).logs.stale;

  expect(staleWith({ "logs/more.tf": 'resource "terraform_data" "more" {}' })).toBe(true);
  expect(staleWith({ logs: null })).toBe(true);
  expect(staleWith(root("logs", EDIT))).toBeUndefined();
  expect(staleWith(root("zone", EDIT))).toBeUndefined();
});

test.for([
  ["before-merge", "pending"],
  ["after-merge", "success"],
  ["never", "success"],
])("waiting for the state of an unaffected layer with apply: %s is %s", ([apply, expected]) => {
  const { mesh } = scopeOf(root("mesh", { reads: ["zone"], ...EDIT }), { policy: { zone: { apply } } });
  const basis = { digest: mesh.digest, inputs: {}, serial: 0 };
  const progress = { [mesh.state]: { basis, outcome: { kind: "no-upstream-state", upstream: "zone" } } };
  const scope = { gate: "earlier", blockers: [], layers: [mesh] };

  expect(gateOf({ owner: 1, scope, rollout: { ...newRollout("head"), progress }, states: {} }).state).toBe(expected);
});
