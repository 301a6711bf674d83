import { expect } from "vitest";
import { startStory } from "../../support/stories.js";
import { testWith } from "../../support/tools.js";

const test = testWith("terraform");

/** A default branch on which `zone` and `mesh`, which reads it, are applied. */
async function startApplied(config = "") {
  const story = await startStory();
  const { roots } = story;
  story.commit({
    ...roots.root("zone"),
    ...roots.root("mesh", { reads: ["zone"] }),
    ".layergate.yml": `approvals: 0\n${config}`,
  });
  await story.dispatch({ command: "apply", layers: "zone mesh", all: true });
  expect(await roots.applied("mesh")).toBe("zone+mesh");
  return story;
}

test("deleted layers hold the gate until they are destroyed, downstream layers first", async () => {
  const story = await startApplied();
  const pr = await story.open({ zone: null, mesh: null });
  expect(pr.gate).toBe("pending");
  expect(pr.report.split("<details>")[0]).toContain("terraform_data.mesh");

  const destroyed = [];
  while (pr.gate !== "success" && destroyed.length < 2) {
    const applies = (await pr.comment("/layergate apply --destroy")).ran("apply");
    expect(applies).not.toEqual([]);
    destroyed.push(...applies);
  }
  expect([destroyed, pr.gate, await story.roots.applied("zone")]).toEqual([["mesh", "zone"], "success", undefined]);

  await pr.merge();
  expect(story.gateOf(story.main)).toBe("success");
});

test("a forgotten layer keeps its objects, and leaves no unapplied changes after the merge", async () => {
  const story = await startApplied();
  const pr = await story.open({ mesh: null });

  await pr.comment("/layergate forget mesh");
  expect(pr.gate).toBe("success");

  await pr.merge();
  expect([await story.roots.applied("mesh"), story.gateOf(story.main)]).toEqual(["zone+mesh", "success"]);
});

test("a deleted after-merge layer does not block, and is destroyed by a command after the merge", async () => {
  const story = await startApplied("apply: after-merge\n");
  const pr = await story.open({ mesh: null });
  expect(pr.gate).toBe("success");

  await pr.merge();
  expect([await story.roots.applied("mesh"), story.gateOf(story.main)]).toEqual(["zone+mesh", "pending"]);

  await pr.comment("/layergate apply --destroy");
  expect([await story.roots.applied("mesh"), story.gateOf(story.main)]).toEqual([undefined, "success"]);
});

test("a layer stops reading an upstream before that upstream is destroyed", async () => {
  const story = await startApplied();
  const pr = await story.open({ zone: null, ...story.roots.root("mesh") });

  expect((await pr.comment("/layergate apply --destroy")).ran("apply")).toEqual(["mesh", "zone"]);
  expect(pr.gate).toBe("success");
});

test("moving a directory changes nothing, and changing a state's key is flagged", async () => {
  const story = await startApplied();
  const { roots } = story;

  const moved = await story.open({ zone: null, ...roots.root("network/zone", { value: "zone" }) });
  expect(moved.gate).toBe("success");
  expect((await moved.merge()).ran("apply")).toEqual([]);
  expect([story.gateOf(story.main), Object.keys(story.ledger.states).length]).toEqual(["success", 2]);

  const rekeyed = await story.open(roots.root("mesh", { reads: ["zone"], key: "fabric" }));
  expect(rekeyed.gate).not.toBe("success");
  expect(rekeyed.report).toMatch(/left behind/i);
});

test("a new layer that was applied and then force-pushed away still has to be destroyed", async () => {
  const story = await startStory();
  story.commit({ ".layergate.yml": "approvals: 0\n" });
  const pr = await story.open(story.roots.root("zone"));
  await pr.comment("/layergate apply");

  await pr.forcePush({ "README.md": "Only words\n" });
  expect(pr.gate).toBe("pending");

  await pr.comment("/layergate apply --destroy");
  expect([await story.roots.applied("zone"), pr.gate]).toEqual([undefined, "success"]);
});
