import { describe, expect, test } from "vitest";
import { appliedElsewhere, CHAIN, pullRequestWith, repositoryWith } from "../../support/rollouts.js";

const BLUE = { tag: "blue" };
const MAIN = { "envs/dev": {}, "envs/prod": {}, logs: {}, steady: {} };
const CHANGE = { "envs/dev": BLUE, "envs/prod": BLUE, logs: BLUE };
const CHANGED = Object.keys(CHANGE);
const ENVS = ["envs/dev", "envs/prod"];
const queued = true;

const saying = (words) => expect.stringContaining(words);
const refused = (words) => ({ planned: [], applied: [], answer: saying(words) });
const openPull = (row) => pullRequestWith({ main: MAIN, change: CHANGE, ...row });

/** Its merge has applied nothing, for lack of an approval that it has since been given. */
async function mergedPull(row) {
  const pr = await openPull({ config: { policy: { "**": { approvals: 1 } } }, approvals: 0, ...row });
  await pr.merge();
  pr.approvals = 1;
  return pr;
}

describe.for([
  ["an open pull request", openPull],
  ["a merged pull request", mergedPull],
])("on %s", ([, start]) => {
  test.for([
    ["plan plans every affected layer again", "plan", { planned: CHANGED, applied: [], answer: "" }],
    ["plan keeps to the layer that it names", "plan logs", { planned: ["logs"], applied: [] }],
    ["plan takes a glob", "plan envs/*", { planned: ENVS, applied: [] }],
    ["apply applies every shown plan", "apply", { applied: CHANGED, answer: "" }],
    ["apply keeps to the layer that it names", "apply logs", { planned: ["logs"], applied: ["logs"] }],
    ["apply takes a glob", "apply envs/*", { planned: ENVS, applied: ENVS }],
    ["an unaffected layer does not stand for all", "apply --all steady", refused("nothing left to apply")],
    ["an unknown name stops the whole command", "apply logs lgos", refused("There is no layer `lgos`")],
    ["a layer below a bare apply stops it", "apply\nlogs", refused("`logs`, below the command")],
    ["a layer below apply --all stops it", "apply --all\n\nonly dev", refused("`dev`, below the command")],
    ["a layer below a bare unlock stops it", "unlock\nlogs", refused("`logs`, below the command")],
    ["thanks below a bare apply do not stop it", "apply\n\nThanks!", { applied: CHANGED }],
    ["below an apply that names layers, any text is a remark", "apply logs\nenvs/dev is next", { applied: ["logs"] }],
    ["a layer that is in the code cannot be forgotten", "forget logs", refused("`logs` is still in the code")],
    ["unlock says when there is no lock", "unlock logs", refused("There was no lock to release.")],
  ])("%s", async ([, command, expected]) => {
    const pr = await start();

    expect(await pr.comment(command)).toMatchObject(expected);
  });

  describe.for(["plan", "apply", "apply --all", "apply --destroy", "unlock", "forget"])("%s", (command) => {
    test.for([
      ["a glob that matches nothing", "stacks/*", "No layer matches `stacks/*`"],
      ["a negated glob", "!envs/*", "cannot leave layers out"],
      ["a negated name beside a glob", "** !logs", "cannot leave layers out"],
      ["an empty name", '""', "There is no layer"],
    ])("with %s does nothing", async ([, names, why]) => {
      const pr = await start({ main: { ...MAIN, old: {} }, change: { ...CHANGE, old: null } });
      await appliedElsewhere(pr.repo, { steady: BLUE });
      const states = structuredClone(pr.repo.ledger.states);

      expect(await pr.comment(`${command} ${names}`)).toMatchObject(refused(why));
      expect(pr.repo.ledger.states).toEqual(states);
    });
  });

  test("a command that is run again only plans", async () => {
    const pr = await start();
    const command = await pr.comment("apply", { queued });
    pr.approvals = 0;
    await command.play();
    pr.approvals = 1;

    expect(await command.play()).toMatchObject({ planned: CHANGED, applied: [], answer: saying("carried out before") });
  });

  test("an unlock that is run again releases nothing", async () => {
    const pr = await start();
    const command = await pr.comment("unlock steady");
    await appliedElsewhere(pr.repo, { steady: BLUE });

    await command.play();

    expect(pr.repo.locks).toEqual({ steady: 2 });
  });

  test("unlock releases the named layer, whichever pull request holds it", async () => {
    const pr = await start();
    await appliedElsewhere(pr.repo, { steady: BLUE, "only-there": {} });

    expect((await pr.comment("unlock only-*")).answer).toContain("Released `only-there`, which was held by #2");
    expect(pr.repo.locks).toEqual({ steady: 2 });
  });

  test("unlock leaves a layer that is being applied, and works once that run is dead", async () => {
    const pr = await start();
    const holder = await pr.repo.open({ steady: BLUE });
    const { name } = (await holder.comment("apply", { queued })).begin();

    expect((await pr.comment("unlock steady")).answer).toContain(`run ${name} is still applying it`);
    expect(pr.repo.locks).toEqual({ steady: 2 });

    pr.repo.deadRuns = [name];
    await pr.comment("unlock steady");
    expect(pr.repo.locks).toEqual({});
  });

  test("a forgotten layer keeps its resources, and leaves no unapplied changes", async () => {
    const pr = await start({ change: { logs: null } });

    expect(await pr.comment("forget logs")).toMatchObject({ applied: [], answer: saying("`logs` is forgotten") });
    expect(pr.report.gate).toBe("success");
    if (pr.isOpen) await pr.merge();
    expect([pr.repo.engine.resources.logs.value, pr.repo.gate]).toEqual(["logs", "success"]);
  });

  test("a layer that is being destroyed cannot be forgotten", async () => {
    const pr = await start({ change: { logs: null } });
    (await pr.comment("apply --destroy", { queued })).begin();

    expect((await pr.comment("forget logs")).answer).toContain("`logs` is being destroyed");
  });
});

describe("only on an open pull request", () => {
  test.for(["apply", "apply --all", "apply --destroy", "unlock logs", "forget steady", "override outage"])(
    "`%s`, written before a push, is not carried out on what was pushed",
    async (text) => {
      const pr = await openPull({ change: { ...CHANGE, steady: null }, commands: ["apply logs"] });
      const command = await pr.comment(text, { queued });
      await pr.push({ "envs/dev": { tag: "unreviewed" } });
      const { locks } = pr.repo;

      expect(await command.play()).toMatchObject(refused("before the present commit was shown"));
      expect([pr.gate, pr.repo.locks]).toEqual(["pending", locks]);
    },
  );

  test("a command that is run again does not apply the plan that it showed, nor does the push's run", async () => {
    const pr = await openPull({ change: CHAIN });
    const command = await pr.comment("apply");
    expect(command.applied).toEqual(["zone"]);

    expect([(await command.play()).applied, (await pr.opened.play()).applied, pr.gate]).toEqual([[], [], "pending"]);
  });

  test("an apply on a head that was never shown plans it, and applies nothing", async () => {
    const pr = await openPull({ queued });

    expect(await pr.comment("apply --all")).toMatchObject({ planned: CHANGED, applied: [] });
  });

  test.for([
    ["there is nothing left", { commands: ["apply"] }, "There is nothing left to apply."],
    ["the policy is never", { config: { apply: "never" }, shows: false }, "The policy here is `apply: never`."],
  ])("apply says so when %s", async ([, row, answer]) => {
    expect(await (await openPull(row)).comment("apply")).toMatchObject({ applied: [], answer });
  });

  test.for([
    [
      "its own locks, if it has any",
      { commands: ["apply logs"], after: (pr) => pr.push({ steady: BLUE }) },
      { steady: 1, other: 1 },
    ],
    ["otherwise those that block it", { change: { steady: BLUE } }, { other: 1 }],
  ])("a bare unlock releases %s", async ([, row, locks]) => {
    const before = (repo) => appliedElsewhere(repo, { steady: { tag: "red" }, other: {} });
    const pr = await openPull({ before, ...row });

    await pr.comment("unlock");

    expect(pr.repo.locks).toEqual(locks);
  });

  test("an override is recorded with its reason, and runs no engine", async () => {
    const pr = await openPull({ change: CHAIN });

    expect(await pr.comment("override the backend\nis down")).toMatchObject({ planned: [], applied: [] });
    expect(pr.rolloutState.rollout.override).toEqual({ actor: "writer", reason: "the backend is down" });
  });

  test("a closed pull request's locks are void", async () => {
    const before = async (repo) => (await appliedElsewhere(repo, { logs: { tag: "red" } })).close();

    expect((await (await openPull({ before })).comment("apply")).applied).toEqual(CHANGED);
  });
});

describe("on a fork's pull request", () => {
  const openFork = (row) => openPull({ untrusted: true, ...row });

  test.for([
    ["a bare plan asks for the commit", () => "plan", refused("/layergate plan --sha")],
    ["the full head commit is planned", ({ head }) => `plan --sha ${head}`, { planned: CHANGED }],
    ["its start will do once the head was shown", ({ head }) => `plan --sha ${head.slice(0, 7)}`, { planned: CHANGED }],
    ["so will HEAD", () => "plan --sha HEAD", { planned: CHANGED }],
    ["another commit is not planned", () => "plan --sha 0123abc", refused("not `0123abc`")],
    ["apply --all runs nothing", () => "apply --all", refused("/layergate plan --sha")],
    ["an override runs nothing", () => "override outage", { planned: [] }],
    ["an unlock runs nothing", () => "unlock", { planned: [] }],
  ])("%s", async ([, commandFor, expected]) => {
    const pr = await openFork();

    expect(pr.opened.planned).toEqual([]);
    expect(await pr.comment(commandFor(pr))).toMatchObject(expected);
  });

  test.for([
    ["HEAD does not count", () => "HEAD", []],
    ["the start of the commit does not count", (head) => head.slice(0, 7), []],
    ["the full commit counts", (head) => head, CHANGED],
  ])("before the head was shown, %s", async ([, shaFor, planned]) => {
    const pr = await openFork({ queued });

    expect((await pr.comment(`plan --sha ${shaFor(pr.head)}`)).planned).toEqual(planned);
  });

  test("what a writer allowed can be applied, and the next push is not allowed", async () => {
    const pr = await openFork({ commands: ["plan --sha HEAD"] });
    expect((await pr.comment("apply logs")).applied).toEqual(["logs"]);

    expect((await pr.push({ logs: { tag: "swapped" } })).planned).toEqual([]);
    expect(await pr.comment("apply --all")).toMatchObject(refused("/layergate plan --sha"));
  });
});

describe("only on a merged pull request", () => {
  test.for([
    ["there is no gate to override", "override outage", "no gate to override"],
    ["unlock needs names", "unlock", "Name the layers to unlock."],
  ])("%s", async ([, command, why]) => {
    expect(await (await mergedPull()).comment(command)).toMatchObject(refused(why));
  });

  test.for(["apply --all", "unlock logs", "forget logs"])(
    "`%s`, written before the merge, is dropped",
    async (text) => {
      const pr = await pullRequestWith({ config: { apply: "after-merge" }, change: { ...CHAIN, logs: {} } });
      const command = await pr.comment(text, { queued });
      expect((await pr.merge()).applied.toSorted()).toEqual(["logs", "zone"]);

      expect(await command.play()).toMatchObject(refused("given before the merge"));
    },
  );

  test("a command written before a later push only plans", async () => {
    const pr = await mergedPull();
    const command = await pr.comment("apply --all", { queued });
    await pr.repo.push({ logs: { tag: "unreviewed" } });

    expect(await command.play()).toMatchObject({ planned: CHANGED, applied: [] });
  });

  test("apply --all finishes an after-merge chain", async () => {
    const pr = await pullRequestWith({ config: { apply: "after-merge" }, change: CHAIN });
    await pr.merge();

    await pr.comment("apply --all");

    expect([pr.repo.engine.resources.app.value, pr.repo.gate]).toEqual(["zone+mesh+app", "success"]);
  });

  test("a deleted after-merge layer is left by the merge, and apply --destroy destroys it", async () => {
    const pr = await openPull({ config: { apply: "after-merge" }, change: { logs: null } });
    expect([pr.gate, (await pr.merge()).applied, pr.repo.gate]).toEqual(["success", [], "pending"]);

    expect((await pr.comment("apply --destroy")).applied).toEqual(["logs"]);
    expect([pr.repo.engine.resources.logs.value, pr.repo.gate]).toEqual([undefined, "success"]);
  });
});

describe("a push to the default branch", () => {
  test("plans what it changed, and applies nothing", async () => {
    expect(await repositoryWith(MAIN).push(CHANGE)).toMatchObject({ planned: CHANGED, applied: [] });
  });

  test("applies a merge once, however often its run is repeated", async () => {
    const merge = await (await openPull({ change: { logs: { ...BLUE, fails: "apply" } } })).merge();
    expect(merge.applied).toEqual(["logs"]);

    expect((await merge.play()).applied).toEqual([]);
  });

  test("applies nothing of a merged head that was never planned", async () => {
    const pr = await openPull({ change: { logs: BLUE } });
    const late = await pr.push({ logs: { tag: "unseen" } }, { queued });

    const merge = await pr.merge();

    expect([merge.applied, (await late.play()).applied, (await merge.play()).applied]).toEqual([[], [], []]);
    expect(pr.repo.gate).toBe("pending");
  });
});

describe("a dispatch on the default branch", () => {
  const destroy = true;
  test.for([
    ["plan plans every layer, changed or not", "plan", {}, { planned: [...CHANGED, "steady"], applied: [] }],
    ["plan takes a glob", "plan", { layers: ["envs/*"] }, { planned: ENVS }],
    ["apply needs no approval for the plans that the push showed", "apply", {}, { applied: CHANGED }],
    ["apply keeps to the layer that it names", "apply", { layers: ["logs"] }, { applied: ["logs"] }],
    [
      "a glob that matches nothing applies nothing",
      "apply",
      { layers: ["x/*"], all: true },
      refused("No layer matches"),
    ],
    ["a negated glob applies nothing", "apply", { layers: ["!envs/*"], all: true }, refused("cannot leave layers out")],
    ["a destroy needs names", "apply", { destroy }, refused("needs the names of its layers")],
    ["so does its plan", "plan", { destroy }, refused("needs the names of its layers")],
    [
      "a destroy that was never shown is only planned",
      "apply",
      { destroy, layers: ["steady"] },
      { planned: ["steady"], applied: [] },
    ],
    ["unlock needs names", "unlock", {}, refused("Name the layers to unlock.")],
  ])("%s", async ([, verb, inputs, expected]) => {
    const repo = repositoryWith(MAIN);
    await repo.push(CHANGE);

    expect(await repo.dispatch(verb, inputs)).toMatchObject(expected);
  });

  test("a change that was made by hand is put back only after it was shown, or with `all`", async () => {
    const repo = repositoryWith(MAIN);
    repo.engine.resources.logs.value = "by hand";
    repo.engine.resources.steady.value = "by hand";

    expect((await repo.dispatch("apply", { layers: ["steady"], all: true })).applied).toEqual(["steady"]);
    expect((await repo.dispatch("apply")).applied).toEqual([]);
    expect((await repo.dispatch("apply")).applied).toEqual(["logs"]);
  });

  test("with no names it leaves out the layers that pull requests hold, until they are unlocked", async () => {
    const repo = repositoryWith(MAIN);
    await appliedElsewhere(repo, CHANGE);
    expect((await repo.dispatch("plan")).planned).toEqual(["steady"]);

    await repo.dispatch("unlock", { layers: ["envs/*"] });
    expect([repo.locks, repo.gate]).toEqual([{ logs: 1 }, "pending"]);
  });

  test("a destroy must name the downstream layers too, and takes them first", async () => {
    const repo = repositoryWith(CHAIN);
    const both = { destroy, layers: ["mesh", "app"] };

    expect(await repo.dispatch("plan", { destroy, layers: ["mesh"] })).toMatchObject(refused("`app` reads `mesh`"));
    expect((await repo.dispatch("plan", both)).applied).toEqual([]);
    expect((await repo.dispatch("apply", both)).applied).toEqual(["app", "mesh"]);
    expect(repo.gate).toBe("pending");
  });

  test("one that was started from an earlier commit only plans", async () => {
    const repo = repositoryWith(MAIN);
    const dispatch = await repo.dispatch("apply", { layers: ["logs"], all: true }, { queued });
    await repo.push(CHANGE);

    expect(await dispatch.play()).toMatchObject({ planned: ["logs"], applied: [], answer: saying("present commit") });
  });
});

test("a dispatched destroy takes no glob", async () => {
  const run = await repositoryWith(CHAIN).dispatch("plan", { layers: ["**"], destroy: true });

  expect([run.planned, run.answer]).toEqual([[], expect.stringContaining("takes no glob")]);
});

test("an interrupted apply fails its pull request's gate, also when a run on the default branch finds it", async () => {
  const repo = repositoryWith({ zone: {} });
  const pr = await repo.open({ zone: { value: "north" }, mesh: { reads: ["zone"] } });
  await pr.comment("apply");
  repo.deadRuns.push((await pr.comment("apply", { queued: true })).begin().name);

  await repo.dispatch("plan");

  expect(pr.gate).toBe("failure");
});
