import { existsSync, readFileSync, statSync } from "node:fs";
import type { Diagnostic } from "../plan/diagnostics.js";
import { UserError } from "../repo/user-error.js";

const REFUSALS = /^(Saving a generated plan is currently not|Saved plans not allowed|Custom parallelism values are)/;
/** After a remote run, the `cloud` block writes a few bytes of JSON that name the run, in place of the plan. */
const LARGEST_BOOKMARK = 1024;

function isBookmark(planFile: string): boolean {
  const isSmall = existsSync(planFile) && statSync(planFile).size <= LARGEST_BOOKMARK;
  return isSmall && readFileSync(planFile, "utf8").includes('"remote_plan_format"');
}

/**
 * Remote runs accept only the default `-parallelism` of 10. Another value makes the engine refuse before it uploads the
 * code and its inputs or queues a run. The value does not change a local plan.
 */
export function localOnlyArgs(backend: string, env: NodeJS.ProcessEnv): string[] {
  const setByUser = `${env.TF_CLI_ARGS} ${env.TF_CLI_ARGS_plan}`.includes("-parallelism");
  return backend === "cloud" && !setByUser ? ["-parallelism=9"] : [];
}

/** The execution mode is a setting on the server, so only a plan reveals it. */
export function refuseRemoteExecution(layer: string, planFile: string, diagnostics: Diagnostic[]): void {
  if (!diagnostics.some(({ summary }) => REFUSALS.test(summary)) && !isBookmark(planFile)) return;
  throw new UserError(
    `The workspace of \`${layer}\` runs its plans on HCP Terraform or Terraform Enterprise. Layergate cannot use that: it has to read the whole plan, know its secrets, and apply exactly that plan. Set the workspace's execution mode to Local, which keeps the state where it is, or list the layer under \`exclude\` in the config.`,
  );
}
