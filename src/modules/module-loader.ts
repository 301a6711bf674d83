import { placeOf } from "../hcl/position.js";
import { attributeOf, type Block } from "../hcl/syntax.js";
import { remember } from "../repo/memo.js";
import { joinPath, pathIn } from "../repo/paths.js";
import type { Problem } from "../repo/place.js";
import type { Tree } from "../repo/tree.js";
import { submoduleHolding } from "../repo/walk.js";
import { configurationFiles } from "./configuration-files.js";
import { constantText } from "./evaluation/constant.js";
import { loadModule, type Module } from "./module.js";

export const MAX_MODULE_INSTANCES = 10_000;
export const MAX_MODULE_DEPTH = 100;

/** A module with all that it calls by local paths. */
interface CallTree {
  modules: Set<Module>;
  /** The number of module calls, counting every path through the calls. */
  instances: number;
  /** Calls that lead nowhere, or back to a caller. */
  problems: Set<Problem>;
}

export function sourceOfCall(module: Module, call: Block): string {
  const source = attributeOf(call, "source");
  return (source && constantText(source.value, module)) ?? "";
}

export function isLocalSource(source: string): boolean {
  return /^\.\.?(?:[/\\]|$)/.test(source);
}

/** Where a call's source leads from the tree's top, when it is a local path. */
export function localPathOf(module: Module, call: Block): string | undefined {
  const source = sourceOfCall(module, call);
  return isLocalSource(source) ? joinPath(module.dir, source.replaceAll("\\", "/")) : undefined;
}

/** The modules of a tree as one engine reads them. Each is loaded once, however many roots call it. */
export class ModuleLoader {
  readonly tree: Tree;
  readonly tofu: boolean;
  private readonly modules = new Map<string, Module>();
  private readonly callees = new Map<Block, Module | undefined>();
  private readonly callTrees = new Map<Module, CallTree>();

  constructor(tree: Tree, tofu: boolean) {
    this.tree = tree;
    this.tofu = tofu;
  }

  moduleAt(dir: string): Module {
    return remember(this.modules, dir, () => {
      const paths = configurationFiles(this.tree.list(dir), this.tofu).map((name) => pathIn(dir, name));
      return loadModule(this.tree, dir, paths);
    });
  }

  /** The module that a call names by a local path, when it is in the tree. */
  callee(module: Module, call: Block): Module | undefined {
    return remember(this.callees, call, () => {
      const path = localPathOf(module, call);
      const dir = path && this.tree.realPath(path);
      return dir && !this.submoduleBehind(module, call) ? this.moduleAt(dir) : undefined;
    });
  }

  /** The git submodule that a call leads into. It cannot be read from a commit, and so counts as a remote module. */
  private submoduleBehind(module: Module, call: Block): string | undefined {
    const path = localPathOf(module, call);
    return path && submoduleHolding(this.tree, path);
  }

  callTree(module: Module, callers: Module[] = []): CallTree {
    return remember(this.callTrees, module, () => {
      const result: CallTree = { modules: new Set([module]), instances: 0, problems: new Set() };
      const stack = [...callers, module];
      for (const call of module.calls.values()) {
        const callee = this.callee(module, call);
        const message =
          !callee && this.submoduleBehind(module, call)
            ? undefined
            : callProblem(sourceOfCall(module, call), callee, stack);
        result.instances++;
        if (message) result.problems.add({ ...placeOf(call), message });
        else if (callee) {
          const inner = this.callTree(callee, stack);
          result.instances += inner.instances;
          for (const each of inner.modules) result.modules.add(each);
          for (const problem of inner.problems) result.problems.add(problem);
        }
      }
      return result;
    });
  }
}

function callProblem(source: string, callee: Module | undefined, stack: Module[]): string | undefined {
  if (!callee) {
    if (!isLocalSource(source)) return undefined;
    return `The module source "${source}" is missing, or is a link that loops, or lies outside the repository.`;
  }
  if (stack.includes(callee)) {
    const cycle = [...stack.slice(stack.indexOf(callee)), callee].map(({ dir }) => dir);
    return `These modules call each other without end: ${cycle.join(" -> ")}. Remove one of the calls.`;
  }
  return stack.length > MAX_MODULE_DEPTH
    ? `Modules are nested deeper than the limit of ${MAX_MODULE_DEPTH}.`
    : undefined;
}
