import { placeOf } from "../hcl/position.js";
import { type Cause, linkTo, type ReferenceLink } from "../stages/boundaries/boundary.js";
import type { Hop } from "./finding.js";

export function hopTo(link: ReferenceLink): Hop {
  return { address: link.address, ...placeOf(link) };
}

/** The references that lead from a cause to the place where its value is needed. */
export function chainOf({ node, links }: Cause): Hop[] {
  return [linkTo(node), ...links.toReversed()].map(hopTo);
}
