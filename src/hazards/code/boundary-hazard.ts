import type { ResourceNode } from "../../modules/instance.js";
import type { Root } from "../../modules/root.js";
import { SERVER_TYPES } from "../../providers/servers.js";
import type { Boundary, Cause, ProviderBoundary } from "../../stages/boundaries/boundary.js";
import { providerBoundaries } from "../../stages/boundaries/provider-boundaries.js";
import { mayExist } from "../../stages/code/block-instances.js";
import { chainOf } from "../chain.js";
import type { Finding, Hop } from "../finding.js";
import { listNames } from "../names.js";

type OfKind<Kind> = Extract<ProviderBoundary, { kind: Kind }>;

/** The boundaries of one kind whose provider something uses. */
export function activeBoundaries<Kind extends ProviderBoundary["kind"]>(root: Root, kind: Kind): OfKind<Kind>[] {
  return providerBoundaries(root).filter(
    (boundary): boundary is OfKind<Kind> => boundary.kind === kind && !boundary.switchedOff,
  );
}

/** What rests on unread modules alone is only probable. */
export function confidenceIn(...sides: ResourceNode[][]): Finding["confidence"] {
  return sides.every((nodes) => nodes.some((node) => node.mode !== "module" && mayExist(node)))
    ? "certain"
    : "probable";
}

/** Servers first, then resources and unread modules that are read, then the rest. Short routes stay in front. */
function byWeight(causes: Cause[]): Cause[] {
  const rank = ({ node, ordering }: Cause): number =>
    SERVER_TYPES.has(node.type) ? 0 : ordering ? 3 : node.mode === "module" ? 2 : 1;
  return causes.toSorted((a, b) => rank(a) - rank(b));
}

export function causeNames({ causes }: Boundary): string {
  return listNames([...new Set(byWeight(causes).map(({ node }) => node.address))]);
}

/** What the hazards of all boundaries share. The chain ends with `last`, where the cause's own links stop short. */
export function ofBoundary(boundary: Boundary, ...last: Hop[]): Pick<Finding, "chain" | "handled" | "confidence"> {
  const causes = byWeight(boundary.causes);
  return {
    chain: [...causes.slice(0, 1).flatMap(chainOf), ...last],
    handled: true,
    confidence: confidenceIn(
      causes.map(({ node }) => node),
      boundary.behind,
    ),
  };
}
