import { analyse } from "../../../src/analysis/analyse.ts";
import { loadConfig } from "../../../src/config/load.ts";
import { workTree } from "../../../src/repo/work-tree.ts";
import { tempDir } from "../../support/tools.js";

export const REMOTE = 'terraform {\n  source = "git::https://example.test/modules.git//any?ref=v1"\n}\n';
export const INCLUDE = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n';
export const ROOT = `remote_state {
  backend = "s3"
  config = {
    bucket = "states"
    key    = "\${path_relative_to_include()}/terraform.tfstate"
  }
}
`;

export const dependency = (name, path, more = "") => `dependency "${name}" {\n  config_path = ${path}\n  ${more}\n}\n`;
export const source = (path) => `terraform {\n  source = "${path}"\n}\n`;

/** Units with a remote source and nothing else. */
export const units = (...dirs) => Object.fromEntries(dirs.map((dir) => [`${dir}/terragrunt.hcl`, REMOTE]));

export function analysed(files) {
  const tree = workTree(tempDir(files));
  const analysis = analyse(tree, loadConfig(tree));
  const layer = (name) => analysis.layers.find((each) => each.name === name);
  const lines = (problems) => problems.map(({ file, line, message }) => `${file}:${line}: ${message}`);
  return {
    analysis,
    layer,
    names: analysis.layers.map(({ name }) => name).sort(),
    needs: (name) => layer(name).needs.map((need) => need.layer),
    problems: (name) => lines(layer(name).problems),
    doubts: (name) => lines(analysis.unevaluatedIn(layer(name))),
  };
}
