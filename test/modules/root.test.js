import { expect, test } from "vitest";
import { analyse } from "../../src/analysis/analyse.js";
import { DEFAULTS } from "../../src/config/defaults.js";
import { moduleValues } from "../../src/modules/evaluation/module-values.js";
import { MAX_MODULE_DEPTH, MAX_MODULE_INSTANCES } from "../../src/modules/module-loader.js";
import { analysed, s3, treeOf } from "../support/analysis.js";
import { tempDir } from "../support/tools.js";

const call = (source, name = "m") => `module "${name}" { source = "${source}" }\n`;
const addressesIn = (root) => root.nodes().map(({ address }) => address);
const messagesOf = (files) => analysed(files).problems.map(({ file, line, message }) => `${file}:${line} ${message}`);

function firstRoot(files) {
  const analysis = analysed(files);
  return analysis.rootOf(analysis.layers[0]);
}

test("override files are merged last, in name order", () => {
  const { top } = firstRoot({
    "a_override.tf": 'resource "t" "n" { x = "a" }',
    "main.tf": 'resource "t" "n" {\nx = "main"\ny = "main"\n}',
    "override.tf.json": '{"resource": {"t": {"n": {"x": "last"}}}}',
  });
  const block = top.module.resources.get("t.n");
  expect(["x", "y"].map((name) => moduleValues(top).argument(block, name))).toEqual(["last", "main"]);
});

test("a .tofu file chooses tofu and replaces its .tf twin, unless the config names Terraform", () => {
  const files = {
    "a.tf": 'resource "t" "tf" {}',
    "a.tofu": 'resource "t" "tofu" {}',
    "b.tf": 'resource "t" "both" {}',
  };
  expect(analysed(files).layers[0].settings.engine).toBe("tofu");
  expect(addressesIn(firstRoot(files))).toEqual(["t.tofu", "t.both"]);
  expect(addressesIn(firstRoot({ ...files, ".layergate.yml": "engine: terraform" }))).toEqual(["t.tf", "t.both"]);
});

test("moved, import, removed, check and ephemeral blocks are read, and editors' leftovers are not", () => {
  const root = firstRoot({
    "main.tf": `
      moved {
        from = t.old
        to   = t.new["a"]
      }
      import {
        for_each = {}
        to       = t.new[each.key]
        id       = provider::p::id(each.value)
      }
      removed { from = module.gone }
      check "up" {
        data "http" "site" {}
      }
      ephemeral "t" "token" {}`,
    ".#main.tf": "broken {",
    "main.tf~": "broken {",
  });
  expect(root.problems).toEqual([]);
  expect(addressesIn(root)).toEqual(["data.http.site", "ephemeral.t.token"]);
});

test("a module that many roots call is loaded once, and a file that two commits share is parsed once", () => {
  const files = { "a/main.tf": call("../m"), "b/main.tf": call("../m"), "m/main.tf": 'resource "t" "n" {}' };
  const calleesIn = ({ layers, rootOf }) => layers.map((layer) => rootOf(layer).top.child("m").module);
  const [[first, second], [later]] = [analysed(files), analysed({ ...files, "b/more.tf": "" })].map(calleesIn);
  expect(second).toBe(first);
  expect(later.resources.get("t.n")).toBe(first.resources.get("t.n"));
});

const INSTALLED = {
  "modules/modules.json": JSON.stringify({
    Modules: [
      { Key: "far", Dir: ".terraform/modules/far/modules/x" },
      { Key: "far.inner", Dir: ".terraform/modules/far/modules/y" },
    ],
  }),
  "modules/far/modules/x/main.tf": call("../y", "inner"),
  "modules/far/modules/y/main.tf": 'resource "t" "n" {}',
};

test("a remote module stands for itself before init, and is read from .terraform/modules after it", () => {
  const main = { "app/main.tf": call("x/y/z//modules/x", "far") };
  const installed = Object.entries(INSTALLED).map(([path, text]) => [`app/.terraform/${path}`, text]);
  expect(addressesIn(firstRoot(main))).toEqual(["module.far"]);
  expect(addressesIn(firstRoot({ ...main, ...Object.fromEntries(installed) }))).toEqual([
    "module.far.module.inner.t.n",
  ]);
});

test("after init a root is read with its data directory and the variables of its environment", () => {
  const variables = 'variable "a" { default = 1 }\nvariable "b" { type = list(string) }\nvariable "c" {}\n';
  const files = { "main.tf": variables + call("x/y/z", "far"), "terraform.tfvars": 'c = "file"' };
  const analysis = analyse(treeOf(files), DEFAULTS);
  const env = { TF_VAR_a: "[env]", TF_VAR_b: '["x"]', TF_VAR_c: "env" };
  const root = analysis.rootAfterInit(analysis.layers[0], tempDir(INSTALLED), env);
  expect(addressesIn(root)).toEqual(["module.far.module.inner.t.n"]);
  expect(["a", "b", "c"].map((name) => moduleValues(root.top).variable(name))).toEqual(["[env]", ["x"], "file"]);
});

test.each([
  ["behind a root", { "main.tf": call("./a"), "a/main.tf": call("../b"), "b/main.tf": call("../a") }],
  ["with no root", { "a/main.tf": call("../b"), "b/main.tf": call("../a") }],
  ["through the root", { "a/main.tf": s3("a") + call("../b"), "b/main.tf": call("../a") }],
])("a module cycle %s ends with a message", (_, files) => {
  expect(messagesOf(files)).toEqual([
    "b/main.tf:1 These modules call each other without end: a -> b -> a. Remove one of the calls.",
  ]);
});

test.each([
  ["is missing", "./none", {}],
  ["lies outside", "../../outside", {}],
  ["is a link that loops", "./loop", { "app/loop": { link: "loop" } }],
])("a module source that %s is named", (_, source, more) => {
  expect(messagesOf({ "app/main.tf": call(source), ...more })).toEqual([
    expect.stringContaining(`app/main.tf:1 The module source "${source}" is missing`),
  ]);
});

function chain(depth, calls) {
  const module = (n) => calls.map((name) => call(`../m${n + 1}`, name)).join("");
  const modules = Array.from({ length: depth }, (_, n) => [`modules/m${n}/main.tf`, module(n)]);
  return { "main.tf": call("./modules/m0"), ...Object.fromEntries(modules), [`modules/m${depth}/main.tf`]: "" };
}

test("modules that double at each of 60 levels are refused without being expanded", () => {
  const analysis = analysed(chain(60, ["a", "b"]));
  expect(analysis.problems[0].message).toContain(`limit of ${MAX_MODULE_INSTANCES} instances`);
  expect(analysis.rootOf(analysis.layers[0]).instances()).toHaveLength(1);
});

test("modules that are nested past the limit are refused", () => {
  expect(messagesOf(chain(3000, ["a"]))).toEqual([
    expect.stringContaining(`deeper than the limit of ${MAX_MODULE_DEPTH}`),
  ]);
});
