import type { RuleName } from "../../config/rules.js";
import { placeOf } from "../../hcl/position.js";
import type { Layer } from "../../layers/layer.js";
import type { LayerGraph } from "../../layers/layer-graph.js";
import type { ProviderConfiguration, ResourceNode } from "../../modules/instance.js";
import type { Root } from "../../modules/root.js";
import type { Place } from "../../repo/place.js";
import type { ModuleBlock } from "../../stages/code/block-instances.js";
import type { RawFinding } from "../finalise.js";

/** What a rule reports. By default a hazard is certain, is not handled, and belongs to the layer that was examined. */
export type Hazard = Omit<RawFinding, "rule" | "severity" | "handled" | "confidence" | "layers"> &
  Partial<Pick<RawFinding, "handled" | "confidence" | "layers">>;

interface RuleInfo {
  name: RuleName;
  /** One sentence, which also opens the rule's page. */
  summary: string;
}

/** A rule about one root and its modules. */
export interface RootRule extends RuleInfo {
  inRoot(root: Root): Hazard[];
}

/** A rule about how layers depend on each other. */
export interface LayerRule extends RuleInfo {
  inLayer(layer: Layer, graph: LayerGraph): Hazard[];
}

/**
 * Places a hazard at a block. An ignore comment at the module call also silences it, since the user may not own the
 * module. The subject is the same for every call of the module.
 */
export function atBlock({ instance, block }: ModuleBlock, address: string): Place & Pick<Hazard, "subject" | "alsoAt"> {
  const alsoAt: Place[] = [];
  for (let inner = instance; inner.parent && inner.call; inner = inner.parent) alsoAt.push(placeOf(inner.call));
  const name = address.slice(instance.prefix.length);
  return { ...placeOf(block), subject: instance.parent ? `${name} in ${instance.module.dir}` : name, alsoAt };
}

/** A hazard at a provider's block or, where it has none, at the first of its users. */
export function atProvider(provider: ProviderConfiguration, users: ResourceNode[] = []): ReturnType<typeof atBlock> {
  const { instance, block, address } = provider;
  if (block) return atBlock({ instance, block }, address);
  const first = users.find(({ mode }) => mode === "managed") ?? users[0];
  if (!first) throw new Error(`${address} has neither a block nor a user.`);
  return { ...atBlock(first, first.address), subject: address };
}
