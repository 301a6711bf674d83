// A repository, its pull requests and its workflow runs, which can overlap, crash and be delivered again.
import { Cloud, firstCode, layersOf, STATES } from "./cloud.js";
import { Run } from "./run.js";
import { Witness } from "./witness.js";

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Git's three-way merge by layer, in which the pull request wins a conflict. */
function merge(base, ours, theirs) {
  return Object.fromEntries(
    STATES.map((state) => [state, same(base[state], theirs[state]) ? ours[state] : theirs[state]]),
  );
}

function edit(tree, { state, key, to }) {
  if (key === "exists") return { ...tree, app: tree.app ? undefined : firstCode("app") };
  const code = tree[state] ?? firstCode(state);
  return { ...tree, [state]: { ...code, [key]: key === "name" ? `${state}-${to}` : to } };
}

export class World {
  commits = {};
  pulls = {};
  statuses = {};
  tips = [];
  events = [];
  live = [];
  #clock = 0;
  #codes = new Map();

  /** It starts with every layer applied, and an empty ledger. */
  constructor(core, { gate, appliesApp, appApprovals }) {
    Object.assign(this, {
      core,
      appliesApp,
      appApprovals,
      ledger: core.emptyLedger(),
      cloud: new Cloud(),
      witness: new Witness(this),
    });
    this.settings = {
      config: { ...core.DEFAULTS, gate, policy: { "app*": { apply: appliesApp, approvals: appApprovals } } },
      workspace: "/workspace",
    };
    this.tip = this.#commit(Object.fromEntries(STATES.map((state) => [state, firstCode(state)])));
    for (const state of STATES)
      while (!this.cloud.matches(state, firstCode(state))) this.cloud.plan(state, firstCode(state)).carryOut();
  }

  now() {
    return { second: ++this.#clock };
  }

  code(commit) {
    if (!this.#codes.has(commit)) this.#codes.set(commit, { commit, layers: layersOf(this.commits[commit]) });
    return this.#codes.get(commit);
  }

  get openPulls() {
    return Object.values(this.pulls).filter(({ open }) => open);
  }

  #commit(tree) {
    const commit = `commit-${++this.#clock}`;
    this.commits[commit] = tree;
    return commit;
  }

  /** Takes a run through some more phases. */
  async advance(run, phases = 4) {
    for (let left = phases; left > 0 && this.live.includes(run); left--) {
      if (!(await run.advance())) this.live.splice(this.live.indexOf(run), 1);
      this.witness.afterPhase();
    }
  }

  crash(run) {
    this.live = this.live.filter((other) => other !== run);
    this.witness.crashed(run);
  }

  /** `course` says how far the run gets for now, and what goes wrong in it. */
  async deliver(event, { phases, fault, crash, repeat } = {}) {
    if (this.live.some((run) => run.event === event)) return;
    if (!event.id) this.events.push(Object.assign(event, { id: ++this.#clock, attempts: 0 }));
    const run = new Run(this, event, fault);
    this.live.push(run);
    await this.advance(run, phases);
    if (crash && this.live.includes(run)) this.crash(run);
    if (repeat) await this.deliver(event);
    return run;
  }

  #moveHead(pull, tree, course) {
    pull.head = this.#commit(tree);
    return this.deliver({ pull: pull.number, head: pull.head }, course);
  }

  open(edits, course) {
    const number = Object.keys(this.pulls).length + 1;
    this.pulls[number] = { number, open: true, base: this.tip };
    return this.#moveHead(this.pulls[number], edits.reduce(edit, this.commits[this.tip]), course);
  }

  push(pull, edits, course) {
    return this.#moveHead(pull, edits.reduce(edit, this.commits[pull.head]), course);
  }

  forcePush(pull, edits, course) {
    pull.base = this.tip;
    return this.#moveHead(pull, edits.reduce(edit, this.commits[this.tip]), course);
  }

  #merged({ base, head }) {
    return merge(this.commits[base], this.commits[this.tip], this.commits[head]);
  }

  updateBranch(pull, course) {
    const tree = this.#merged(pull);
    pull.base = this.tip;
    return this.#moveHead(pull, tree, course);
  }

  #moveTip(tree, course) {
    const before = this.tip;
    this.tip = this.#commit(tree);
    this.tips.push(this.tip);
    return this.deliver({ before }, course);
  }

  pushToDefault(edits, course) {
    return this.#moveTip(edits.reduce(edit, this.commits[this.tip]), course);
  }

  async merge(pull, course) {
    const checkPromise = this.witness.promiseOf(pull);
    Object.assign(pull, { open: false, merged: this.now() });
    const run = await this.#moveTip(this.#merged(pull), course);
    if (Object.keys(course).length === 0) checkPromise?.(run);
  }

  close(pull, course) {
    pull.open = false;
    return this.deliver({ pull: pull.number, head: pull.head }, course);
  }

  /** A comment on a pull request, or with none, a dispatch on the default branch. */
  command(pull, typed, course) {
    const written = this.now();
    const command = { id: `command-${written.second}`, written, layers: [], all: false, destroy: false, ...typed };
    return this.deliver({ pull: pull?.number, command: pull ? command : { ...command, commit: this.tip } }, course);
  }
}
