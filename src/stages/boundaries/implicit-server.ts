import { withDependencies } from "../../modules/dependency-graph.js";
import { treePath } from "../../modules/evaluation/file-functions.js";
import { moduleValues } from "../../modules/evaluation/module-values.js";
import { knownText, textsIn, type Value } from "../../modules/evaluation/value.js";
import { expansionsForAnyVariables } from "../../modules/expansions.js";
import type { Argument } from "../../modules/expression-scope.js";
import type { ProviderConfiguration, ResourceNode } from "../../modules/instance.js";
import type { Root } from "../../modules/root.js";
import {
  ACCOUNT_TYPES,
  CLIENTS,
  DEFAULT_KUBECONFIG,
  OFFLINE_TYPES,
  OWN_TARGET,
  SERVER_TYPES,
  type ServerKind,
} from "../../providers/servers.js";
import { argumentValues, mayExist, resourcesOfType } from "../code/block-instances.js";
import { readableUsers, usersOf } from "../code/provider-users.js";
import { settingsOfProvider } from "../code/reads.js";
import { knownAbout, unreadModules } from "../code/unread-modules.js";
import { type Cause, orderingCause } from "./boundary.js";

const serverResources = resourcesOfType((type) => SERVER_TYPES.has(type));

function serversIn(root: Root): ResourceNode[] {
  return [...serverResources(root), ...unreadModules(root).filter((node) => knownAbout(node)?.creates)];
}

function isServer(node: ResourceNode, kind: ServerKind): boolean {
  if (node.mode === "module") return knownAbout(node)?.creates === kind;
  return (SERVER_TYPES.get(node.type) ?? []).some(({ kind: made, when }) => {
    if (made !== kind || !when) return made === kind;
    const [argument, pattern] = when;
    // A database with an unknown engine is assumed to match the provider. An unknown chart is not.
    return argumentValues(node, argument).some((value) => {
      const text = knownText(value);
      return text === undefined ? node.type !== "helm_release" : pattern.test(text);
    });
  });
}

/** The configurations in use, with or without a block, that could be meant for a server of this root. */
export function possibleImplicitClients(root: Root): ProviderConfiguration[] {
  if (serversIn(root).length === 0) return [];
  return [...readableUsers(root).keys()].filter(({ type }) => CLIENTS.has(type));
}

function namesTarget(name: string, value: Value, usual: Value, target: RegExp): boolean {
  if (value instanceof Map)
    return [...value].some(([key, item]) =>
      namesTarget(key, item, usual instanceof Map ? (usual.get(key) ?? item) : item, target),
    );
  if (value === null || value === "") return false;
  const texts = textsIn(usual);
  if (texts.length > 0 && texts.every((text) => treePath(".", text) === DEFAULT_KUBECONFIG)) return false;
  // The helm provider takes its settings as one object, which may be unknown as a whole.
  return target.test(name) || name === "kubernetes";
}

function isTargetSetting({ attribute, path, scope }: Argument, target: RegExp): boolean {
  if (path.slice(0, -1).some((block) => target.test(block))) return true;
  if (path[0] === "registry" || path[0] === "registries") return false;
  const usual = moduleValues(scope.instance).of(attribute.value);
  return expansionsForAnyVariables(scope.instance).some((values) =>
    namesTarget(attribute.name, values.of(attribute.value), usual, target),
  );
}

function needsServer({ type, block }: ResourceNode): boolean {
  const names = [...block.attributes.map(({ name }) => name), ...block.blocks.map((inner) => inner.type)];
  return !OFFLINE_TYPES.test(type) && !ACCOUNT_TYPES.test(type) && !names.some((name) => OWN_TARGET.test(name));
}

/** The servers of this root that a configuration with no target of its own is probably meant for. */
export function implicitServer(
  root: Root,
  provider: ProviderConfiguration,
): { server: ServerKind; causes: Cause[]; behind: ResourceNode[] } | undefined {
  const client = CLIENTS.get(provider.type);
  if (!client) return undefined;
  const candidates = serversIn(root).filter((node) => isServer(node, client.server) && mayExist(node));
  if (candidates.length === 0) return undefined;
  if (settingsOfProvider(provider).some((setting) => isTargetSetting(setting, client.target))) return undefined;
  const users = usersOf(root, provider);
  const readable = users.filter(({ mode }) => mode !== "module");
  // A configuration that creates the server, or anything that the server needs, is meant for another one.
  const servers = candidates.filter((server) => {
    const earlier = withDependencies([server]);
    return !readable.some((user) => earlier.has(user) && (user === server || needsServer(user)) && mayExist(user));
  });
  if (servers.length === 0) return undefined;
  const earlier = withDependencies(servers);
  const behind = users.filter((user) => !earlier.has(user) && needsServer(user));
  return { server: client.server, causes: servers.map((server) => orderingCause(server)), behind };
}
