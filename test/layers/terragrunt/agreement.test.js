// The same repository is read by Layergate and by the real Terragrunt.
import { join } from "node:path";
import { expect } from "vitest";
import { analyse } from "../../../src/analysis/analyse.ts";
import { DEFAULTS } from "../../../src/config/defaults.ts";
import { toPlain } from "../../../src/modules/evaluation/value.ts";
import { workTree } from "../../../src/repo/work-tree.ts";
import { cleanEnv, run, tempDir, testWith } from "../../support/tools.js";
import { dependency, INCLUDE, REMOTE, ROOT, units } from "./support.js";

const include = (label, more = "") =>
  `include "${label}" {\n  path = "\${get_repo_root()}/_shared/${label}.hcl"\n  ${more}\n}\n`;

async function readByBoth(files, args, cwd = ".") {
  const [dir, env] = [tempDir(files), cleanEnv("terragrunt", "terraform")];
  await run("git", ["init", "--quiet"], { cwd: dir, env });
  const { stdout, stderr } = await run("terragrunt", [...args, "--json"], { cwd: join(dir, cwd), env });
  expect(stderr).not.toContain("ERROR");
  return { theirs: JSON.parse(stdout), ours: analyse(workTree(dir), DEFAULTS) };
}

testWith("terragrunt", "terraform")("the graph is Terragrunt's own", async () => {
  const unit = (name, text) => ({ [`live/dev/${name}/terragrunt.hcl`]: REMOTE + text });
  const files = {
    ...units("live/dev/vpc", "live/dev/dns", "live/dev/db", "live/global/iam"),
    "live/dev/env.hcl":
      "locals {\n  name = basename(get_terragrunt_dir())\n  caller = get_original_terragrunt_dir()\n}",
    "live/dev/order.yaml": "after: [vpc, db]",
    "_shared/net.hcl": `locals {\n  next = "dns"\n}\n${dependency("net", '"../vpc"')}dependencies {\n  paths = ["../db"]\n}`,
    "_shared/iam.hcl": dependency("iam", '"${get_parent_terragrunt_dir()}/../live/global/iam"'),
    "_shared/other.hcl": dependency("net", '"../dns"'),
    ...unit("several", include("net") + include("iam")),
    ...unit("later-wins", include("net") + include("other")),
    ...unit("own-wins", include("other") + dependency("net", '"../db"')),
    ...unit("deep-wins", include("other", 'merge_strategy = "deep"') + dependency("net", '"../db"')),
    ...unit(
      "deep-disabled",
      include("other", 'merge_strategy = "deep"') + dependency("net", '"../dns"', "enabled = false"),
    ),
    ...unit("disabled", include("other") + dependency("net", '"../dns"', "enabled = false")),
    ...unit("deep", `${include("net", 'merge_strategy = "deep"')}dependencies {\n  paths = ["../dns"]\n}`),
    ...unit(
      "unmerged",
      include("net", 'merge_strategy = "no_merge"\n  expose = true') +
        dependency("x", '"../${include.net.locals.next}"'),
    ),
    ...unit(
      "read",
      `locals {\n  env = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals\n}
${dependency("a", '"${get_repo_root()}/live/${local.env.name}/vpc"')}${dependency("b", '"${local.env.caller}/../db/terragrunt.hcl"')}`,
    ),
    ...unit(
      "yaml",
      'dependencies {\n  paths = [for name in yamldecode(file("../order.yaml")).after : "../${name}"]\n}',
    ),
    ...unit(
      "regex",
      dependency("x", '"../../${regex(".*/live/(?P<env>.*?)/(?P<unit>.*)", get_terragrunt_dir()).env}/dns"'),
    ),
    ...unit("upward", dependency("x", '"${get_path_to_repo_root()}/live/global/iam"')),
    ...unit("vpc/child", dependency("x", 'find_in_parent_folders("vpc")')),
    ...unit("fallback", dependency("x", 'try(file("missing.txt"), find_in_parent_folders("missing.hcl", "../db"))')),
    ...unit(
      "flag",
      `feature "on" {\n  default = false\n}\n${dependency("x", '"../db"', "enabled = feature.on.value")}`,
    ),
  };

  const { theirs, ours } = await readByBoth(files, ["find", "--dependencies"]);

  const dirsOf = (paths = []) => [...new Set(paths.map((path) => path.replace("/terragrunt.hcl", "")))].sort();
  expect(Object.fromEntries(ours.layers.map(({ name, needs }) => [name, needs.map(({ layer }) => layer)]))).toEqual(
    Object.fromEntries(theirs.map(({ path, dependencies }) => [path, dirsOf(dependencies)])),
  );
  expect(ours.layers.flatMap(({ needs }) => needs).length).toBeGreaterThan(15);
  expect(ours.layers.flatMap((layer) => [...layer.problems, ...ours.unevaluatedIn(layer)])).toEqual([]);
});

testWith("terragrunt", "terraform")("inputs and the state's key are what Terragrunt renders", async () => {
  const files = {
    "root.hcl": `${ROOT}inputs = { from = path_relative_from_include(), note = file("note.txt"), tags = { a = 1 } }`,
    "note.txt": "beside the included file",
    "_shared/deep.hcl": 'inputs = { list = ["shared"], tags = { b = 2, c = 2 }, kept = "shared" }',
    "live/common.tfvars": 'zone = "north"',
    "live/app/terragrunt.hcl": `${INCLUDE}${include("deep", 'merge_strategy = "deep"\n  expose = true')}${REMOTE}
inputs = {
  list     = ["own"]
  tags     = { c = 3 }
  exposed  = include.deep.inputs.kept
  labelled = path_relative_to_include("deep")
  place    = [get_path_from_repo_root(), get_path_to_repo_root()]
  zone     = jsondecode(read_tfvars_file("../common.tfvars")).zone
  absent   = read_terragrunt_config("none.hcl", { locals = { x = 1 } }).locals.x
}`,
  };

  const { theirs, ours } = await readByBoth(files, ["render"], "live/app");

  const [layer] = ours.layers;
  const { variable } = ours.rootOf(layer).top.setup;
  const names = Object.keys(theirs.inputs);
  expect(names).toHaveLength(10);
  expect(Object.fromEntries(names.map((name) => [name, toPlain(variable(name))]))).toEqual(theirs.inputs);
  expect(layer.state.id).toBe(`s3:states/${theirs.remote_state.config.key}`);
});
