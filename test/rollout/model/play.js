// Random lives of a repository, and how one is played.
import fc from "fast-check";
import { STATES } from "./cloud.js";
import { branchScopeOf } from "./run.js";
import { World } from "./world.js";

const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const state = fc.constantFrom(...STATES);
const key = fc.constantFrom("tag", "tag", "value", "value", "disk", "server", "name", "exists");
const edits = fc.array(fc.record({ state, key, to: fc.nat(2) }), { minLength: 1, maxLength: 2 });
const fault = fc.record({
  spared: state,
  kind: fc.constantFrom("plan fails", "apply fails", "cancelled", "result dropped", "result dropped"),
});
const course = weighted(
  [6, fc.constant({})],
  [3, fc.record({ fault, repeat: fc.boolean() })],
  [2, fc.record({ phases: fc.nat(3), crash: fc.boolean() })],
);
const KINDS = {
  open: 2,
  push: 2,
  "force push": 1,
  "update branch": 1,
  apply: 6,
  plan: 1,
  unlock: 1,
  merge: 2,
  close: 1,
  "direct push": 1,
  rename: 1,
  dispatch: 2,
  replay: 2,
  resume: 3,
};
const kind = weighted(...Object.entries(KINDS).map(([name, weight]) => [weight, fc.constant(name)]));
const act = fc.record({ kind, which: fc.nat(11), edits, course, all: fc.boolean(), destroy: fc.boolean() });

export const lives = fc.record({
  gate: fc.constantFrom("earlier", "all"),
  appliesApp: fc.constantFrom("before-merge", "before-merge", "after-merge"),
  appApprovals: fc.constantFrom(undefined, 1),
  first: edits,
  acts: fc.array(act, { maxLength: 12, size: "max" }),
});

const locksOf = ({ ledger, pulls }) => STATES.filter((one) => pulls[ledger.states[one]?.lock?.pull]?.open);

/** Whatever is done to names and history, each lock stays, and so does each debt that is not paid. */
async function rewrite(world, change) {
  const { witness, cloud, commits } = world;
  const [locks, debts] = [locksOf(world), witness.debts()];
  await change();
  const [locksNow, debtsNow] = [locksOf(world), witness.debts()];
  for (const one of locks) witness.hold(7, locksNow.includes(one), `the lock on ${one} is gone`);
  if (world.live.length > 0) return;
  for (const one of debts.filter((debt) => !cloud.matches(debt, commits[world.tip][debt]))) {
    witness.hold(7, debtsNow.includes(one), `the debt on ${one} is gone`);
  }
}

function perform(world, { kind, which, edits, course, all, destroy }) {
  const pick = (items) => items[which % items.length];
  const pull = pick(world.openPulls);
  const anyPull = (which % 4 > 0 && pull) || pick(Object.values(world.pulls));
  const renames = edits.map((one) => ({ ...one, key: "name" })).filter((one) => world.commits[world.tip][one.state]);
  switch (kind) {
    case "direct push":
      return world.pushToDefault(edits, course);
    case "rename":
      return rewrite(world, () => world.pushToDefault(renames, course));
    case "dispatch":
      return world.command(undefined, { verb: destroy ? "plan" : "apply", all }, course);
    case "replay":
      return world.deliver(pick(world.events.slice(-3)), course);
    case "resume":
      return world.live.length > 0 && world.advance(pick(world.live), course.phases || 4);
    case "apply":
      if (which > 1) anyPull.approved = anyPull.head;
      return world.command(anyPull, { verb: "apply", all, destroy }, course);
  }
  if (kind === "open" || !pull) return world.open(edits, course);
  switch (kind) {
    case "push":
      return rewrite(world, () => world.push(pull, edits, course));
    case "force push":
      return rewrite(world, () => world.forcePush(pull, all ? edits : [], course));
    case "update branch":
      return world.updateBranch(pull, course);
    case "merge":
      return world.merge(pull, course);
    case "close":
      return world.close(pull, course);
    default:
      return world.command(pull, { verb: kind }, course);
  }
}

/** Two stages of three layers, one more to destroy, and a plan after an interruption. */
const MAX_APPLIES = 8;

async function applyUntilGreen(world, pull) {
  const isGreen = () => world.statuses[pull?.head ?? world.tip] === "success";
  for (let count = 0; count < MAX_APPLIES && !isGreen(); count++) {
    const removed = pull ? [] : branchScopeOf(world).layers.filter(({ kind }) => kind === "removed");
    const layers = count % 2 === 1 ? removed.map(({ name }) => name) : [];
    await world.command(pull, { verb: "apply", layers, destroy: pull !== undefined || layers.length > 0 });
  }
  world.witness.hold(8, isGreen(), `${pull ? `#${pull.number}` : "the default branch"} stays shut`);
}

/** Takes one pull request to green, or with none left, the default branch. */
async function recover(world) {
  for (const run of world.live) world.crash(run);
  const [pull] = world.openPulls;
  if (!pull) await world.pushToDefault([]);
  else {
    await world.updateBranch(pull);
    pull.approved = pull.head;
    const foreign = Object.values(world.ledger.states).filter(({ lock }) => lock && lock.pull !== pull.number);
    if (foreign.length > 0) await world.command(pull, { verb: "unlock", layers: foreign.map(({ layer }) => layer) });
  }
  await applyUntilGreen(world, pull);
}

export async function play(core, { first, acts, ...policy }) {
  const world = new World(core, policy);
  world.ledger.reconciled = world.tip;
  await world.command(undefined, { verb: "plan" });
  await world.open(first);
  for (const one of acts) await perform(world, one);
  await recover(world);
  return world.witness;
}
