import { expect } from "vitest";
import { LEDGER_REF } from "../../../harness/story/story.js";
import { startStory } from "../../support/stories.js";
import { testWith } from "../../support/tools.js";

const test = testWith("terraform");

/** Two approved pull requests that change `zone`. The first has applied it. */
async function startWithHolder() {
  const story = await startStory();
  const { roots } = story;
  story.commit({ ...roots.root("zone"), ...roots.root("logs") });
  const holder = await story.open(roots.root("zone", { value: "north" }));
  const other = await story.open({
    "zone/more.tf": 'resource "terraform_data" "more" {}\n',
    ...roots.root("logs", { tag: "blue" }),
  });
  holder.approve();
  other.approve();
  expect(other.gate).toBe("success");
  await holder.comment("/layergate apply");
  return { story, holder, other };
}

test("a lock shuts another pull request's gate until a comment or a dispatch unlocks it", async () => {
  const { story, holder, other } = await startWithHolder();
  expect([holder.gate, other.gate]).toEqual(["success", "pending"]);

  expect((await other.comment("/layergate unlock zone")).answer).toContain(`#${holder.number}`);
  await other.comment("/layergate apply");
  expect([await story.roots.applied("zone"), holder.gate, other.gate]).toEqual(["zone", "pending", "success"]);

  // What the new holder applied then counts as unapplied changes on the default branch.
  const dispatch = await story.dispatch({ command: "unlock", layers: "zone logs" });
  expect([dispatch.summary, story.gateOf(story.main)]).toEqual([
    expect.stringContaining(`#${other.number}`),
    "pending",
  ]);
  expect(Object.values(story.ledger.states).filter(({ lock }) => lock)).toEqual([]);
});

test("a merge makes another pull request stale, until its branch is updated", async () => {
  const { story, holder, other } = await startWithHolder();

  await holder.merge();
  expect(other.gate).toBe("pending");
  const refused = await other.comment("/layergate apply");
  expect([refused.ran("apply"), refused.answer]).toEqual([[], expect.stringMatching(/update this branch/i)]);

  await other.updateBranch();
  expect(other.gate).toBe("success");
  await other.merge();
  expect((await story.roots.state("zone")).resources.map(({ name }) => name)).toEqual(["more", "zone"]);
  expect(await story.roots.applied("zone")).toBe("north");
});

test("a direct push shuts the green gate of a pull request that shares the layer", async () => {
  const story = await startStory();
  const { roots } = story;
  story.commit({ ...roots.root("zone"), ...roots.root("logs") });
  const sharing = await story.open(roots.root("zone", { tag: "blue" }));
  const apart = await story.open(roots.root("logs", { tag: "blue" }));

  await story.push({ "zone/more.tf": 'resource "terraform_data" "more" {}\n' });

  expect([sharing.gate, apart.gate]).toEqual(["pending", "success"]);
});

test("a closed pull request's lock is void, even when its closing was never delivered", async () => {
  const { story, holder, other } = await startWithHolder();
  await holder.close({ queued: true });

  await other.comment("/layergate plan");
  expect(other.gate).toBe("success");
  await other.comment("/layergate apply");

  expect(await story.roots.applied("zone")).toBe("zone");
});

test("a green gate that lands after another pull request has taken the lock is corrected", async () => {
  const story = await startStory();
  const { roots } = story;
  const holder = await story.open(roots.root("zone", { value: "north" }));
  holder.approve();
  const late = await story.open(roots.root("zone", { value: "south" }), { queued: true });
  story.github.intercept = async ({ run, body }) => {
    if (run !== late.opened.id || body?.state !== "success") return;
    story.github.intercept = () => {};
    await holder.comment("/layergate apply");
  };

  await late.opened.play();

  expect([await roots.applied("zone"), late.gate]).toEqual(["north", "pending"]);
});

for (const [kind, content, cause] of [
  ["damaged", "{ not json", "damaged"],
  ["newer", '{ "version": 99 }', "format 99"],
]) {
  test(`a ${kind} ledger is named, never overwritten, and never gives a green gate`, async () => {
    const story = await startStory();
    const { repository } = story.github;
    const written = repository.commit(story.main, { "ledger.json": content });
    repository.setRef(LEDGER_REF, written);

    const pr = await story.open(story.roots.root("zone"));

    expect([pr.gate, pr.opened.exitCode, repository.resolve(LEDGER_REF)]).toEqual(["failure", 1, written]);
    expect(pr.report).toContain(cause);
  });
}
