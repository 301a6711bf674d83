import { once } from "../repo/memo.js";
import type { Problem } from "../repo/place.js";
import type { Value } from "./evaluation/value.js";
import { installedModules } from "./installed.js";
import { ModuleInstance, type ResourceNode, type RootSetup } from "./instance.js";
import type { Module } from "./module.js";
import {
  isLocalSource,
  MAX_MODULE_DEPTH,
  MAX_MODULE_INSTANCES,
  type ModuleLoader,
  sourceOfCall,
} from "./module-loader.js";

export interface RootRequest {
  dir: string;
  /** Takes the place of the module that the directory holds. */
  module?(loader: ModuleLoader): Module;
  workspace: string | undefined;
  variable(name: string): Value | undefined;
}

/** A root module with all that it calls. Instances and values are made when they are first asked for. */
export interface Root {
  top: ModuleInstance;
  /** The root module and those that it reaches by local paths. */
  localModules: Module[];
  problems: Problem[];
  hasInstalledModules(): boolean;
  instances(): ModuleInstance[];
  nodes(): ResourceNode[];
}

export function loadRoot(loader: ModuleLoader, request: RootRequest): Root {
  const { dir, workspace, variable } = request;
  const module = request.module?.(loader) ?? loader.moduleAt(dir);
  const calls = loader.callTree(module);
  const localModules = [...calls.modules];
  const problems = [...localModules.flatMap((each) => each.problems), ...calls.problems];
  const tooMany = calls.instances > MAX_MODULE_INSTANCES;
  if (tooMany) {
    const message = `The modules called from here add up to more than the limit of ${MAX_MODULE_INSTANCES} instances. Split the root.`;
    problems.push({ file: module.files[0]?.path ?? dir, line: 1, message });
  }
  const installed = once(() => installedModules(loader.tree, dir));
  let instancesLeft = tooMany ? 0 : MAX_MODULE_INSTANCES;

  const callee: RootSetup["callee"] = (caller, call) => {
    const callers: Module[] = [];
    for (let above: ModuleInstance | undefined = caller; above; above = above.parent) callers.push(above.module);
    let found = loader.callee(caller.module, call);
    if (!isLocalSource(sourceOfCall(caller.module, call))) {
      const home = installed().get(`${caller.prefix.replace(/module\.([^.]+\.)/g, "$1")}${call.labels[0]}`);
      found = home === undefined ? undefined : loader.moduleAt(home);
    }
    return found && !callers.includes(found) && callers.length <= MAX_MODULE_DEPTH && instancesLeft-- > 0
      ? found
      : undefined;
  };

  const top = new ModuleInstance(module, { tree: loader.tree, workDir: dir, workspace, variable, callee });
  const instances = once(() => top.withDescendants());
  return {
    top,
    localModules,
    problems,
    hasInstalledModules: () => installed().size > 0,
    instances,
    nodes: once(() => instances().flatMap((each) => each.ownNodes())),
  };
}
