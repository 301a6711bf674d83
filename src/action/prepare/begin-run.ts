import { postGate } from "../../github/statuses.js";
import type { Finding } from "../../hazards/finding.js";
import { runUrl } from "../../report/markdown.js";
import { type Ledger, rolloutOf } from "../../rollout/records/ledger.js";
import { decideRun, type RunDecision } from "../../rollout/runs/begin.js";
import { withdrawClaim } from "../../rollout/runs/claim.js";
import { splitIntoLegs } from "../../rollout/runs/legs.js";
import { needsPlan } from "../../rollout/runs/work.js";
import { assess } from "../../rollout/status/assess.js";
import { rolloutStateOf } from "../../rollout/status/layer-status.js";
import { pullsSharing } from "../../rollout/upkeep/locks.js";
import { type GateServices, postGates } from "../gates.js";
import type { Job } from "../job.js";
import type { RunContext, RunRequest } from "../run-request.js";
import { answerComment } from "./answer.js";
import { readForDefaultBranch } from "./facts/default-branch.js";
import { readForPull } from "./facts/pull.js";
import type { FactSources } from "./facts/sources.js";
import type { RunSubject } from "./run-subject.js";

interface BegunRun {
  decision: RunDecision;
  context: RunContext;
  findings: Finding[];
  /** With the decision written into it. */
  ledger: Ledger;
}

function auditMessage(run: string, subject: RunSubject): string {
  const { command, actor } = subject;
  const asked = command ? `${command.verb} by ${actor}` : "push";
  if (subject.kind === "pull") return `Begin run ${run}: ${asked} on #${subject.pull.number}`;
  return `Begin run ${run}: ${subject.drift ? "drift check" : asked} on the default branch`;
}

/** Reads the facts, decides, and writes the ledger. If another run writes first, all three are done again. */
async function decideAndSave(job: FactSources & Pick<Job, "store">, subject: RunSubject): Promise<BegunRun> {
  const { value } = await job.store.update(auditMessage(job.run, subject), async (stored) => {
    const { facts, context, ledger, findingsIn } = await (subject.kind === "pull"
      ? readForPull(job, stored, subject)
      : readForDefaultBranch(job, stored, subject));
    const workedOn = context.keepsLedger ? stored : structuredClone(ledger);
    const decision = decideRun(workedOn, facts);
    return { decision, context, findings: findingsIn(decision.scope), ledger: workedOn };
  });
  return value;
}

/** Only the legs with something to plan at once. The others wait for another leg, and so for the next run. */
function legsOf({ decision: { claim, scope, work }, ledger }: BegunRun, inLegs: boolean): RunRequest["legs"] {
  if (work.layers.length === 0) return [];
  const { order, affected } = assess(rolloutStateOf(ledger, claim, scope, work.requested));
  const ready = new Set(affected.filter((entry) => needsPlan(entry, work)).map(({ layer }) => layer.name));
  const replan = new Set(work.replan);
  return (inLegs ? splitIntoLegs(order) : [{ layers: work.layers }])
    .filter(({ layers }) => layers.some((name) => ready.has(name)))
    .map((leg) => ({ ...leg, replan: leg.layers.filter((name) => replan.has(name)) }));
}

/** Every gate that this run may change is shut before an engine starts. */
async function shutGates(job: GateServices, { decision, context, ledger }: BegunRun, hasWork: boolean): Promise<void> {
  const { claim, permits, changedStates, affectsDefaultBranch } = decision;
  const applies = permits.size > 0;
  if (applies || (hasWork && !rolloutOf(ledger, claim.owner)?.override)) {
    const status = { commit: claim.head, state: "pending" as const, description: applies ? "Applying" : "Planning" };
    await postGate(job.github, status, runUrl(job.links, claim.run));
  }
  if (!context.keepsLedger) return;
  const pulls = pullsSharing(ledger, changedStates).filter((pull) => pull !== claim.owner);
  await postGates(job, ledger, {
    pulls,
    branch: affectsDefaultBranch ? [await job.commits.latestOnDefaultBranch()] : [],
  });
}

/** Claims the rollout, and posts what people must know before the run phase. If posting fails, the claim is withdrawn. */
export async function beginRun(
  job: FactSources & GateServices,
  subject: RunSubject,
  inLegs: boolean,
): Promise<RunRequest> {
  const begun = await decideAndSave(job, subject);
  const { decision, context, findings, ledger } = begun;
  const { claim, scope, answers, layersAfterMerge } = decision;
  const legs = legsOf(begun, inLegs);
  try {
    if (context.canPost) await shutGates(job, begun, legs.length > 0);
    if (subject.comment) await answerComment(job.github, subject.comment, answers);
  } catch (error) {
    const withdraw = (current: Ledger): void => withdrawClaim(current, claim, scope);
    if (context.keepsLedger) await job.store.update(`Take back the claims of run ${job.run}`, withdraw);
    throw error;
  }
  const own = ledger.pulls[claim.owner];
  return {
    ...context,
    kind: "run",
    claim,
    scope,
    ledger: own ? { states: ledger.states, pulls: { [claim.owner]: own } } : { ...ledger, pulls: {} },
    findings,
    requested: decision.work.requested,
    legs,
    permits: [...decision.permits],
    layersAfterMerge,
    notices: [...(subject.comment ? [] : answers), ...context.notices],
  };
}
