import { credentialsInText, isCredentialName } from "./credential-names.js";
import { asText } from "./engine-json.js";
import {
  isContainer,
  marksOf,
  type Outputs,
  type PlanJson,
  type PlannedChange,
  partOf,
  type StateJson,
  stateResources,
} from "./plan-json.js";

/** Shorter numbers are masked only where they are marked, so that a sensitive port does not mask every equal number. */
const SHORTEST_NUMBER = 6;

/** The secrets in a value: what its marks cover, and what is named or written like a credential. */
export function secretsIn(value: unknown, marks: unknown, name = ""): string[] {
  const found: string[] = [];
  collect(value, marks, isCredentialName(name), found);
  return found;
}

function collect(value: unknown, marks: unknown, named: boolean, found: string[]): void {
  if (typeof value === "string") {
    if (marks === true || named) found.push(asText(value));
    if (marks === true) collect(decoded(value), true, false, found);
    for (const credential of credentialsInText(value)) found.push(credential);
  } else if (typeof value === "number") {
    if (marks === true && String(value).length >= SHORTEST_NUMBER) found.push(String(value));
  } else if (Array.isArray(value)) {
    // A list of objects is a nested block, such as a pod's `secret { secret_name = … }`, so only the names inside it
    // count.
    for (const [index, item] of value.entries()) {
      collect(item, marksOf(marks, String(index)), named && !isContainer(item), found);
    }
  } else if (isContainer(value)) {
    const isNamedPair = typeof value.name === "string" && isCredentialName(value.name);
    for (const [key, part] of Object.entries(value)) {
      if (part === null || typeof part === "boolean") continue;
      collect(part, marksOf(marks, key), named || isCredentialName(key) || (isNamedPair && key === "value"), found);
    }
  }
}

/** Secret stores hand out JSON documents, whose fields are then used one by one. */
function decoded(text: string): unknown {
  if (!/^\s*[{[]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Cloud credentials and the like, which a provider or a hook may print. */
export function secretsInEnvironment(env: NodeJS.ProcessEnv): string[] {
  return Object.entries(env).flatMap(([name, value]) => secretsIn(value, false, name));
}

export function secretsInOutputs(outputs: Outputs): string[] {
  return Object.entries(outputs).flatMap(([name, { value, sensitive }]) => secretsIn(value, sensitive, name));
}

/** `upstreamOutputs` names the outputs that upstreams declare sensitive, which lose their mark in remote state. */
export function secretsInState(state: StateJson, upstreamOutputs: string[]): string[] {
  const lostMarks = Object.fromEntries(upstreamOutputs.map((name) => [name, true]));
  return [
    ...secretsInOutputs(state.values?.outputs ?? {}),
    ...stateResources(state).flatMap(({ type, values, sensitive_values }) => {
      if (type === "terraform_remote_state") {
        return secretsIn(values, { ...(isContainer(sensitive_values) && sensitive_values), outputs: lostMarks });
      }
      // The provider marks all of `values`, whatever the upstream declares.
      if (type === "tfe_outputs") return secretsIn(withoutPublicOutputs(values), true);
      return secretsIn(values, sensitive_values);
    }),
  ];
}

function withoutPublicOutputs(attributes: unknown): unknown[] {
  const all = partOf(attributes, "values");
  const open = partOf(attributes, "nonsensitive_values");
  return Object.entries(isContainer(all) ? all : {}).flatMap(([name, value]) =>
    partOf(open, name) === undefined ? [value] : [],
  );
}

export function secretsInPlan(plan: PlanJson, upstreamOutputs: string[]): string[] {
  const declared = plan.configuration?.root_module.variables ?? {};
  const inChange = (change: PlannedChange, name?: string): string[] => [
    ...secretsIn(change.before, change.before_sensitive, name),
    ...secretsIn(change.after, change.after_sensitive, name),
  ];
  return [
    ...Object.entries(plan.variables).flatMap(([name, { value }]) => secretsIn(value, declared[name]?.sensitive, name)),
    ...[...plan.resource_changes, ...plan.resource_drift].flatMap(({ change }) => inChange(change)),
    ...Object.entries(plan.output_changes).flatMap(([name, change]) => inChange(change, name)),
    ...plan.action_invocations.flatMap((action) => secretsIn(action.config_values, action.config_sensitive)),
    ...secretsInState(plan.prior_state, upstreamOutputs),
  ];
}
