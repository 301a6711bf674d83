import { UserError } from "../repo/user-error.js";
import { diffKey, errorKey } from "../report/view.js";
import { whyNotApplied } from "../report/withheld.js";
import { allows } from "../rollout/commands/admission.js";
import { type LoopEvent, type PlanToApprove, runLoop } from "../run/loop.js";
import { describeProgress } from "../run/progress.js";
import { explain } from "./failure.js";
import type { Job } from "./job.js";
import { logError, StepLog } from "./log.js";
import type { LegOutcome, RunRequest } from "./run-request.js";
import { CommitRunners } from "./runners.js";

export function hasFailure({ results }: LegOutcome): boolean {
  return (
    results?.some((one) =>
      one.kind === "plan" ? one.outcome.kind === "failed" : one.result === "failed" || one.result === "interrupted",
    ) ?? true
  );
}

/** Writes what a leg does to the log, and keeps the diffs and errors for the report. */
class LegRecorder {
  readonly log = new StepLog();
  readonly texts = new Map<string, string>();
  readonly notices: string[] = [];
  readonly applied = new Set<string>();

  constructor(private readonly run: string) {}

  note = (event: LoopEvent): void => {
    const { log, texts, run } = this;
    const { layer } = event;
    if (event.kind === "planning") log.begin(layer, "Plan");
    if (event.kind === "applying") {
      this.applied.add(layer);
      log.begin(layer, "Apply");
    }
    if (event.kind !== "planned" && event.kind !== "applied") return;
    const { outcome } = event;
    if ("error" in outcome) {
      texts.set(errorKey(layer, run), outcome.error);
      log.end(layer, outcome.error);
    } else if (outcome.kind === "planned" && event.kind === "planned") {
      texts.set(diffKey(layer, event.fingerprint ?? ""), outcome.diff);
      log.end(layer, outcome.diff || "No changes.");
    } else {
      log.end(layer, outcome.kind === "no-upstream-state" ? `${outcome.upstream} has no state yet.` : "Applied.");
    }
  };
}

/** The run phase: the loop over one leg's layers. It calls no API, and applies only what the request permits. */
export async function runLeg(
  job: Pick<Job, "git" | "commits" | "signal" | "secrets">,
  request: RunRequest,
  leg: number,
  parallelism: number,
): Promise<LegOutcome> {
  const { claim, scope, ledger, requested } = request;
  const assigned = request.legs[leg];
  if (!assigned) throw new UserError(`This run has no leg ${leg}. Pass a \`leg\` of the output \`matrix\`.`);
  const permits = new Map(request.permits);
  const recorder = new LegRecorder(claim.run);
  const { notices } = recorder;

  const approve = ({ layer, planned: { plan }, fingerprint, previous }: PlanToApprove): boolean => {
    const permit = permits.get(layer.name);
    if (allows(permit, plan, fingerprint)) return true;
    // Nobody expects a layer's next stage to have been shown, so that needs no notice.
    if (permit && (permit.unseen || !recorder.applied.has(layer.name))) {
      notices.push(whyNotApplied(layer.name, plan, permit.unseen ? "destructive" : previous?.plan));
    }
    return false;
  };

  const runner = new CommitRunners(job, request, (layer, progress) =>
    recorder.log.write(layer, describeProgress(progress)),
  );
  const noteError = (error: unknown): undefined => {
    const message = explain(error, job.secrets);
    notices.push(message);
    logError(message);
  };
  const work = { ...assigned, requested };
  const options = { scope, ledger, claim, work, runner, approve, emit: recorder.note, parallelism, signal: job.signal };
  const loop = await runLoop(options).catch(noteError);
  await runner.close().catch(noteError);
  return { results: loop?.results, texts: [...recorder.texts], notices };
}
