import type { ProviderConfiguration, ResourceNode } from "../../modules/instance.js";
import { providerSource } from "../../modules/module.js";
import { type InstanceKey, isWithin, withKey, withoutKeys } from "../../plan/address.js";
import type { StateFile } from "../../plan/state-file.js";
import { remember } from "../../repo/memo.js";

/** One instance of a resource or data source, as the state has it. */
export interface StateObject {
  address: string;
  /** The address of its block, whether or not the code still has one. */
  block: string;
  key: InstanceKey | undefined;
  managed: boolean;
  type: string;
  /** The provider configuration that last applied it, in the form that `configurationId` returns. */
  provider: string;
  /** The last part of the provider's source. */
  providerType: string;
  attributes: Record<string, unknown>;
  /** The blocks that it depended on when it was last applied, also through its provider. */
  dependencies: string[];
}

const PROVIDER = /^(.*?)provider\["([^"]+)"\](?:\.([^[]+))?/;

export function stateObjectsIn(state: StateFile | undefined): StateObject[] {
  return (state?.resources ?? []).flatMap(({ module, mode, type, name, provider, instances }) => {
    const resource = [module, mode === "data" && "data", type, name].filter(Boolean).join(".");
    const [, prefix = "", written = "", alias] = PROVIDER.exec(provider) ?? [];
    const source = providerSource(written);
    return instances
      .filter(({ deposed }) => deposed === undefined)
      .map(({ index_key: key, attributes, dependencies }) => ({
        address: withKey(resource, key),
        block: withoutKeys(resource),
        key,
        managed: mode === "managed",
        type,
        provider: idOf(prefix, source, alias),
        providerType: source.slice(source.lastIndexOf("/") + 1),
        attributes,
        dependencies,
      }));
  });
}

function idOf(prefix: string, source: string, alias: string | undefined): string {
  return `${prefix}provider["${source}"]${alias ? `.${alias}` : ""}`;
}

/** Names a configuration as the state does: by the provider's source, not by its local name. */
export function configurationId({ instance, source, alias }: ProviderConfiguration): string {
  return idOf(instance.prefix, source, alias);
}

export function isStored(node: ResourceNode, stored: StateObject[]): boolean {
  return stored.some(({ block }) => isWithin(block, node.address));
}

/** The managed objects that only this configuration can reach. */
export function objectsOf(provider: ProviderConfiguration, stored: StateObject[]): StateObject[] {
  const id = configurationId(provider);
  return stored.filter((object) => object.managed && object.provider === id);
}

/** The managed objects of each configuration. */
export function byProvider(stored: StateObject[]): Map<string, StateObject[]> {
  const groups = new Map<string, StateObject[]>();
  for (const object of stored) if (object.managed) remember(groups, object.provider, () => []).push(object);
  return groups;
}
