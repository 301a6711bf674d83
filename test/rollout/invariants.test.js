import fc from "fast-check";
import { expect, test } from "vitest";
import { tempDir } from "../support/tools.js";
import { loadCore } from "./model/core.js";
import { lives, play } from "./model/play.js";
import { INVARIANTS } from "./model/witness.js";

const seed = Number(process.env.SEED ?? 1);
const numRuns = Number(process.env.LIVES ?? 2000);

test(`the invariants hold through ${numRuns} random lives of a repository`, async () => {
  const core = await loadCore(tempDir());
  const tally = { applies: 0, greens: 0, debts: 0, promises: 0 };

  const property = fc.asyncProperty(lives, async (life) => {
    const witness = await play(core, life);
    for (const key of Object.keys(tally)) tally[key] += witness.tally[key];
    expect([...witness.broken]).toEqual([]);
  });
  await fc.assert(property, { seed, numRuns, unbiased: true, includeErrorInReport: true });

  // Lives in which nothing happens would prove nothing.
  const { promises, ...common } = tally;
  for (const count of Object.values(common)) expect(count).toBeGreaterThan(numRuns / 2);
  expect(promises).toBeGreaterThan(numRuns / 20);
});

/** For each invariant, the source of a rule that it guards, and that rule broken. */
const BREAKS = {
  1: ["rollout/status/assess", "    hasFollower ||\n", ""],
  2: ["rollout/commands/admission", "permit.unseen && destructiveChanges(plan).length === 0", "permit.unseen"],
  3: ["rollout/commands/command", 'if ((rollout.used[origin.id] ?? run) !== run) return "used";', ""],
  4: ["rollout/commands/admission", "if (!lock || lock.pull === owner) return undefined;", "return undefined;"],
  5: ["rollout/runs/finish", "for (const work of lost) recordLostWork(ledger, claim, scope, work);", ""],
  6: [
    "rollout/status/plan-inputs",
    "record.last ? !isApplied(layer, states) :",
    "record.last ? record.due === true && !isApplied(layer, states) :",
  ],
  7: [
    "rollout/runs/claim",
    "  rollout.turn += 1;",
    "if (known.head !== head) releaseLocks(ledger.states, locksOf(ledger.states, by.owner));",
  ],
  8: ["rollout/runs/results", "  delete record.started;\n", ""],
  11: ["rollout/commands/forecast", "allows(permit, status.plan, status.fingerprint)", "true"],
};

test.for(Object.entries(INVARIANTS))("invariant %s is caught when its rule is broken: %s", async ([number]) => {
  const core = await loadCore(tempDir(), BREAKS[number]);

  const property = fc.asyncProperty(lives, async (life) => !(await play(core, life)).broken.has(Number(number)));
  const { failed, errorInstance } = await fc.check(property, { seed, numRuns, unbiased: true, endOnFailure: true });

  expect([failed, errorInstance?.message]).toEqual([true, "Property failed by returning false"]);
});
