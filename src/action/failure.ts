import { explainRequestError } from "../github/client.js";
import { COMMENT_MARKER, writeComment } from "../github/comments.js";
import { postGate } from "../github/statuses.js";
import { Redactor } from "../plan/redactor.js";
import { UserError } from "../repo/user-error.js";
import { runUrl } from "../report/markdown.js";
import { withRunError } from "../report/run-error.js";
import { summaryJson } from "../report/summary-json.js";
import type { Job } from "./job.js";
import { logError } from "./log.js";
import type { Conclusion } from "./run-request.js";

/** The cause and the next move, with no stack. */
export function explain(error: unknown, secrets: string[]): string {
  const unexpected = `Layergate met an error that it did not expect: ${error}. Run the job again, and report it if it stays.`;
  const message = error instanceof UserError ? error.message : (explainRequestError(error) ?? unexpected);
  return new Redactor(secrets).text(message);
}

/** Shuts the gate and says why, as far as GitHub lets it. */
export async function concludeInError(
  error: unknown,
  job?: Pick<Job, "github" | "links" | "secrets" | "errorTarget">,
): Promise<Conclusion> {
  const message = explain(error, job?.secrets ?? []);
  logError(message);
  const { commit, pull } = job?.errorTarget ?? {};
  if (job) {
    const url = runUrl(job.links, job.links.run);
    const withError = (present = ""): string => withRunError(present.replace(COMMENT_MARKER, ""), message, url);
    const lost = (failure: unknown): void => logError(`That could not be posted. ${explain(failure, job.secrets)}`);
    if (commit) await postGate(job.github, { commit, state: "failure", description: message }, url).catch(lost);
    if (pull) await writeComment(job.github, pull, withError).catch(lost);
  }
  const summary = summaryJson({ gate: "failure", verdict: { headline: message, next: "" }, commit: commit ?? "" });
  return { kind: "concluded", gate: "failure", summary, failed: true };
}
