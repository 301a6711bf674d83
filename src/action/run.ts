import { UserError } from "../repo/user-error.js";
import { diffKey, errorKey } from "../report/view.js";
import { whyNotApplied } from "../report/withheld.js";
import { allows } from "../rollout/admission.js";
import { type LoopEvent, type Proposal, runLoop } from "../run/loop.js";
import { describeProgress } from "../run/progress.js";
import { explain } from "./failure.js";
import type { Job } from "./job.js";
import { logError, StepLog } from "./log.js";
import type { LegOutcome, Order } from "./order.js";
import { CommitRunners } from "./runners.js";

export function hasFailure({ results }: LegOutcome): boolean {
  return (
    results?.some((one) =>
      one.kind === "plan" ? one.outcome.kind === "failed" : one.result === "failed" || one.result === "interrupted",
    ) ?? true
  );
}

/** Keeps what a leg has to tell, in the log and for the report. */
class Account {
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

/** The run phase: the loop over one leg's layers. It calls no API, and applies only what the order permits. */
export async function runLeg(job: Job, order: Order, leg: number, parallelism: number): Promise<LegOutcome> {
  const { turn, scope, ledger, requested } = order;
  const assigned = order.legs[leg];
  if (!assigned) throw new UserError(`The order has no leg ${leg}. Pass a \`leg\` of the output \`matrix\`.`);
  const permits = new Map(order.permits);
  const account = new Account(turn.run);
  const { notices } = account;

  const approve = ({ layer, planned: { plan }, fingerprint, previous }: Proposal): boolean => {
    const permit = permits.get(layer.name);
    if (allows(permit, plan, fingerprint)) return true;
    // A layer's next stage is new, as everyone expects.
    if (permit && (permit.unseen || !account.applied.has(layer.name))) {
      notices.push(whyNotApplied(layer.name, plan, permit.unseen ? "destructive" : previous?.plan));
    }
    return false;
  };

  const runner = new CommitRunners(job, order, (layer, progress) =>
    account.log.write(layer, describeProgress(progress)),
  );
  const tell = (error: unknown): undefined => {
    const message = explain(error, job.secrets);
    notices.push(message);
    logError(message);
  };
  const work = { ...assigned, requested };
  const options = { scope, ledger, turn, work, runner, approve, emit: account.note, parallelism, signal: job.signal };
  const loop = await runLoop(options).catch(tell);
  await runner.close().catch(tell);
  return { results: loop?.results, texts: [...account.texts], notices };
}
