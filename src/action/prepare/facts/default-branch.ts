import { setTimeout as sleep } from "node:timers/promises";
import type { Config } from "../../../config/schema.js";
import { now } from "../../../github/client.js";
import { findPull, type Pull } from "../../../github/pulls.js";
import type { PullFacts } from "../../../rollout/commands/command.js";
import { emptyLedger, type Ledger } from "../../../rollout/records/ledger.js";
import type { ScopedLayer } from "../../../rollout/records/scope.js";
import type { BranchRunFacts } from "../../../rollout/runs/begin.js";
import { commitsOfRemovedLayers } from "../../../rollout/scope/branch-scope.js";
import type { CommitLayers } from "../../../rollout/scope/commit-layers.js";
import { everApplies, mostApprovalsAfterMerge } from "../../../rollout/scope/policy.js";
import { mergesAwaitingPush } from "../../../rollout/upkeep/merges.js";
import { comparePush, looksMerged, type PushedChanges } from "../../../rollout/upkeep/pushes.js";
import type { Commits } from "../../commits.js";
import type { BranchSubject } from "../run-subject.js";
import { readDeadRuns, readFinishedPulls } from "./leftovers.js";
import { readPullFacts } from "./pull-facts.js";
import type { FactSources, GatheredFacts } from "./sources.js";

/** Each costs two requests. */
const MAX_COMMENTS = 5;
/** The push of a merge can come before the API says that its pull request is merged. */
const MERGE_NEWS_PAUSES_MS = [1000, 3000, 6000];

const isInCode = (layer: ScopedLayer): boolean => layer.kind === "present" || !layer.source;

async function readPush(
  commits: Commits,
  latest: CommitLayers,
  policy: Config,
  earlier: string[],
): Promise<PushedChanges> {
  const found = await commits.surviving(earlier, policy);
  const nothing: CommitLayers = { commit: latest.commit, layers: [] };
  const versions = { latest, lastRecorded: found[0] ?? nothing, beforePush: found.at(-1) ?? nothing };
  return comparePush(versions, commits.scopeSettings(policy));
}

/** Those just found merged, and those that another run found first and left for a push to apply. */
async function readMergedPulls({ github, run }: FactSources, ledger: Ledger, found: Pull[]): Promise<Pull[]> {
  const pulls = [...found];
  for (const number of mergesAwaitingPush(ledger, run)) {
    const pull = found.some((one) => one.number === number) ? undefined : await findPull(github, number);
    if (pull) pulls.push(pull);
  }
  return pulls;
}

export async function readForDefaultBranch(
  sources: FactSources,
  stored: Ledger,
  subject: BranchSubject,
  [pause, ...later] = MERGE_NEWS_PAUSES_MS,
): Promise<GatheredFacts> {
  const { commits, run } = sources;
  const { actor, command, pushedOnto, drift } = subject;
  const finished = await readFinishedPulls(sources, stored);
  const commit = await commits.latestOnDefaultBranch();
  const policy = await commits.policyAt(commit);
  const latest = await commits.analyse(commit, policy);
  const keepsLedger = everApplies(policy);
  const ledger = keepsLedger ? stored : emptyLedger();

  const ended = finished.map(({ number }) => number);
  const earlier = pushedOnto === undefined ? undefined : [ledger.reconciled ?? pushedOnto, pushedOnto];
  const push = earlier && (await readPush(commits, latest, policy, earlier));
  const stillOpen = Object.entries(ledger.pulls).filter(([number]) => !ended.includes(Number(number)));
  if (push && pause !== undefined && stillOpen.some(([, { scope }]) => looksMerged(scope, push))) {
    await sleep(pause);
    return readForDefaultBranch(sources, stored, subject, later);
  }

  const justMerged = finished.flatMap(({ merged, pull }) => (merged && pull ? [pull] : []));
  const pulls: PullFacts[] = [];
  for (const pull of push ? await readMergedPulls(sources, ledger, justMerged) : [subject.pull ?? []].flat()) {
    pulls.push(await readPullFacts(sources, pull, mostApprovalsAfterMerge(policy)));
  }
  const withRemovedLayers = [...commitsOfRemovedLayers(ledger, latest, ended), ...(push ? [push.previousCommit] : [])];
  const facts: BranchRunFacts = {
    kind: "branch",
    run,
    actor,
    command,
    finished,
    latest,
    push,
    sources: await commits.surviving(withRemovedLayers, policy),
    settings: commits.scopeSettings(policy),
    deadRuns: await readDeadRuns(sources, ledger.states),
    merges: push ? pulls : [],
    pull: push ? undefined : pulls[0],
    now: now(),
  };
  return {
    facts,
    ledger,
    findingsIn: ({ layers }) => latest.analysis.findings(layers.filter(isInCode).map(({ name }) => name)),
    context: {
      policy,
      drift,
      keepsLedger,
      canPost: true,
      notices: [],
      providerMoves: [],
      pulls: pulls.slice(-MAX_COMMENTS),
    },
  };
}
