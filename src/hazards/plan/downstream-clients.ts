import { attributeOf } from "../../hcl/syntax.js";
import { type Layer, type Need, VIA_NEEDS } from "../../layers/layer.js";
import { scopeOf, settingsOf } from "../../modules/expression-scope.js";
import type { ProviderConfiguration, ResourceNode } from "../../modules/instance.js";
import type { Root } from "../../modules/root.js";
import { nameOf, type Selection } from "../../modules/selection.js";
import { Tracer } from "../../modules/trace.js";
import { withoutKeys } from "../../plan/address.js";
import { connectionVariables } from "../../providers/connection-variables.js";
import { ADDRESS_SETTING } from "../../providers/host-types.js";
import { CLIENTS, SERVER_TYPES } from "../../providers/servers.js";
import { type Cause, orderingCause } from "../../stages/boundaries/boundary.js";
import { causesOf } from "../../stages/boundaries/provider-boundaries.js";
import { readableUsers } from "../../stages/code/provider-users.js";
import { settingsOfProvider, trace } from "../../stages/code/reads.js";
import { hostsAmong } from "../../stages/hosts/provider-hosts.js";
import type { LayerContext } from "./layer-context.js";

/** A provider of a downstream layer that connects to resources of this layer. */
export interface DownstreamClient {
  layer: Layer;
  hosts: Cause[];
  hosted: ResourceNode[];
}

type SelectedOutput = [name: string, selection: Selection];

export function downstreamClients({ graph, layer: upstream, root }: LayerContext): DownstreamClient[] {
  return graph.layers.flatMap((layer) => {
    const need = layer.managed ? layer.needs.find((each) => each.layer === upstream.name) : undefined;
    if (!need) return [];
    return [...readableUsers(graph.rootOf(layer))].flatMap(([provider, users]) => {
      const read = outputsBehind(provider, layer, need).flatMap((output) => causesOfOutput(root, output));
      const hosts = read.length > 0 ? hostsAmong(read) : serversOfKind(root, provider, need);
      return hosts.length > 0 ? [{ layer, hosts, hosted: users.filter(({ mode }) => mode === "managed") }] : [];
    });
  });
}

/** The upstream's outputs that say where a provider connects: by remote state, or by the config's `inputs`. */
function outputsBehind(provider: ProviderConfiguration, layer: Layer, need: Need): SelectedOutput[] {
  const inputs = layer.settings.inputs.filter((input) => input.layer === need.layer);
  const found = inputs
    .filter(({ kind, name }) => kind !== "var" && connectionVariables(provider.type, { [name]: "set" }).length > 0)
    .filter(({ name }) => CLIENTS.has(provider.type) && ADDRESS_SETTING.test(name.toLowerCase()))
    .map(({ output }): SelectedOutput => [output, []]);
  const tracer: Tracer = new Tracer({
    onRootVariable: (name, selection) => {
      const input = inputs.find((each) => each.kind === "var" && each.name === name);
      if (input) found.push([input.output, selection]);
    },
    onRead: ({ node, selection: [, output, ...rest] }) => {
      const name = nameOf(output);
      if (need.reasons.some(({ via }) => withoutKeys(via) === node.address)) {
        if (name !== undefined) found.push([name, rest]);
      } else if (node.mode === "data") {
        for (const { attribute, scope } of settingsOf(node.instance, node.block))
          tracer.add(attribute.value, scope, [], undefined);
      }
    },
  });
  for (const { attribute, scope } of settingsOfProvider(provider)) {
    if (ADDRESS_SETTING.test(attribute.name)) tracer.add(attribute.value, scope, [], undefined);
  }
  tracer.run();
  return found;
}

function causesOfOutput(root: Root, [name, selection]: SelectedOutput): Cause[] {
  const output = root.top.module.outputs.get(name);
  const attribute = output && attributeOf(output, "value");
  if (!attribute) return [];
  const trail = { address: `output.${name}`, source: attribute.source, start: attribute.start, previous: undefined };
  const { reads } = trace((tracer) => tracer.add(attribute.value, scopeOf(root.top, attribute), selection, trail));
  return causesOf(root, reads).filter(({ ordering }) => !ordering);
}

/** A Terragrunt dependency or `needs` does not show what the provider reads, so servers are matched by their kind. */
function serversOfKind(root: Root, provider: ProviderConfiguration, need: Need): Cause[] {
  const server = CLIENTS.get(provider.type)?.server;
  if (!need.reasons.some(({ kind, via }) => kind === "dependency" || via === VIA_NEEDS)) return [];
  return root
    .nodes()
    .filter(
      ({ mode, type }) =>
        mode === "managed" && SERVER_TYPES.get(type)?.some(({ kind, when }) => kind === server && !when),
    )
    .map((node) => orderingCause(node));
}
