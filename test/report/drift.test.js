import { expect, test } from "vitest";
import { driftReport } from "../../src/report/drift.js";
import { appliedElsewhere, repositoryWith } from "../support/rollouts.js";

const MAIN = { zone: {}, mesh: { reads: ["zone"] }, logs: {} };
const UNAPPLIED = "unapplied changes: the default branch differs from what was applied";
const changeByHand = (layer) => (repo) => Object.assign(repo.engine.resources[layer], { tag: "by hand" });

async function checkDrift({ main = MAIN, config, before }) {
  const repo = repositoryWith(main, config);
  await before?.(repo);
  return driftReport((await repo.dispatch("plan")).report);
}

test.for([
  ["layers that match their code are not listed", {}, "success", {}],
  ["a change that was made by hand is drift", { before: changeByHand("logs") }, "pending", { logs: "drifted" }],
  [
    "so it is in a layer that was clean at the last check",
    { before: (repo) => repo.dispatch("plan").then(() => changeByHand("logs")(repo)) },
    "pending",
    { logs: "drifted" },
  ],
  [
    "a change in the code is not drift",
    { before: (repo) => repo.push({ logs: { tag: "blue" } }) },
    "pending",
    { logs: UNAPPLIED },
  ],
  [
    "what a pull request applied is not drift",
    { before: (repo) => appliedElsewhere(repo, { logs: { tag: "blue" } }) },
    "success",
    {},
  ],
  [
    "a layer that cannot be planned is not called clean",
    { main: { logs: { fails: "plan" } } },
    "failure",
    { logs: "could not be checked" },
  ],
  [
    "nor is one that waits for a drifted output",
    { before: (repo) => Object.assign(repo.engine.resources.zone, { value: "by hand" }) },
    "pending",
    { zone: "drifted", mesh: "could not be checked" },
  ],
])("%s", async ([, row, gate, whys]) => {
  const report = await checkDrift(row);

  expect([report.gate, Object.fromEntries(report.rows.map(({ layer, why }) => [layer, why]))]).toEqual([gate, whys]);
});

test.for([
  ["no drift", {}, "No drift", "There is nothing to apply."],
  [
    "drift",
    { before: changeByHand("logs") },
    "1 layer drifted, unapplied or unchecked",
    "Review the plan, then run the workflow with `apply`.",
  ],
  [
    "two stages of one layer",
    { before: (repo) => repo.push({ db: { staged: true } }) },
    "1 layer drifted, unapplied or unchecked",
    "Review the plan, then run the workflow with `apply`.",
  ],
  [
    "drift in a layer that is never applied",
    { config: { policy: { logs: { apply: "never" } } }, before: changeByHand("logs") },
    "1 layer drifted, unapplied or unchecked",
    "Policy leaves these to you: apply them, or change the code.",
  ],
])("the verdict on %s counts layers, and is green only when there are none", async ([, row, headline, next]) => {
  const { verdict, gate } = await checkDrift(row);

  expect([verdict, gate === "success"]).toEqual([{ headline, next }, headline === "No drift"]);
});
