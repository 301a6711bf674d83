import { CONFIG_FILE } from "../config/defaults.js";
import type { Config, LayerEntry } from "../config/schema.js";
import { inEnvironment } from "../modules/environment-variables.js";
import { unknown, type Value } from "../modules/evaluation/value.js";
import { ModuleLoader } from "../modules/module-loader.js";
import { loadRoot, type Root } from "../modules/root.js";
import { automaticVarFiles, variablesFrom } from "../modules/var-files.js";
import { joinPath } from "../repo/paths.js";
import type { Place, Problem } from "../repo/place.js";
import type { Tree } from "../repo/tree.js";
import type { ConfigEntry } from "./config-entries.js";
import type { LayerInput, LayerSettings, StateAddress } from "./layer.js";
import type { StateLocation } from "./state/location.js";
import { ownState } from "./state/own-state.js";
import { workspaceReadIn } from "./state/workspace.js";
import type { TerragruntUnit } from "./unit.js";
import { type Variant, variantsOf } from "./variants.js";

/** A directory that holds one or more layers. */
export interface RootDirectory {
  dir: string;
  loader: ModuleLoader;
  unit: TerragruntUnit | undefined;
}

/** A layer before its needs are known. */
export interface LayerDraft {
  name: string;
  dir: string;
  variant: string | undefined;
  otherVariants: string[];
  managed: boolean;
  unit: TerragruntUnit | undefined;
  entries: ConfigEntry[];
  entry: LayerEntry;
  settings: LayerSettings;
  root: Root;
  /** The same root, with nothing evaluated yet. */
  freshRoot(): Root;
  reload(tree: Tree, env: NodeJS.ProcessEnv): Root;
  state: StateAddress;
  /** Where its state may be, the likeliest first. */
  locations: StateLocation[];
  backendPlace: Place | undefined;
  /** Var files and backend files, from the tree's top. */
  settingFiles: string[];
  problems: Problem[];
  /** Settings that the config must give before the layer can be planned. The code itself is valid. */
  missingConfig: Problem[];
}

export function draftsOf(directory: RootDirectory, config: Config): LayerDraft[] {
  return variantsOf(directory.loader.tree, config, directory.dir).map((variant) => draftOf(directory, variant, config));
}

function draftOf({ dir, loader, unit }: RootDirectory, variant: Variant, config: Config): LayerDraft {
  const { tree, tofu } = loader;
  const { name, entry } = variant;
  const workspace = variant.workspace ?? unit?.workspace;
  const problems = [...variant.problems, ...(unit?.problems ?? [])];
  const moduleDir = unit?.moduleDir ?? dir;
  const automatic = [...new Set([moduleDir, dir])].flatMap((each) => automaticVarFiles(tree, each));
  const varFiles = [
    ...automatic,
    ...(unit?.varFiles ?? []),
    ...variant.varFiles.map((file) => (file.startsWith("/") ? file : joinPath(dir, file))),
  ];
  const fromFiles = variablesFrom(tree, varFiles, problems);
  const inputs = inputsOf(entry);
  const variable = (key: string): Value | undefined => {
    if (inputs.some((input) => input.name === (input.kind === "var" ? key : `TF_VAR_${key}`))) return unknown();
    const value = fromFiles(key);
    return value === undefined ? unit?.variable(key) : value;
  };
  const request = { dir: moduleDir, module: unit?.module, workspace, variable };
  const root = loadRoot(loader, request);
  const workspaceRead = workspace === undefined ? workspaceReadIn(root) : undefined;
  const own = ownState({
    dir,
    root,
    variant: { ...variant, workspace },
    unit,
    anyWorkspace: workspaceRead !== undefined,
  });
  const missingConfig = [...own.missingConfig, ...(entry.needs ? [] : (unit?.missingConfig ?? []))];
  if (workspaceRead) {
    const message = `${name} reads terraform.workspace, so it cannot be planned until its workspaces are named. In ${CONFIG_FILE}, under "layers:", add "${dir}": { workspaces: [default] }, or the ones that it has.`;
    missingConfig.push({ ...workspaceRead, message });
  }
  return {
    name,
    dir,
    variant: variant.variant,
    otherVariants: variant.others,
    managed: true,
    unit,
    entries: variant.entries,
    entry,
    settings: {
      engine: config.engine ?? unit?.engine ?? (tofu ? "tofu" : undefined),
      terragrunt: unit !== undefined,
      workspace: variant.workspace,
      backendFile: own.backendFile,
      varFiles: variant.varFiles,
      version: entry.version,
      before: entry.before,
      ready: entry.ready,
      stages: entry.stages ?? [],
      inputs,
    },
    root,
    freshRoot: () => loadRoot(loader, request),
    reload: (other, env) => loadRoot(new ModuleLoader(other, tofu), inEnvironment(request, root.top.module, env)),
    state: own.state,
    locations: own.locations,
    backendPlace: own.place,
    settingFiles: [...varFiles, ...own.files],
    problems: [...problems, ...own.problems, ...root.problems],
    missingConfig,
  };
}

/** Each input's `layer` is the name as written. `ConfiguredNeeds` resolves it later. */
function inputsOf({ inputs = {} }: LayerEntry): LayerInput[] {
  return Object.entries(inputs).map(([target, source]) => {
    const [kind, name = ""] = target.split(".") as [LayerInput["kind"], string?];
    const dot = source.lastIndexOf(".");
    return { kind, name, layer: source.slice(0, dot), output: source.slice(dot + 1) };
  });
}
