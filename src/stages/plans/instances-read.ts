import { isKnown } from "../../modules/evaluation/value.js";
import type { ModuleInstance } from "../../modules/instance.js";
import type { PlannedResource } from "../../plan/plan-json.js";
import type { Boundary, Cause } from "../boundaries/boundary.js";
import { settingsOfProvider } from "../code/reads.js";
import { LiveValues } from "./live-values.js";
import type { PlanView } from "./plan-view.js";

/** Each instance costs one evaluation of the provider's settings. */
const MAX_INSTANCES_COMPARED = 50;

/**
 * The instances of a cause that a boundary depends on. A cause does not say which instance of a repeated module a
 * provider reads, such as one cluster of several. An instance counts when hiding its values makes a setting unknown.
 */
export function instancesRead(boundary: Boundary, cause: Cause, view: PlanView): PlannedResource[] {
  const instances = view.instancesOf(cause);
  const modules = new Set(instances.map((instance) => instance.module_address));
  const isPlainRead = boundary.kind === "provider-settings" && !cause.ordering && cause.through.length === 0;
  if (!isPlainRead || modules.size < 2 || instances.length > MAX_INSTANCES_COMPARED) return instances;

  const { provider } = boundary;
  const isKnownWithout = (hidden?: string): boolean => {
    const values = LiveValues.planned(topOf(provider.instance), view.plan, hidden).instancesOf(provider.instance)?.[0];
    return settingsOfProvider(provider).every(({ attribute }) => values && isKnown(values.of(attribute.value)));
  };
  const read = isKnownWithout() ? instances.filter(({ address }) => !isKnownWithout(address)) : [];
  return read.length > 0 ? read : instances;
}

function topOf(instance: ModuleInstance): ModuleInstance {
  return instance.parent ? topOf(instance.parent) : instance;
}
