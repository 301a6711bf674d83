import { attributeOf } from "../../hcl/syntax.js";
import { type ProviderConfiguration, passedProviders, type ResourceNode } from "../../modules/instance.js";
import { sourceOfCall } from "../../modules/module-loader.js";
import type { Root } from "../../modules/root.js";
import { type KnownModule, knownModule } from "../../providers/remote-modules.js";
import { perObject } from "../../repo/memo.js";
import { argumentValues } from "./block-instances.js";

export const unreadModules: (root: Root) => ResourceNode[] = perObject((root) =>
  root
    .instances()
    .flatMap((instance) => [...instance.module.calls.keys()].flatMap((name) => instance.node(`module.${name}`) ?? [])),
);

export const knownAbout: (node: ResourceNode) => KnownModule | undefined = perObject(({ mode, instance, block }) =>
  mode === "module" ? knownModule(sourceOfCall(instance.module, block)) : undefined,
);

/** Whether an unread module uses a provider of this type. Undefined when nothing is known of the module. */
export function usesType(node: ResourceNode, type: string): boolean | undefined {
  const known = knownAbout(node);
  const isOn = (input: string): boolean =>
    attributeOf(node.block, input) !== undefined && argumentValues(node, input).some((value) => value !== false);
  return known?.uses && (known.uses.includes(type) || (type === "kubernetes" && !!known.kubernetesWith?.some(isOn)));
}

const passedTo = perObject(({ block }: ResourceNode) => passedProviders(block));

/** How likely an unread module is to use a configuration that has a block. */
export function useOf(node: ResourceNode, provider: ProviderConfiguration): "yes" | "maybe" | "no" {
  const passed = passedTo(node);
  for (const key of passed.values()) if (node.instance.provider(key) === provider) return "yes";
  const name = provider.block?.labels[0] ?? "";
  if (passed.has(name) || node.instance.provider(name) !== provider) return "no";
  const uses = usesType(node, provider.type);
  return uses === undefined ? "maybe" : uses ? "yes" : "no";
}
