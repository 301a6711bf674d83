import { withDependencies } from "../../modules/dependency-graph.js";
import { type ProviderConfiguration, providerOf, type ResourceNode } from "../../modules/instance.js";
import type { Root } from "../../modules/root.js";
import { perObject, remember } from "../../repo/memo.js";
import { readByProvider } from "./reads.js";
import { unreadModules, useOf } from "./unread-modules.js";

/** The configurations that have a block, in the root and in its modules. */
export const configuredProviders: (root: Root) => ProviderConfiguration[] = perObject((root) => [
  ...new Set(
    root.instances().flatMap((instance) => [...instance.module.providers.keys()].map((key) => instance.provider(key))),
  ),
]);

/** Each configuration's resources and data sources, apart from those in unread modules. */
export const readableUsers: (root: Root) => Map<ProviderConfiguration, ResourceNode[]> = perObject((root) => {
  const users = new Map<ProviderConfiguration, ResourceNode[]>();
  for (const node of root.nodes()) {
    const provider = providerOf(node);
    if (provider) remember(users, provider, () => []).push(node);
  }
  return users;
});

/** Every node that a provider configuration's settings depend on. */
export const neededByProvider: (provider: ProviderConfiguration) => Set<ResourceNode> = perObject((provider) =>
  withDependencies(readByProvider(provider).reads.map(({ node }) => node)),
);

/** The nodes that use a provider configuration. An unread module may, unless the provider's settings depend on it. */
export function usersOf(root: Root, provider: ProviderConfiguration): ResourceNode[] {
  const readable = readableUsers(root).get(provider) ?? [];
  if (!provider.block || unreadModules(root).length === 0) return readable;
  const unread = unreadModules(root).filter((node) => {
    const use = useOf(node, provider);
    return use === "yes" || (use === "maybe" && !neededByProvider(provider).has(node));
  });
  return [...readable, ...unread];
}
