import { attributeOf, type Call } from "../../hcl/syntax.js";
import { referencesIn } from "../../modules/dependency-graph.js";
import {
  type Argument,
  argumentsOf,
  type ExpressionScope,
  scopeOf,
  settingsOf,
} from "../../modules/expression-scope.js";
import type { ModuleInstance, ProviderConfiguration, ResourceNode } from "../../modules/instance.js";
import { addressIn } from "../../modules/module.js";
import type { ReferenceTrail } from "../../modules/resource-read.js";
import { nameOf } from "../../modules/selection.js";
import { Tracer } from "../../modules/trace.js";
import type { TraceOptions } from "../../modules/trace-options.js";
import { LABEL_SETTINGS, REPEATED_INPUTS } from "../../providers/remote-modules.js";
import { perObject } from "../../repo/memo.js";
import { type Cause, linkTo, orderingCause, type ReferenceLink } from "../boundaries/boundary.js";
import { ANY_VARIABLES, mayExist, type VariableAssumption } from "./block-instances.js";

/** The nearest resources, data sources and unread modules that some values come from. None has a `through`. */
export interface TraceResult {
  reads: Cause[];
  /** The function calls on the way. */
  calls: { call: Call; scope: ExpressionScope }[];
}

function linksOf(trail: ReferenceTrail | undefined): ReferenceLink[] {
  const links: ReferenceLink[] = [];
  for (let link = trail; link; link = link.previous) links.push(link);
  return links.reverse();
}

function addCallOrdering(
  tracer: Tracer,
  { parent, call, prefix }: ModuleInstance,
  previous: ReferenceTrail | undefined,
): void {
  if (parent && call)
    tracer.addOrdering(parent, call, { ...linkTo({ address: prefix.slice(0, -1), block: call }), previous });
}

interface TraceLimits extends Pick<TraceOptions, "decide" | "follows">, Pick<VariableAssumption, "exists"> {
  /** Makes a module's output also wait for the `depends_on` of the module's call. */
  ordered?: boolean;
}

export function trace(
  start: (tracer: Tracer) => void,
  { decide, follows, exists, ordered }: TraceLimits = ANY_VARIABLES,
): TraceResult {
  const result: TraceResult = { reads: [], calls: [] };
  const tracer: Tracer = new Tracer({
    decide,
    follows,
    onCall: (call, scope) => result.calls.push({ call, scope }),
    onOutput: (child, trail) => ordered && addCallOrdering(tracer, child, trail),
    onRead: ({ trail, ...read }) => {
      const { mode, block, instance } = read.node;
      const name = nameOf(read.selection[0]) ?? "";
      const input = mode === "module" && REPEATED_INPUTS.has(name) ? attributeOf(block, name) : undefined;
      if (input) tracer.add(input.value, scopeOf(instance, input, block), [], trail);
      else if (exists(read.node)) result.reads.push({ ...read, through: [], links: linksOf(trail) });
    },
  });
  start(tracer);
  tracer.run();
  return result;
}

export const settingsOfProvider: (provider: ProviderConfiguration) => Argument[] = perObject(({ instance, block }) =>
  block ? settingsOf(instance, block) : [],
);

/** Traces a provider's settings to their sources. The first link of each read is the setting. */
export function traceSettings(provider: ProviderConfiguration, assumption: VariableAssumption): TraceResult {
  const from = (labels: boolean): TraceResult => {
    const settings = settingsOfProvider(provider).filter(({ path }) => LABEL_SETTINGS.has(path[0] ?? "") === labels);
    const start = (tracer: Tracer): void => {
      for (const setting of settings)
        tracer.add(setting.attribute.value, setting.scope, [], {
          ...linkToSetting(provider, setting),
          previous: undefined,
        });
    };
    return trace(start, { ...assumption, ordered: !labels });
  };
  const { reads, calls } = from(false);
  return { reads: [...reads, ...from(true).reads.filter(({ node }) => node.mode !== "module")], calls };
}

export const readByProvider: (provider: ProviderConfiguration) => TraceResult = perObject((provider) =>
  traceSettings(provider, ANY_VARIABLES),
);

export function linkToSetting({ address }: ProviderConfiguration, { attribute, path }: Argument): ReferenceLink {
  return { address: [address, ...path].join("."), source: attribute.source, start: attribute.start };
}

/**
 * A data source waits for every resource that its `count`, `for_each` or `lifecycle` names, even if no value is read.
 */
function namedInMetaArguments({ mode, instance, block }: ResourceNode): ResourceNode[] {
  if (mode !== "data") return [];
  return argumentsOf(instance, block)
    .filter(({ path: [first] }) => first === "count" || first === "for_each" || first === "lifecycle")
    .flatMap(({ attribute }) => referencesIn(attribute.value))
    .flatMap((reference) => instance.node(addressIn(reference)) ?? [])
    .filter((node) => node.mode === "managed" && mayExist(node));
}

/** What a data source needs before it can be read, apart from its provider. */
export const readByData: (node: ResourceNode) => Cause[] = perObject((node) => [
  ...trace((tracer) => {
    for (const { attribute, scope } of settingsOf(node.instance, node.block))
      tracer.add(attribute.value, scope, [], undefined);
    tracer.addKeys(node.instance, node.block, undefined);
    tracer.addOrdering(node.instance, node.block, undefined);
    for (let inner = node.instance; inner.parent; inner = inner.parent) addCallOrdering(tracer, inner, undefined);
  }).reads,
  ...namedInMetaArguments(node).map((each) => orderingCause(each)),
]);
