import { type GateStatus, postGate } from "../github/statuses.js";
import { runUrl } from "../report/markdown.js";
import { verdictOf } from "../report/verdict.js";
import type { Audience } from "../report/verdict-parts.js";
import { type Ledger, newRollout } from "../rollout/records/ledger.js";
import { assess } from "../rollout/status/assess.js";
import { type GateState, gateOf } from "../rollout/status/gate.js";
import { type RolloutState, rolloutStateOfPull } from "../rollout/status/layer-status.js";
import type { Commits } from "./commits.js";
import type { Job } from "./job.js";

export type GateServices = Pick<Job, "github" | "store" | "commits" | "links">;

export interface GatesToPost {
  pulls: number[];
  /** Commits of the default branch. */
  branch?: string[];
  /** Leaves those commits alone unless they have unapplied changes. */
  onlyUnapplied?: boolean;
  /** What this run has read about its own pull request, and at which head. */
  own?: Audience & { head: string };
}

function gateStatusOf(rolloutState: RolloutState, audience: Audience = {}): GateStatus {
  const { affected } = assess(rolloutState);
  const gate = gateOf(rolloutState, affected);
  const { headline, next } = verdictOf(rolloutState, affected, gate, audience);
  const isGreen = gate.state === "success";
  const parts =
    rolloutState.owner === "branch"
      ? [isGreen ? headline : `Unapplied changes: ${headline}`]
      : [headline, isGreen && next];
  return { commit: rolloutState.rollout.head, state: gate.state, description: parts.filter(Boolean).join(". ") };
}

function pullStatuses(ledger: Ledger, { pulls, own }: GatesToPost): GateStatus[] {
  return [...new Set(pulls)].flatMap((pull) => {
    const rolloutState = rolloutStateOfPull(ledger, pull);
    // A head that was never shown cannot be green yet, and its own run will post its gate.
    if (!rolloutState?.rollout.shown) return [];
    const isOwn = own?.pull?.number === pull && own.head === rolloutState.rollout.head;
    return gateStatusOf(rolloutState, isOwn ? own : undefined);
  });
}

async function branchStatuses(commits: Commits, ledger: Ledger, heads: string[]): Promise<GateStatus[]> {
  const statuses: GateStatus[] = [];
  for (const head of new Set(heads)) {
    const rollout = { ...(ledger.branch ?? newRollout(head)), head };
    const scope = await commits.branchScope(head, ledger);
    statuses.push(gateStatusOf({ owner: "branch", scope, rollout, states: ledger.states }));
  }
  return statuses;
}

/** A commit can be the head of two pull requests, and has only one status. */
function worstByCommit(statuses: GateStatus[]): Iterable<GateStatus> {
  const rank = ({ state }: GateStatus): number => ["success", "pending", "failure"].indexOf(state);
  return new Map(statuses.toSorted((a, b) => rank(a) - rank(b)).map((status) => [status.commit, status])).values();
}

/**
 * Posts the gates as the ledger has them, and returns them by commit. The last write to a status wins, so it reads the
 * ledger again afterwards, and corrects each gate that another run has changed meanwhile.
 */
export async function postGates(
  { github, store, commits, links }: GateServices,
  known: Ledger,
  gates: GatesToPost,
): Promise<Map<string, GateState>> {
  const posted = new Map<string, GateState>();
  for (let ledger = known; ; ledger = await store.read()) {
    const onBranch = await branchStatuses(commits, ledger, gates.branch ?? []);
    const statuses = [
      ...onBranch.filter(({ state }) => !gates.onlyUnapplied || state !== "success"),
      ...pullStatuses(ledger, gates),
    ];
    const due = [...worstByCommit(statuses)].filter(({ commit, state }) => posted.get(commit) !== state);
    if (due.length === 0) return posted;
    for (const status of due) {
      await postGate(github, status, runUrl(links, links.run));
      posted.set(status.commit, status.state);
    }
  }
}
