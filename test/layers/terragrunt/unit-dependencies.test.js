import { expect, test } from "vitest";
import { analysed, dependency, INCLUDE, REMOTE, units } from "./support.js";

const withApp = (text, more = {}) =>
  analysed({ ...units("dev/vpc", "prod/vpc"), "dev/app/terragrunt.hcl": REMOTE + text, ...more });

test.each([
  ["dependency.vpc.outputs.id", ["id"]],
  ['[dependency.vpc.outputs["b"], try(dependency["vpc"].outputs.a[0], "")]', ["a", "b"]],
  ['lookup(dependency.vpc.outputs, "id", "")', ["id"]],
  ["dependency.vpc.outputs", "all"],
  ["dependency.vpc.outputs[local.name]", "all"],
  ["dependency[local.name].outputs.id", ["id"]],
  ["[for each in dependency : each.outputs.id]", "all"],
  ["local.dependency", "unknown"],
  ['"dependency.vpc.outputs.id"', "unknown"],
])("a unit whose input is %s reads %j", (value, outputs) => {
  const { layer } = withApp(`${dependency("vpc", '"../vpc"')}inputs = { x = ${value} }`);

  expect(layer("dev/app").needs).toMatchObject([
    {
      layer: "dev/vpc",
      outputs,
      reasons: [{ kind: "dependency", via: "vpc", file: "dev/app/terragrunt.hcl", line: 4 }],
    },
  ]);
});

test("outputs that an included file or a generate block reads count, also beside a plain order", () => {
  const { layer } = withApp(`${INCLUDE}${dependency("vpc", '"../vpc"')}dependencies {\n  paths = ["../vpc"]\n}`, {
    "root.hcl": 'generate "p" {\n  path = "p.tf"\n  contents = "# ${dependency.vpc.outputs.host}"\n}',
  });

  expect(layer("dev/app").needs[0].outputs).toEqual(["host"]);
});

test("a dependency of a config that is only read is an edge when its outputs are used", () => {
  const { layer } = withApp(
    `locals {\n  common = read_terragrunt_config("../common.hcl")\n}
inputs = { id = local.common.dependency.vpc.outputs.id }`,
    { "dev/common.hcl": dependency("vpc", '"./vpc"') + dependency("unused", '"../prod/vpc"') },
  );

  expect(layer("dev/app").needs).toMatchObject([{ layer: "dev/vpc", outputs: ["id"] }]);
});

test.each([
  ['"../${run_cmd("./which.sh")}"', "cannot be evaluated from the code alone"],
  ['"../../${get_env("STAGE")}/vpc"', "cannot be evaluated from the code alone"],
  ["local.missing", "cannot be evaluated from the code alone"],
  ['"../vcp"', "leads to dev/vcp, which has no terragrunt.hcl"],
  ['"../../../other"', "leads to ../other, which lies outside the repository"],
])("config_path = %s is named, and stops the unit until the config settles it", (path, cause) => {
  const open = withApp(dependency("vpc", path));
  const settled = withApp(dependency("vpc", path), { ".layergate.yml": "layers:\n  dev/app:\n    needs: [dev/vpc]" });

  expect(open.problems("dev/app")).toEqual([
    expect.stringContaining(`dev/app/terragrunt.hcl:5: \`config_path = ${path}\` ${cause}`),
  ]);
  expect(open.analysis.referencesOf(open.layer("dev/app"))).toMatchObject([{ via: "vpc", matches: [] }]);
  expect([settled.problems("dev/app"), settled.needs("dev/app")]).toEqual([[], ["dev/vpc"]]);
});

test("one unknown item of paths is named and spoils no other", () => {
  const { needs, problems } = withApp('dependencies {\n  paths = concat(["../vpc"], [run_cmd("./more.sh")])\n}');

  expect([needs("dev/app"), problems("dev/app")]).toEqual([["dev/vpc"], [expect.stringContaining("`paths = concat(")]]);
});

test("a path that rests on a default of get_env takes it and says so, whatever the environment holds", () => {
  const { needs, doubts, problems } = withApp(dependency("vpc", '"../../${get_env("PATH", "prod")}/vpc"'));

  expect([needs("dev/app"), problems("dev/app")]).toEqual([["prod/vpc"], []]);
  expect(doubts("dev/app")).toEqual([expect.stringContaining("Its default is assumed: prod/vpc.")]);
});

test("an unknown condition makes an edge of each branch", () => {
  const { needs, doubts } = withApp(
    `locals {\n  stage = get_env("LIVE") == "1" ? "prod" : "dev"\n}\n${dependency("vpc", '"../../${local.stage}/vpc"')}`,
  );

  expect([needs("dev/app"), doubts("dev/app").length]).toEqual([["dev/vpc", "prod/vpc"], 1]);
});

test("a dependency that may be enabled is an edge, and is named", () => {
  const { needs, doubts } = withApp(dependency("vpc", '"../vpc"', 'enabled = get_env("ON", "0") == "1"'));

  expect([needs("dev/app"), doubts("dev/app")]).toEqual([["dev/vpc"], [expect.stringContaining("counts as enabled")]]);
});

test.each([
  ['find_in_parent_folders("gone.hcl")', {}, "leads to no file"],
  ['run_cmd("./find.sh")', {}, "leads to no file"],
  ['"../mid.hcl"', { "dev/mid.hcl": INCLUDE, "root.hcl": "" }, "Terragrunt allows one level"],
])("an include of %s that may hide dependencies stops the unit", (path, more, cause) => {
  const { problems } = withApp(`include "x" {\n  path = ${path}\n}`, more);

  expect(problems("dev/app")).toEqual([expect.stringContaining(cause)]);
});

test("locals and configs that lead back to themselves end as unknown", () => {
  const { problems } = withApp(
    `locals {\n  a = local.b\n  b = read_terragrunt_config("../loop.hcl").locals.c\n}\n${dependency("vpc", "local.a")}`,
    { "dev/loop.hcl": 'locals {\n  c = read_terragrunt_config("app").locals.a\n}' },
  );

  expect(problems("dev/app")).toEqual([expect.stringContaining("cannot be evaluated")]);
});

test("units that depend on each other are a cycle", () => {
  const { analysis } = withApp(dependency("vpc", '"../vpc"'), {
    "dev/vpc/terragrunt.hcl": REMOTE + dependency("app", '"../app"'),
  });

  expect(analysis.cycles.map((cycle) => cycle.map(({ name }) => name).sort())).toEqual([["dev/app", "dev/vpc"]]);
});
