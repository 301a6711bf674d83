import { splitRunName } from "../rollout/records/run-name.js";
import { type GitHub, secondOf, unlessMissing } from "./client.js";

/** An attempt that a later one has replaced is dead, and so is a deleted run. */
export async function isAlive({ octokit, repo }: GitHub, run: string): Promise<boolean> {
  const { id, attempt } = splitRunName(run);
  const response = await unlessMissing(octokit.actions.getWorkflowRun({ ...repo, run_id: id }));
  return response !== undefined && response.data.status !== "completed" && (response.data.run_attempt ?? 1) === attempt;
}

/** When its first attempt was asked for, in seconds. */
export async function dispatchedAt({ octokit, repo }: GitHub, run: string): Promise<number> {
  const { id } = splitRunName(run);
  return secondOf((await octokit.actions.getWorkflowRun({ ...repo, run_id: id })).data.created_at);
}
