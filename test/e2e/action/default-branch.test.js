import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { startStory } from "../../support/stories.js";
import { testWith, writeFiles } from "../../support/tools.js";

const test = testWith("terraform");

test("a direct push leaves unapplied changes, which show on its commit, block no pull request, and are applied by a dispatch", async () => {
  const story = await startStory();
  const { roots } = story;

  const push = await story.push(roots.root("zone"));
  expect([push.ran("apply"), story.gateOf(story.main)]).toEqual([[], "pending"]);
  expect(story.github.statusOf(story.main, "layergate").description).toContain("zone");

  const pr = await story.open(roots.root("zone", { tag: "blue" }));
  expect([pr.gate, pr.report]).toEqual([
    "success",
    expect.stringMatching(/default branch has unapplied changes in `zone`/),
  ]);

  await story.dispatch({ command: "plan" });
  expect((await story.dispatch({ command: "apply" }, { by: "reader" })).ran("apply")).toEqual([]);
  await story.dispatch({ command: "apply" });
  expect([await roots.applied("zone"), story.gateOf(story.main)]).toEqual(["zone", "success"]);
});

test("a merge whose plan has changed applies nothing, and apply on the merged pull request applies the new plan", async () => {
  const story = await startStory({ env: { TF_VAR_size: "small" } });
  const { roots } = story;
  const pr = await story.open(roots.root("zone", { value: "${var.size}", extra: 'variable "size" {}' }));
  pr.approve();

  story.env.TF_VAR_size = "large";
  expect((await pr.merge()).ran("apply")).toEqual([]);
  expect(story.gateOf(story.main)).toBe("pending");
  expect(pr.report).toContain("large");

  await pr.comment("/layergate apply");
  expect([await roots.applied("zone"), story.gateOf(story.main)]).toEqual(["large", "success"]);
});

test("a merge whose apply fails turns the default branch red, and the next pull request's apply turns it green", async () => {
  const story = await startStory();
  const { roots } = story;
  const outage = join(writeFiles(story.dir, { outage: "" }), "outage");
  const onApply = `test ! -e ${outage}`;
  const pr = await story.open(roots.root("zone", { onApply }));
  pr.approve();

  expect((await pr.merge()).exitCode).toBe(1);
  expect(story.gateOf(story.main)).toBe("failure");

  rmSync(outage);
  const next = await story.open(roots.root("zone", { onApply, tag: "blue" }));
  next.approve();
  await next.comment("/layergate apply");
  expect((await next.merge()).ran("apply")).toEqual([]);
  expect(story.gateOf(story.main)).toBe("success");
});

test("what a closed pull request applied leaves unapplied changes, and a dispatch puts it back", async () => {
  const story = await startStory();
  const { roots } = story;
  story.commit(roots.root("zone"));
  const pr = await story.open(roots.root("zone", { value: "north" }));
  pr.approve();
  await pr.comment("/layergate apply");

  expect((await pr.close()).ran("apply")).toEqual([]);
  expect([story.gateOf(story.main), story.ledger.pulls]).toEqual(["pending", {}]);

  await story.dispatch({ command: "apply", all: true });
  expect([await roots.applied("zone"), story.gateOf(story.main)]).toEqual(["zone", "success"]);
});

test("two merges whose runs come in the wrong order are both applied, from the latest commit", async () => {
  const story = await startStory();
  const { roots } = story;
  const pulls = [await story.open(roots.root("zone")), await story.open(roots.root("logs"))];
  const merges = [];
  for (const pr of pulls) {
    pr.approve();
    merges.unshift(await pr.merge({ queued: true }));
  }

  for (const merge of merges) await merge.play();

  expect([await roots.applied("zone"), await roots.applied("logs"), story.gateOf(story.main)]).toEqual([
    "zone",
    "logs",
    "success",
  ]);
});

test("a dispatched destroy shows its plan, and only a second, confirming run carries it out", async () => {
  const story = await startStory();
  const { roots } = story;
  story.commit({ ...roots.root("zone"), ...roots.root("logs") });
  await story.dispatch({ command: "apply", layers: "zone logs", all: true });

  await story.dispatch({ command: "destroy", layers: "zone", confirm: true });
  expect(await roots.applied("zone")).toBe("zone");
  const shown = await story.dispatch({ command: "destroy", layers: "zone" });
  expect([shown.ran("apply"), shown.summary]).toEqual([[], expect.stringContaining("terraform_data.zone")]);

  await story.dispatch({ command: "destroy", layers: "zone", confirm: true });
  expect([await roots.applied("zone"), await roots.applied("logs")]).toEqual([undefined, "logs"]);
});

test("a merge group is green only when each layer in it is as a green pull request has it", async () => {
  const story = await startStory();
  const { roots } = story;
  story.commit({ ...roots.root("zone"), ...roots.root("logs") });
  const zone = await story.open(roots.root("zone", { tag: "blue" }));
  const logs = await story.open(roots.root("logs", { tag: "blue" }));
  const alsoZone = await story.open({ "zone/more.tf": 'resource "terraform_data" "more" {}\n' });
  const pending = await story.open({ ...roots.root("hub"), ...roots.root("spoke", { reads: ["hub"] }) });
  const gateOf = async (pulls) => {
    const run = await story.enqueue(pulls);
    expect(run.engineCalls).toEqual([]);
    return story.gateOf(run.event.sha);
  };

  expect(await gateOf([zone, logs])).toBe("success");
  // Pending would hold the queue until it times out.
  expect(await gateOf([zone, alsoZone])).toBe("failure");
  expect(await gateOf([pending, logs])).toBe("failure");
});

test("offering the default branch to another branch does not hide its unapplied changes, and a dispatch from there is refused", async () => {
  const story = await startStory();
  story.github.repository.setRef("refs/heads/release", story.main);
  await story.push(story.roots.root("zone"));

  await story.propose(story.main, { base: "release" });
  const run = await story.dispatch({ command: "apply", all: true }, { ref: "refs/heads/release" });

  expect([story.gateOf(story.main), run.engineCalls]).toEqual(["pending", []]);
  expect(run.summary).toContain("Start it from `main`");
});
