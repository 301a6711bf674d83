import type { Ledger } from "../../rollout/records/ledger.js";
import type { ScopedLayer } from "../../rollout/records/scope.js";
import { closeDeadStarts, dropFinishedPulls, type FinishedPull } from "../../rollout/upkeep/housekeeping.js";
import { lockHolders, pullsSharing } from "../../rollout/upkeep/locks.js";
import { type GateServices, postGates } from "../gates.js";
import type { Conclusion } from "../run-request.js";
import { readDeadRuns, readFinishedPulls } from "./facts/leftovers.js";
import type { FactSources } from "./facts/sources.js";

interface ClosingFacts {
  finished: FinishedPull[];
  deadRuns: string[];
  /** The default branch's latest commit and its layers. They are read only when a lock is to be released. */
  commits: string[];
  layers: ScopedLayer[];
}

async function readClosingFacts(sources: FactSources, ledger: Ledger): Promise<ClosingFacts> {
  const finished = await readFinishedPulls(sources, ledger);
  const holders = lockHolders(ledger.states);
  if (!finished.some(({ number }) => holders.includes(number)))
    return { finished, deadRuns: [], commits: [], layers: [] };
  const latest = await sources.commits.latestOnDefaultBranch();
  const layers = await sources.commits.managedLayers(latest, await sources.commits.policyAt(latest));
  return { finished, deadRuns: await readDeadRuns(sources, ledger.states), commits: [latest], layers };
}

/** Releases the locks of closed pull requests, and shows on the default branch what they applied and it lacks. */
export async function tidyUpClosedPulls(job: FactSources & GateServices): Promise<Conclusion> {
  const { ledger, value } = await job.store.update(`Drop closed pull requests in run ${job.run}`, async (stored) => {
    const { finished, deadRuns, commits, layers } = await readClosingFacts(job, stored);
    const changedStates = [...dropFinishedPulls(stored, finished), ...closeDeadStarts(stored, deadRuns, layers)];
    return { changedStates, commits };
  });
  await postGates(job, ledger, { pulls: pullsSharing(ledger, value.changedStates), branch: value.commits });
  return { kind: "concluded" };
}
