import { setTimeout as sleep } from "node:timers/promises";
import { type GitCommand, type GitResult, outputOf } from "./command.js";

/** Reads are retried, because one failure after an apply would leave its result unrecorded. */
const RETRY_PAUSES_MS = [500, 2000];
export const NOT_ON_ORIGIN = /not our ref|unadvertised object|couldn't find remote ref/;

async function askOrigin(git: GitCommand, args: string[], [pause, ...later] = RETRY_PAUSES_MS): Promise<GitResult> {
  const result = await git.attempt(args, { withOrigin: true });
  if (!result.failed || NOT_ON_ORIGIN.test(result.stderr) || pause === undefined) return result;
  await sleep(pause);
  return askOrigin(git, args, later);
}

/** By default without its history. */
export function fetchFromOrigin(git: GitCommand, source: string, depth = ["--depth=1"]): Promise<GitResult> {
  const lean = ["--no-tags", "--no-recurse-submodules", "--no-auto-gc", ...depth];
  return askOrigin(git, ["fetch", "--quiet", ...lean, "origin", source]);
}

/** Fetches the commit that a ref has on origin now. Undefined when there is no such ref. */
export async function fetchRef(git: GitCommand, ref: string, depth?: string[]): Promise<string | undefined> {
  const result = await fetchFromOrigin(git, ref, depth);
  if (result.stderr.includes("couldn't find remote ref")) return undefined;
  outputOf(result);
  return git.run(["rev-parse", "FETCH_HEAD^{commit}"]);
}

/**
 * The commits of origin's matching branches, by ref name. Git matches the pattern itself, so without `--heads` origin would
 * send a ref for each pull request that the repository has ever had.
 */
export async function listBranches(git: GitCommand, pattern: string): Promise<Map<string, string>> {
  const lines = outputOf(await askOrigin(git, ["ls-remote", "--heads", "origin", pattern])).split("\n");
  return new Map(lines.filter(Boolean).map((line) => line.split("\t").toReversed() as [string, string]));
}
