import { attributeOf, type Block } from "../hcl/syntax.js";
import { remember } from "../repo/memo.js";
import type { Tree } from "../repo/tree.js";
import type { Value } from "./evaluation/value.js";
import { type Module, providerKey, sourceOfProvider } from "./module.js";

/** What a root is loaded with. */
export interface RootSetup {
  tree: Tree;
  /** Where the engine runs, and so what relative paths start from. */
  workDir: string;
  workspace: string | undefined;
  /** A root variable's value from outside the code. Undefined leaves it to its default. */
  variable(name: string): Value | undefined;
  /** The module behind a call, or undefined when it cannot be read. */
  callee(caller: ModuleInstance, call: Block): Module | undefined;
}

/** A resource, a data source, or the call of a module that cannot be read and so stands for all that is in it. */
export interface ResourceNode {
  mode: "managed" | "data" | "ephemeral" | "module";
  /** With the path of module calls, and no instance keys. */
  address: string;
  /** Empty for a module. */
  type: string;
  block: Block;
  instance: ModuleInstance;
}

export interface ProviderConfiguration {
  /** Such as `provider.aws.west` or `module.app.provider.helm`. */
  address: string;
  /** Such as `hashicorp/aws`. */
  source: string;
  /** The last part of the source. */
  type: string;
  alias: string | undefined;
  /** Undefined when the root has no block for it. */
  block: Block | undefined;
  instance: ModuleInstance;
}

/** A module at one place in a root's tree of calls. A call with `count` or `for_each` counts as one instance here. */
export class ModuleInstance {
  readonly module: Module;
  readonly setup: RootSetup;
  readonly parent: ModuleInstance | undefined;
  /** The `module` block in the parent. */
  readonly call: Block | undefined;
  /** What the addresses in it start with: empty, or such as `module.a.module.b.`. */
  readonly prefix: string;
  private readonly children = new Map<string, ModuleInstance | undefined>();
  private readonly nodes = new Map<string, ResourceNode | undefined>();
  private readonly configurations = new Map<string, ProviderConfiguration>();

  constructor(module: Module, setup: RootSetup, parent?: ModuleInstance, call?: Block) {
    this.module = module;
    this.setup = setup;
    this.parent = parent;
    this.call = call;
    this.prefix = parent ? `${parent.prefix}module.${call?.labels[0]}.` : "";
  }

  child(callName: string): ModuleInstance | undefined {
    return remember(this.children, callName, () => {
      const call = this.module.calls.get(callName);
      const callee = call && this.setup.callee(this, call);
      return callee && new ModuleInstance(callee, this.setup, this, call);
    });
  }

  /** By its address within this module. `module.NAME` gives a node only for a module that cannot be read. */
  node(name: string): ResourceNode | undefined {
    return remember(this.nodes, name, (): ResourceNode | undefined => {
      const address = this.prefix + name;
      const block = this.module.resources.get(name);
      if (block) {
        const mode = block.type === "data" || block.type === "ephemeral" ? block.type : "managed";
        return { mode, address, type: block.labels[0] ?? "", block, instance: this };
      }
      const callName = name.startsWith("module.") ? name.slice("module.".length) : "";
      const call = this.module.calls.get(callName);
      return call && !this.child(callName)
        ? { mode: "module", address, type: "", block: call, instance: this }
        : undefined;
    });
  }

  /** This instance and all below it, parents first. */
  withDescendants(): ModuleInstance[] {
    const all: ModuleInstance[] = [this];
    for (const instance of all) {
      for (const name of instance.module.calls.keys()) {
        const child = instance.child(name);
        if (child) all.push(child);
      }
    }
    return all;
  }

  /** The nodes of this module alone. */
  ownNodes(): ResourceNode[] {
    const names = [...this.module.resources.keys(), ...[...this.module.calls.keys()].map((name) => `module.${name}`)];
    return names.map((name) => this.node(name)).filter((node) => node !== undefined);
  }

  /** The configuration that `NAME` or `NAME.ALIAS` means here, through `providers` maps and inheritance. */
  provider(key: string): ProviderConfiguration {
    return remember(this.configurations, key, () => {
      const [name = "", alias] = key.split(".");
      const source = sourceOfProvider(this.module, name);
      const block = this.module.providers.get(key);
      if (this.parent && this.call && !(block && isConfiguration(block))) {
        const passed = passedProviders(this.call).get(key);
        if (passed) return this.parent.provider(passed);
        if (!alias) return this.parent.provider(localNameOf(this.parent.module, source, name));
      }
      const type = source.slice(source.lastIndexOf("/") + 1);
      return { address: `${this.prefix}provider.${key}`, source, type, alias, block, instance: this };
    });
  }
}

/** Undefined for a module that cannot be read. */
export function providerOf({ mode, type, block, instance }: ResourceNode): ProviderConfiguration | undefined {
  if (mode === "module") return undefined;
  return instance.provider(providerKey(attributeOf(block, "provider")?.value) ?? type.split("_", 1)[0] ?? "");
}

/** A child module's block that is empty, or has only an alias or a version, takes its caller's configuration. */
export function isConfiguration(provider: Block): boolean {
  return provider.blocks.length > 0 || provider.attributes.some(({ name }) => name !== "alias" && name !== "version");
}

/** A call's `providers` map, from the name in the child module to the name in the caller. */
export function passedProviders(call: Block): Map<string, string> {
  const map = attributeOf(call, "providers")?.value;
  return new Map(
    map?.kind === "object" ? map.items.map(({ key, value }) => [providerKey(key) ?? "", providerKey(value) ?? ""]) : [],
  );
}

/** Inheritance goes by a provider's source, which two modules may know by different names. */
function localNameOf(module: Module, source: string, name: string): string {
  const declared = [...module.requiredProviders.keys()];
  const candidates = [
    ...(declared.includes(name) ? [name] : []),
    ...declared,
    source.slice(source.lastIndexOf("/") + 1),
  ];
  return candidates.find((each) => sourceOfProvider(module, each) === source) ?? name;
}
