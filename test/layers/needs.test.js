import { expect, test } from "vitest";
import { moduleValues } from "../../src/modules/evaluation/module-values.js";
import { analysed, edgesOf, layerNamed, output, readS3, s3 } from "../support/analysis.js";

const withConfig = (files, layers) => ({ ...files, ".layergate.yml": `layers:\n${layers}` });
const unresolvedIn = (files, name) => {
  const analysis = analysed(files);
  return analysis.referencesOf(layerNamed(analysis, name)).filter(({ matches }) => matches.length !== 1);
};
const TWO = { "a/main.tf": s3("a"), "b/main.tf": s3("b") + output("name") };

test("layers come upstreams first, and those of a cycle stand together", () => {
  const reads = { a: ["d"], b: ["c", "e"], c: ["b"], d: ["b"], e: [] };
  const files = Object.entries(reads).map(([name, keys]) => [
    `${name}/main.tf`,
    s3(name) + keys.map((key) => readS3(key, key)).join(""),
  ]);
  const { layers, cycles } = analysed(Object.fromEntries(files));
  expect(layers.map(({ name }) => name)).toEqual(["e", "b", "c", "d", "a"]);
  expect(cycles.map((cycle) => cycle.map(({ name }) => name))).toEqual([["b", "c"]]);
});

test("a layer that reads its own state needs nothing", () => {
  const files = { "main.tf": s3("a") + readS3("own", "a") };
  expect([edgesOf(files), unresolvedIn(files, ".")]).toEqual([{}, []]);
});

test("needs adds an edge with no known outputs, and says which line did", () => {
  const { needs } = layerNamed(analysed(withConfig(TWO, "  a:\n    needs:\n      - ./b")), "a");
  expect(needs).toMatchObject([
    { layer: "b", outputs: "unknown", reasons: [{ kind: "config", via: "needs", file: ".layergate.yml", line: 4 }] },
  ]);
});

test("needs means the same variant where both have it, and else all", () => {
  const config = "  a: { workspaces: [dev, qa], needs: [b] }\n  b: { workspaces: [dev, prod] }";
  expect(edgesOf(withConfig(TWO, config))).toEqual({ "a:dev": ["b:dev"], "a:qa": ["b:dev", "b:prod"] });
});

test("later entries add to the needs of earlier ones, and a glob never makes a layer need itself", () => {
  const files = withConfig({ ...TWO, "c/main.tf": "" }, '  "*": { needs: [c] }\n  a: { needs: [b] }');
  expect(edgesOf(files)).toEqual({ a: ["b", "c"], b: ["c"] });
});

test("not-needs cuts an inferred edge, and so a cycle", () => {
  const files = { "a/main.tf": s3("a") + readS3("b", "b"), "b/main.tf": s3("b") + readS3("a", "a") };
  const cut = withConfig(files, "  a: { not-needs: [b] }");
  expect([edgesOf(cut), analysed(cut).cycles, unresolvedIn(cut, "a")]).toEqual([{ b: ["a"] }, [], []]);
});

test("a reference that fits several layers makes no edge until needs settles it", () => {
  const files = {
    "dev/main.tf": s3("dev/net"),
    "prod/main.tf": s3("prod/net"),
    "app/main.tf": `variable "env" {}\n${s3("app")}${readS3("net", "${var.env}/net")}`,
  };
  expect([edgesOf(files), unresolvedIn(files, "app")]).toMatchObject([{}, [{ matches: ["dev", "prod"] }]]);
  const settled = withConfig(files, "  app: { needs: [prod] }");
  expect([edgesOf(settled), unresolvedIn(settled, "app")]).toEqual([{ app: ["prod"] }, []]);
});

test.each([
  ["a data source", readS3("b", "b", "count = var.on ? 1 : 0")],
  ["a module", 'module "m" {\nsource = "../modules/m"\ncount = var.on ? 1 : 0\n}'],
])("%s that only a default switches off makes no edge, and a note until that is settled", (_, code) => {
  const files = {
    ...TWO,
    "a/more.tf": `variable "on" { default = false }\n${code}`,
    "modules/m/m.tf": readS3("b", "b"),
  };
  const outcome = (all) => [
    edgesOf(all),
    analysed(all)
      .findings()
      .map(({ message }) => message),
  ];
  expect(outcome(files)).toEqual([{}, [expect.stringMatching(/Only a variable's default keeps .* from reading `b`/)]]);
  expect(outcome({ ...files, "a/terraform.tfvars": "on = false" })).toEqual([{}, []]);
  expect(outcome({ ...files, "a/terraform.tfvars": "on = true" })).toEqual([{ a: ["b"] }, []]);
  expect(outcome(withConfig(files, "  a: { not-needs: [b] }"))).toEqual([{}, []]);
  expect(outcome(withConfig(files, "  a: { needs: [b] }"))).toEqual([{ a: ["b"] }, []]);
});

test("inputs imply needs, on the outputs that they name and the reader's variant", () => {
  const config = `  "*": { workspaces: [dev] }
  a:
    inputs: { var.name: b.name, file.KUBECONFIG: b.config }`;
  const analysis = analysed(withConfig({ ...TWO, "a/v.tf": 'variable "name" { default = "x" }' }, config));
  const layer = layerNamed(analysis, "a:dev");
  expect(layer.needs).toMatchObject([{ layer: "b:dev", outputs: ["config", "name"] }]);
  expect(layer.settings.inputs).toEqual([
    { kind: "var", name: "name", layer: "b:dev", output: "name" },
    { kind: "file", name: "KUBECONFIG", layer: "b:dev", output: "config" },
  ]);
  expect(moduleValues(analysis.rootOf(layer).top).variable("name")).not.toBe("x");
});

test.each([
  ["  a: { needs: [bb] }", 'There is no layer "bb". Did you mean "b"?'],
  ["  a: { not-needs: [bb] }", 'There is no layer "bb".'],
  ["  a: { inputs: { var.x: bb.name } }", 'There is no layer "bb".'],
  ["  a: { inputs: { var.x: b.name } }\n  b: { workspaces: [x, y] }", '"b" means b:x and b:y. Name one.'],
])("%j keeps the layer from being planned", (config, message) => {
  expect(layerNamed(analysed(withConfig(TWO, config)), "a").problems).toEqual([
    { file: ".layergate.yml", line: 2, message: expect.stringContaining(message) },
  ]);
});
