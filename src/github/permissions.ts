import { type GitHub, unlessMissing } from "./client.js";
import type { Pull } from "./pulls.js";

export type Access = "admin" | "write" | "none";

/** At this moment. GitHub reports maintain as `write`, and triage as `read`. */
export async function accessOf({ octokit, repo }: GitHub, username: string): Promise<Access> {
  const response = await unlessMissing(octokit.repos.getCollaboratorPermissionLevel({ ...repo, username }));
  const permission = response?.data.permission;
  return permission === "admin" || permission === "write" ? permission : "none";
}

/** Writers whose standing review approves the head commit. Counting stops at `enough`, to save requests. */
export async function countApprovals(github: GitHub, pull: Pull, enough: number): Promise<number> {
  if (enough === 0) return 0;
  const { octokit, repo } = github;
  const reviews = await octokit.paginate(octokit.pulls.listReviews, {
    ...repo,
    pull_number: pull.number,
    per_page: 100,
  });
  const approves = new Map<string, boolean>();
  for (const { user, state, commit_id: commit } of reviews) {
    if (!user || user.type === "Bot" || user.login === pull.author) continue;
    // A review that only comments does not replace an earlier approval or request for changes.
    if (state !== "COMMENTED" && state !== "PENDING")
      approves.set(user.login, state === "APPROVED" && commit === pull.head);
  }
  let count = 0;
  for (const [login, approved] of approves) {
    if (approved && count < enough && (await accessOf(github, login)) !== "none") count += 1;
  }
  return count;
}
