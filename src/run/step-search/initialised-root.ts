import { join } from "node:path";
import type { Analysis } from "../../analysis/analyse.js";
import type { Engine } from "../../engine/engine.js";
import type { Layer } from "../../layers/layer.js";
import { DATA_DIR } from "../../modules/installed.js";
import { ModuleLoader } from "../../modules/module-loader.js";
import { loadRoot, type Root } from "../../modules/root.js";
import { mountedTree } from "../../repo/mounted-tree.js";
import { joinPath, pathIn } from "../../repo/paths.js";
import { workTree } from "../../repo/work-tree.js";

/** Terragrunt's copy of a source, and the module's directory within it. */
const UNIT_COPY = /^(.*\/\.terragrunt-cache\/[^/]+\/[^/]+)\/?(.*)$/;

/** The root with what `init` downloads: remote modules, and a Terragrunt unit's remote source. */
export function initialisedRoot(analysis: Analysis, layer: Layer, engine: Engine, workDir: string): Root {
  const env = engine.environment();
  const root = analysis.rootAfterInit(layer, env.TF_DATA_DIR ?? join(workDir, DATA_DIR), env);
  const [, copy, within = ""] = (analysis.outputsAreKnown(layer) ? undefined : UNIT_COPY.exec(workDir)) ?? [];
  if (!copy) return root;
  const mountPoint = pathIn(layer.dir, ".terragrunt-cache");
  const loader = new ModuleLoader(mountedTree(analysis.tree, mountPoint, workTree(copy)), engine.name === "tofu");
  const { workspace, variable } = root.top.setup;
  return loadRoot(loader, { dir: joinPath(mountPoint, within), workspace, variable });
}
