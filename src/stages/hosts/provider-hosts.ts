import { attributeOf } from "../../hcl/syntax.js";
import { dependenciesOf } from "../../modules/dependency-graph.js";
import type { ResourceNode } from "../../modules/instance.js";
import { providerKey } from "../../modules/module.js";
import { ADDRESS_SETTING, FILE_TYPES, NEVER_A_HOST } from "../../providers/host-types.js";
import { SERVER_TYPES } from "../../providers/servers.js";
import { type Boundary, type Cause, linkTo, orderingCause, type ProviderBoundary } from "../boundaries/boundary.js";
import { onlyReads } from "../boundaries/provider-boundaries.js";

function nearestManaged(node: ResourceNode): ResourceNode[] {
  const found = new Set(dependenciesOf(node));
  for (const each of found) if (onlyReads(each)) for (const next of dependenciesOf(each)) found.add(next);
  return [...found].filter((each) => !onlyReads(each));
}

function writersOf({ kind, causes }: Boundary): Cause[] {
  return causes.filter(({ node }) => kind === "file" || FILE_TYPES.has(node.type));
}

/**
 * The resources that a provider's files are made from. Replacing one does not always run the writer's provisioner
 * again.
 */
export function inputsOfFileWriters(boundary: Boundary): ResourceNode[] {
  return writersOf(boundary).flatMap(({ node }) => nearestManaged(node));
}

/** A writer is assumed to run the server too when it has a destroy provisioner, or depends on no other resource. */
function runsServer(writer: ResourceNode): boolean {
  const cleansUp = writer.block.blocks.some((block) => providerKey(attributeOf(block, "when")?.value) === "destroy");
  return cleansUp || SERVER_TYPES.has(writer.type) || nearestManaged(writer).length === 0;
}

/** Whether a value that a provider's setting reads is the server's address, as opposed to a credential. */
function givesAddress({ ordering, links: [setting, ...rest] }: Cause): boolean {
  const isOfOtherProvider = rest.some(({ address }) => /(?:^|\.)provider\./.test(address));
  return !ordering && !isOfOtherProvider && ADDRESS_SETTING.test(setting?.address.split(".").at(-1) ?? "");
}

/** Of the resources that an address comes from, keeps those that can host a provider's objects. */
export function hostsAmong(causes: Cause[]): Cause[] {
  const servers = causes.filter(({ node }) => SERVER_TYPES.has(node.type));
  return servers.length > 0 ? servers : causes.filter(({ node }) => !NEVER_A_HOST.test(node.type));
}

/** What the provider connects to. */
export function hostsOf(boundary: ProviderBoundary): Cause[] {
  if (boundary.kind === "implicit-server") return boundary.causes;
  const writers = writersOf(boundary);
  return hostsAmong([
    ...boundary.causes.filter((cause) => (writers.includes(cause) ? runsServer(cause.node) : givesAddress(cause))),
    ...writers.flatMap(({ node, links }) =>
      nearestManaged(node).map((source) => orderingCause(source, [...links, linkTo(node)])),
    ),
  ]);
}
