import { withoutKeys } from "../../plan/address.js";
import type { PlannedResource } from "../../plan/plan-json.js";
import { remember } from "../../repo/memo.js";
import type { Cause } from "../../stages/boundaries/boundary.js";
import { isOfProvider } from "../../stages/boundaries/from-engine.js";
import { formerHosts } from "../../stages/hosts/former-hosts.js";
import { hostsOf } from "../../stages/hosts/provider-hosts.js";
import { instancesRead } from "../../stages/plans/instances-read.js";
import { type PlanView, plannedActionOf } from "../../stages/plans/plan-view.js";
import { byProvider, objectsOf } from "../../stages/plans/state-objects.js";
import { chainOf } from "../chain.js";
import { atBlock, type Hazard } from "../code/rule.js";
import { listNames } from "../names.js";
import { downstreamClients } from "./downstream-clients.js";
import { atRootModule, type LayerContext } from "./layer-context.js";

/** This shows what would be lost, and still fits in a comment. */
const OBJECTS_LISTED = 20;

/** The objects that one provider keeps on one instance of a host. */
interface HostLoss {
  host: PlannedResource;
  /** Undefined when the code no longer has the host. */
  cause?: Cause;
  hosted: string[];
  /** Set when the objects belong to a downstream layer. */
  layer?: string;
}

function isLost(instance: PlannedResource): boolean {
  return !instance.deposed && ["replaced", "deleted"].includes(plannedActionOf(instance));
}

const addressesOf = (things: { address: string }[]): string[] => things.map(({ address }) => address);

function inThisLayer({ boundaries, stored }: LayerContext, view: PlanView): HostLoss[] {
  return boundaries.filter(isOfProvider).flatMap((boundary) => {
    const hosted = addressesOf(objectsOf(boundary.provider, stored));
    return hostsOf(boundary).flatMap((cause) =>
      instancesRead(boundary, cause, view).map((host) => ({ host, cause, hosted })),
    );
  });
}

/** The code no longer has these hosts, so no boundary leads to them. */
function onFormerHosts({ root, stored, former }: LayerContext, lost: PlannedResource[]): HostLoss[] {
  const inCode = new Set(addressesOf(root.nodes()));
  const deleted = new Set(addressesOf(lost.filter((each) => plannedActionOf(each) === "deleted")));
  return [...byProvider(stored).values()].flatMap((objects) => {
    const blocks = formerHosts(objects, stored, former?.root).flatMap(({ block }) => (inCode.has(block) ? [] : block));
    const hosted = addressesOf(objects).filter((address) => !deleted.has(address));
    return lost.filter(({ address }) => blocks.includes(withoutKeys(address))).map((host) => ({ host, hosted }));
  });
}

function inDownstreamLayers(context: LayerContext, view: PlanView): HostLoss[] {
  return downstreamClients(context).flatMap(({ layer, hosts, hosted }) =>
    hosts.flatMap((cause) =>
      view.instancesOf(cause).map((host) => ({ host, cause, layer: layer.name, hosted: addressesOf(hosted) })),
    ),
  );
}

function lossesIn(context: LayerContext, view: PlanView): HostLoss[] {
  const lost = view.plan.resource_changes.filter(isLost);
  if (lost.length === 0) return [];
  return [...inThisLayer(context, view), ...onFormerHosts(context, lost), ...inDownstreamLayers(context, view)].filter(
    ({ host, hosted }) => isLost(host) && hosted.length > 0,
  );
}

export function hostReplaced(context: LayerContext, view: PlanView): Hazard[] {
  const byHost = new Map<string, HostLoss[]>();
  for (const loss of lossesIn(context, view)) remember(byHost, withoutKeys(loss.host.address), () => []).push(loss);
  return [...byHost].map(([block, losses]) => {
    const cause = losses.find((loss) => loss.cause)?.cause;
    const verb = losses.some(({ host }) => plannedActionOf(host) === "replaced") ? "replaces" : "deletes";
    const hosts = listNames([...new Set(losses.map(({ host }) => host.address))]);
    const layers = [...new Set(losses.map(({ layer }) => layer))];
    const lists = layers.map((layer) => {
      const hosted = new Set(losses.filter((loss) => loss.layer === layer).flatMap((loss) => loss.hosted));
      return listNames([...hosted].sort(), OBJECTS_LISTED) + (layer === undefined ? "" : ` in the layer \`${layer}\``);
    });
    return {
      ...(cause ? atBlock(cause.node, block) : atRootModule(context, block)),
      message: `The plan ${verb} ${hosts}, and all that lives there is lost with it: ${lists.join("; ")}. What the code still has is created again by a later step, without its data.`,
      chain: cause ? chainOf(cause) : [],
      fix: "If that is not meant, undo the change that forces it, and guard the resource with `prevent_destroy`. If it is, first save the data that lives there.",
    };
  });
}
