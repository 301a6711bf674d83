import type { Ledger, RunClaim } from "../records/ledger.js";
import type { Scope } from "../records/scope.js";
import { assess } from "../status/assess.js";
import { rolloutStateOf } from "../status/layer-status.js";
import { locksOf } from "../upkeep/locks.js";
import { awaitsTrust, type PullFacts, useCommand } from "./command.js";
import { describeRefusal } from "./refusals.js";
import { type CommandTarget, namedOrAll } from "./target.js";

const FULL_SHA_LENGTH = 40;

/** An open pull request. `statesAtHead` has the state of each of its layers by name, whether in scope or not. */
export function pullTarget(
  ledger: Ledger,
  claim: RunClaim,
  scope: Scope,
  pull: PullFacts,
  statesAtHead: Map<string, string>,
): CommandTarget {
  const rolloutState = rolloutStateOf(ledger, claim, scope);
  const { rollout, states } = rolloutState;
  const { head } = claim;
  return {
    claim,
    pull,
    statesByName: new Map([...scope.layers.map(({ name, state }): [string, string] => [name, state]), ...statesAtHead]),
    rolloutState: () => rolloutState,
    choose: () => rolloutState,
    decidePush: () => ({ replan: namedOrAll([], rolloutState) }),

    allowPlan(command) {
      const { sha } = command;
      if (sha !== undefined) {
        const isHead = sha === "head" || head.startsWith(sha);
        if (!isHead) return `The head commit is now \`${head}\`, not \`${sha}\`. Nothing was planned.`;
        // A short sha can be forged and `HEAD` can move, so those count only for a commit that was already shown.
        const isCertain = sha.length >= FULL_SHA_LENGTH || useCommand(rollout, command, claim.run) === "fresh";
        if (pull.untrusted && isCertain) rollout.trustedBy = claim.actor;
      }
      return awaitsTrust(pull, rollout) ? describeRefusal({ kind: "untrusted", head }) : undefined;
    },

    statesToUnlock() {
      const own = locksOf(states, pull.number);
      return own.length > 0 ? own : assess(rolloutState).affected.map(({ layer }) => layer.state);
    },

    // The state's record stays until the merge, since the pull request may yet be closed.
    forget(state) {
      if (!rollout.forgotten.includes(state)) rollout.forgotten.push(state);
    },
  };
}
