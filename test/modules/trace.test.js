import { expect, test } from "vitest";
import { dependenciesOf } from "../../src/modules/dependency-graph.js";
import { scopeOf } from "../../src/modules/expression-scope.js";
import { providerOf } from "../../src/modules/instance.js";
import { nameOf } from "../../src/modules/selection.js";
import { readsOf } from "../../src/modules/trace.js";
import { analysed, layerNamed, output } from "../support/analysis.js";

const RESOURCES = 'resource "t" "a" {}\nresource "t" "b" {}\nresource "t" "many" { for_each = toset(["k"]) }\n';
const CHILD = `variable "given" {}\nresource "t" "inner" {}\n${output("passed", "var.given")}${output("made", "t.inner.id")}`;

function rootOf(files) {
  const analysis = analysed(files);
  expect(analysis.problems).toEqual([]);
  return analysis.rootOf(layerNamed(analysis, "."));
}

function sourcesOf(code, more = "") {
  const { top } = rootOf({ "main.tf": `${RESOURCES}locals {\nresult = ${code}\n}\n${more}`, "child/main.tf": CHILD });
  const result = top.module.locals.get("result");
  const reads = readsOf(result.value, scopeOf(top, result));
  return [
    ...new Set(reads.map(({ node, selection }) => [node.address, nameOf(selection[0])].filter(Boolean).join(" "))),
  ];
}

const call = (given, more = "") => `module "m" {\nsource = "./child"\ngiven = ${given}\n${more}\n}\n`;

test.each([
  ["local.o.x", "locals { o = { x = t.a.id, y = t.b.id } }", ["t.a id"]],
  ["local.whole.host", "locals { whole = t.a }", ["t.a host"]],
  ["merge({ x = t.a.id }, { x = t.b.id }).x", "", ["t.b id"]],
  ['lookup({ x = t.a.id, y = t.b.id }, "y", "")', "", ["t.b id"]],
  ["[for item in [t.a] : item.host]", "", ["t.a host"]],
  ["[for t in [{ a = 1 }] : t.a]", "", []],
  ["values(t.many)[*].arn", "", ["t.many arn"]],
  ["keys(t.many)", "", []],
  ["module.m.passed", call('"fixed"'), []],
  ["module.m.passed.x", call("{ x = t.a.id, y = t.b.id }"), ["t.a id"]],
  ["module.m.made", call("t.a.id"), ["module.m.t.inner id"]],
  ['module.m["k"].passed', call("each.value", "for_each = { k = t.b.id }"), ["t.b id"]],
  ["module.far.host", 'module "far" { source = "x/y/z" }', ["module.far host"]],
])("%s is followed to what it is taken from (%#)", (code, more, sources) => {
  expect(sourcesOf(code, more)).toEqual(sources);
});

test("a diamond of locals 200 deep is followed once, not along every path", () => {
  const levels = Array.from(
    { length: 200 },
    (_, n) => `v${n + 1} = { a = local.v${n}.a, b = [local.v${n}.b, local.v${n}.a] }`,
  );
  expect(sourcesOf("local.v200.b", `locals {\nv0 = { a = t.a.id, b = 1 }\n${levels.join("\n")}\n}`)).toContain(
    "t.a id",
  );
});

test("a resource's provider is found through aliases, providers maps, inheritance and local names", () => {
  const root = rootOf({
    "main.tf": `
      provider "aws" {}
      provider "aws" {
        alias    = "each"
        for_each = toset(["a"])
      }
      provider "aws" { alias = "west" }
      resource "aws_x" "keyed" { provider = aws.each["a"] }
      module "inherits" { source = "./child" }
      module "mapped" {
        source    = "./child"
        providers = { amazon = aws.west }
      }`,
    "child/main.tf": `
      terraform {
        required_providers { amazon = { source = "hashicorp/aws" } }
      }
      resource "aws_x" "r" { provider = amazon }
      module "deep" { source = "./deep" }`,
    "child/deep/main.tf":
      'provider "aws" {}\nresource "aws_x" "r" {}\nprovider "vault" { address = "a" }\ndata "vault_x" "d" {}',
  });
  expect(Object.fromEntries(root.nodes().map((node) => [node.address, providerOf(node).address]))).toMatchObject({
    "aws_x.keyed": "provider.aws.each",
    "module.inherits.aws_x.r": "provider.aws",
    "module.mapped.aws_x.r": "provider.aws.west",
    "module.mapped.module.deep.aws_x.r": "provider.aws.west",
    "module.mapped.module.deep.data.vault_x.d": "module.mapped.module.deep.provider.vault",
  });
});

test("dependencies come from arguments, dynamic blocks, the module call and the provider", () => {
  const root = rootOf({
    "main.tf": `${RESOURCES}provider "p" { host = t.a.id }\n${call("t.b.id", "depends_on = [t.many]")}`,
    "child/main.tf": 'variable "given" {}\nresource "p_x" "r" {\ndynamic "d" {\nfor_each = var.given\ncontent {}\n}\n}',
  });
  const found = dependenciesOf(root.nodes().find(({ type }) => type === "p_x"));
  expect([...found].map(({ address }) => address).sort()).toEqual(["t.a", "t.b", "t.many"]);
});
