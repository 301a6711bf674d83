import { readEvent, type WorkflowEvent } from "../github/events.js";
import { Exchange } from "./exchange.js";
import { concludeInError, orUnrecorded } from "./failure.js";
import { type ActionInputs, type RunLimits, readInputs, readTeamsToken, readToken } from "./inputs.js";
import { type Job, startJob } from "./job.js";
import { commitToRun } from "./prepare/commit-to-run.js";
import { errorTargetOf, prepare } from "./prepare/prepare.js";
import { report } from "./report.js";
import type { Conclusion, LegOutcome } from "./run-request.js";
import { setOutput } from "./step/results.js";

async function allPhases(job: Job, event: WorkflowEvent, limits: RunLimits): Promise<Conclusion> {
  const [prepared, { runLeg }] = await Promise.all([prepare(job, event, { inLegs: false }), import("./run.js")]);
  if (prepared.kind === "concluded") return prepared;
  return report(job, prepared, prepared.legs.length > 0 ? [await runLeg(job, prepared, { ...limits, leg: 0 })] : []);
}

async function onePhase(
  job: Job,
  event: WorkflowEvent,
  inputs: Exclude<ActionInputs, { phase: "all" | "authorise" }>,
): Promise<Conclusion> {
  const exchange = new Exchange(inputs.exchangeDir, job.run);
  if (inputs.phase === "prepare") {
    setOutput("matrix", []);
    const prepared = await prepare(job, event, { inLegs: true });
    setOutput("order-digest", exchange.writePrepared(prepared));
    // A failure is left for the report job, which runs only after a prepare job that succeeded.
    if (prepared.kind === "concluded") return { ...prepared, failed: false };
    const permitted = new Map(prepared.permits);
    const matrix = prepared.legs.map(({ environment = "", layers }, leg) => {
      return {
        leg,
        environment,
        applies: layers.some((name) => permitted.has(name) || name === prepared.forceUnlock?.layer),
      };
    });
    setOutput("matrix", matrix);
    setOutput("commit", matrix.length > 0 ? prepared.claim.head : "");
    return { kind: "concluded" };
  }
  job.errorTarget = {};
  const request = exchange.readPrepared(inputs.orderDigest);
  if (request.kind === "concluded") return request;
  if (inputs.phase === "run") {
    const { hasFailure, runLeg } = await import("./run.js");
    const handOver = (soFar: LegOutcome): void => exchange.writeOutcome(inputs.leg, soFar);
    const outcome = await runLeg(job, request, { ...inputs, handOver });
    await orUnrecorded(job, request, [outcome], async () => handOver(outcome));
    return { kind: "concluded", failed: hasFailure(outcome) };
  }
  const outcomes = request.legs.map((_, leg) => exchange.readOutcome(leg));
  return report(job, request, outcomes);
}

async function conclude(signal: AbortSignal): Promise<Conclusion> {
  let job: Job | undefined;
  try {
    job = startJob(readToken(), signal, readTeamsToken());
    const event = readEvent(job.event.name, job.event.payload);
    job.errorTarget = errorTargetOf(event);
    const inputs = readInputs();
    if (inputs.phase === "authorise") {
      setOutput("commit", (await commitToRun(job, event)) ?? "");
      return { kind: "concluded" };
    }
    return await (inputs.phase === "all" ? allPhases(job, event, inputs) : onePhase(job, event, inputs));
  } catch (error) {
    return await concludeInError(error, job);
  } finally {
    await job?.close();
  }
}

/** Resolves with whether the step is to fail. */
export async function runPhases(signal: AbortSignal): Promise<boolean> {
  const { gate, summary, failed = false } = await conclude(signal);
  if (gate) setOutput("gate", gate);
  if (summary) setOutput("summary", summary);
  return failed;
}
