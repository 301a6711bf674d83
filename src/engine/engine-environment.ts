import { Redactor } from "../plan/redactor.js";

/** With these a layer's code could read the action's inputs, or set outputs, variables and paths for later steps. */
const RUNNER_ONLY = /^(INPUT_|ACTIONS_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/;
/** Providers and backends exchange these for cloud credentials. */
const OIDC = /^ACTIONS_ID_TOKEN_REQUEST_(URL|TOKEN)$/;

/**
 * The environment of engines and hooks: the user's variables, without any that holds one of Layergate's own `secrets`.
 */
export function engineEnvironment(inherited: NodeJS.ProcessEnv, secrets: string[]): NodeJS.ProcessEnv {
  const ours = new Redactor(secrets);
  const kept = Object.entries(inherited).filter(
    ([name, value = ""]) => (!RUNNER_ONLY.test(name) || OIDC.test(name)) && ours.value(value) === value,
  );
  return { CHECKPOINT_DISABLE: "1", ...Object.fromEntries(kept), TF_IN_AUTOMATION: "1", TF_INPUT: "0" };
}
