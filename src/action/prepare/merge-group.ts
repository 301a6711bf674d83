import { findPull } from "../../github/pulls.js";
import { isGreen, postGate } from "../../github/statuses.js";
import type { GitCheckout } from "../../repo/git-checkout.js";
import { runUrl } from "../../report/links.js";
import { summaryJson } from "../../report/summary-json.js";
import { listNames } from "../../report/words.js";
import { digestsOf } from "../../rollout/scope/commit-layers.js";
import { gateOf } from "../../rollout/status/gate.js";
import { rolloutStateOfPull } from "../../rollout/status/layer-status.js";
import type { GateServices } from "../gates.js";
import type { Job } from "../job.js";
import { logError, logText } from "../log.js";
import type { Conclusion } from "../run-request.js";

const QUEUE_REF = /\/gh-readonly-queue\/.+\/pr-(\d+)-[0-9a-f]+$/;
/** How GitHub titles a merge commit and a squashed one. */
const SUBJECT = /^Merge pull request #(\d+)|\(#(\d+)\)$/;

/** The event names only the last pull request. The others are found by the queue refs and the titles of the commits before it. */
async function pullsInGroup(git: GitCheckout, latest: string, head: string, headRef: string): Promise<number[]> {
  const subjects = await git.subjectsSince(latest, head);
  const refs = [...(await git.listBranches("refs/heads/gh-readonly-queue/*"))].filter(([, commit]) =>
    subjects.has(commit),
  );
  const matches = [
    ...[headRef, ...refs.map(([ref]) => ref)].map((ref) => QUEUE_REF.exec(`/${ref}`)),
    ...[...subjects.values()].map((subject) => SUBJECT.exec(subject)),
  ];
  return [...new Set(matches.flatMap((match) => (match ? Number(match[1] ?? match[2]) : [])))];
}

/** The affected layers whose digest in the group is that of no green pull request in it. */
async function layersNoPullMatches(
  job: Pick<Job, "github" | "git" | "commits" | "store">,
  head: string,
  headRef: string,
): Promise<string[]> {
  const { github, commits } = job;
  const ledger = await job.store.read();
  const latest = await commits.latestOnDefaultBranch();
  const policy = await commits.policyAt(latest);
  await commits.policyAt(head);
  const [before, after] = [await commits.managedLayers(latest, policy), await commits.managedLayers(head, policy)];
  const [was, is] = [digestsOf(before), digestsOf(after)];
  let open = [...before, ...after].filter(({ state }) => was.get(state) !== is.get(state));
  if (open.length === 0) return [];

  for (const number of await pullsInGroup(job.git, latest, head, headRef)) {
    const pull = await findPull(github, number);
    const rolloutState = rolloutStateOfPull(ledger, number);
    const isHeld = rolloutState !== undefined && gateOf(rolloutState).state !== "success";
    if (!pull?.open || isHeld || !(await isGreen(github, pull.head))) continue;
    const own = digestsOf(await commits.managedLayers(pull.head, policy));
    // A layer that is new on the default branch is missing from an older pull request too, which did not remove it.
    const reaches = (state: string): boolean => rolloutState?.scope.layers.some((one) => one.state === state) ?? true;
    open = open.filter(({ state }) => own.get(state) !== is.get(state) || !reaches(state));
  }
  return [...new Set(open.map(({ name }) => name))];
}

/** Nothing is planned here. The gate fails at once, since a pending one would hold the queue until it times out. */
export async function judgeMergeGroup(
  job: GateServices & Pick<Job, "git">,
  head: string,
  headRef: string,
): Promise<Conclusion> {
  const layers = await layersNoPullMatches(job, head, headRef);
  const failed = layers.length > 0;
  const gate = failed ? "failure" : "success";
  const headline = failed
    ? `No green pull request in this group has ${listNames(layers)} as the group does. Update the branch, and queue it again`
    : "Each affected layer is as a green pull request has it";
  await postGate(job.github, { commit: head, state: gate, description: headline }, runUrl(job.links, job.links.run));
  (failed ? logError : logText)(headline);
  const summary = summaryJson({ gate, verdict: { headline, next: "" }, commit: head });
  return { kind: "concluded", gate, summary, failed };
}
