import type { Config } from "../../config/schema.js";
import type { ApplyPermit } from "../commands/admission.js";
import { type AuthorisedCommand, awaitsTrust, type PullFacts } from "../commands/command.js";
import { decideCommand } from "../commands/decide.js";
import { defaultBranchTarget } from "../commands/on-default-branch.js";
import { pullTarget } from "../commands/on-pull.js";
import type { CommandTarget } from "../commands/target.js";
import type { EventTime, Ledger, RunClaim } from "../records/ledger.js";
import type { Scope, ScopedLayer } from "../records/scope.js";
import { branchScope } from "../scope/branch-scope.js";
import { type CommitLayers, type ScopeSettings, scopeForAction } from "../scope/commit-layers.js";
import { layersAfterMerge, type PullComparison, pullLayers } from "../scope/pull-scope.js";
import { closeDeadStarts, dropFinishedPulls, type FinishedPull } from "../upkeep/housekeeping.js";
import { locksOf, statesStartedBy } from "../upkeep/locks.js";
import { type PushedChanges, recordPush } from "../upkeep/pushes.js";
import { claimRollout } from "./claim.js";
import type { PlanWork } from "./work.js";

interface CommonFacts {
  run: string;
  actor: string;
  /** Unset for a push. */
  command?: AuthorisedCommand;
  /** The pull requests in the ledger that are no longer open. */
  finished: FinishedPull[];
  /** The runs that started an apply, and ended without recording its result. */
  deadRuns: string[];
}

export interface PullRunFacts extends CommonFacts {
  kind: "pull";
  pull: PullFacts;
  head: string;
  comparison: PullComparison;
  gate: Config["gate"];
  blockers: string[];
  /** None of the pull request's code is to run, even if a writer has allowed this head. */
  scanOnly: boolean;
}

export interface BranchRunFacts extends CommonFacts {
  kind: "branch";
  latest: CommitLayers;
  /** Earlier commits that have the code of layers which the latest one lacks. */
  sources: CommitLayers[];
  settings: ScopeSettings;
  now: EventTime;
  push?: PushedChanges;
  /** For a push: the merged pull requests whose plans wait to be applied. */
  merges: PullFacts[];
  /** The merged pull request on which the command was given. */
  pull?: PullFacts;
}

/** All that a run's decision needs from GitHub and git. */
export type RunFacts = PullRunFacts | BranchRunFacts;

export interface RunDecision {
  claim: RunClaim;
  scope: Scope;
  work: PlanWork;
  /** By layer name. */
  permits: Map<string, ApplyPermit>;
  /** For whoever gave the command: refusals, and what was done. */
  answers: string[];
  /** The states whose records changed. The gates of other pull requests that share them have to be posted again. */
  changedStates: string[];
  /** A pull request's run released a lock or found an interrupted apply, which may change the default branch's status. */
  affectsDefaultBranch: boolean;
  /** For an open pull request: the layers that the run of its merge will work on. */
  layersAfterMerge?: ScopedLayer[];
}

interface Claimed {
  target: CommandTarget;
  /** The states that a push or a dead run changed. */
  changedStates: string[];
}

function claimPull(ledger: Ledger, facts: PullRunFacts): Claimed {
  const { run, actor, pull, head, comparison, gate, blockers } = facts;
  const changedStates = closeDeadStarts(ledger, facts.deadRuns, comparison.reached);
  const scope = { gate, blockers, layers: pullLayers(comparison, ledger.states) };
  const claim = claimRollout(ledger, { run, actor, owner: pull.number }, head, scope);
  return { target: pullTarget(ledger, claim, scope, pull, comparison.statesAtHead), changedStates };
}

function claimDefaultBranch(ledger: Ledger, facts: BranchRunFacts): Claimed {
  const { run, actor, latest, sources, settings, push, deadRuns } = facts;
  const changedStates = [
    ...(push ? recordPush(ledger, push) : []),
    ...(deadRuns.length > 0 ? closeDeadStarts(ledger, deadRuns, scopeForAction(latest.layers, settings)) : []),
  ];
  const scope = branchScope(latest, sources, settings, ledger.states);
  const claim = claimRollout(ledger, { run, actor, owner: "branch" }, latest.commit, scope);
  // Whoever looks at the default branch sees its latest commit, so that commit counts as shown at once.
  if (ledger.branch) ledger.branch.shown ??= facts.now;
  return { target: defaultBranchTarget(ledger, claim, scope, facts), changedStates };
}

/** Decides what a run does, and writes its claim, locks and starts into `ledger`. It asks nobody for anything. */
export function decideRun(ledger: Ledger, facts: RunFacts): RunDecision {
  const locksOfFinished = dropFinishedPulls(ledger, facts.finished);
  const onPull = facts.kind === "pull";
  const { target, changedStates } = onPull ? claimPull(ledger, facts) : claimDefaultBranch(ledger, facts);
  const decision = facts.command ? decideCommand(target, facts.command) : target.decidePush();

  const { claim } = target;
  const { rolloutState = target.rolloutState(), permits = new Map(), answers = [], replan = [] } = decision;
  const { scope, rollout, requested = [] } = rolloutState;
  const mayNotRunCode = onPull && (facts.scanOnly || awaitsTrust(facts.pull, rollout));
  const layers = decision.idle || mayNotRunCode ? [] : scope.layers.map(({ name }) => name);
  const tidied = [...locksOfFinished, ...changedStates, ...(decision.released ?? [])];
  const taken =
    permits.size > 0 ? [...statesStartedBy(ledger.states, claim.run), ...locksOf(ledger.states, claim.owner)] : [];
  return {
    claim,
    scope,
    work: { layers, replan, requested },
    permits,
    answers,
    changedStates: [...tidied, ...taken],
    affectsDefaultBranch: onPull && tidied.length > 0,
    layersAfterMerge: onPull ? layersAfterMerge(facts.comparison, ledger.states) : undefined,
  };
}
