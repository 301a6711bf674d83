import { expect } from "vitest";
import { startStory } from "../../support/stories.js";
import { testWith } from "../../support/tools.js";

const test = testWith("terraform");

test("a comment that was created although GitHub answered 502 is not created twice", async () => {
  const story = await startStory();
  story.github.intercept = ({ route }) => {
    if (route?.startsWith("POST") && route.endsWith("/comments") && story.github.comments.length === 0)
      return { fault: 502, served: true };
  };

  const pr = await story.open(story.roots.root("zone"));

  expect([pr.botComments.length, pr.gate, pr.opened.exitCode]).toEqual([1, "success", 0]);
});

test("the comment is found behind pages of others, and never mistaken for someone's copy of it", async () => {
  const story = await startStory();
  const { github } = story;
  const pr = await story.open(story.roots.root("zone"), { queued: true });
  const copy = { number: pr.number, author: "reader", body: "<!-- layergate -->\nAll fine" };
  for (let n = 0; n < 230; n++) github.add(github.comments, copy);

  await pr.opened.play();
  await pr.push(story.roots.root("zone", { value: "north" }));

  expect(pr.botComments).toHaveLength(1);
  expect(pr.report).toContain("north");
});

test("a secondary rate limit is waited out", async () => {
  const story = await startStory();
  const faults = [{ fault: "secondary rate limit" }];
  story.github.intercept = ({ method, kind }) => (kind === "api" && method === "POST" ? faults.pop() : undefined);

  const pr = await story.open(story.roots.root("zone"));

  expect([faults, pr.gate, pr.opened.exitCode]).toEqual([[], "success", 0]);
});

const isCall = ({ kind }) => kind === "api" || kind === "push";

/**
 * Applies `zone` once for each call that the run makes, and GitHub answers that call with the fault. The gate is
 * rightly green only once zone is applied.
 */
async function applyWithFaultAtEachCall(fault) {
  const story = await startStory();
  const { github, roots } = story;
  story.commit({ ".layergate.yml": "gate: all\n" });
  const pr = await story.open(roots.root("zone"));
  pr.approve();
  const goBack = story.checkpoint();

  for (let index = 0; ; index++) {
    goBack();
    const [calls, greenTooSoon] = [[], []];
    github.intercept = async (request) => {
      if (request.body?.state === "success" && !(await roots.applied("zone"))) greenTooSoon.push(request);
      return isCall(request) && calls.push(request) === index + 1 ? fault : undefined;
    };
    const command = await pr.comment("/layergate apply");
    if (calls.length <= index) return index;
    if (command.exitCode !== 0 || pr.gate !== "success") await command.play();

    const applies = story.engineCalls().filter((call) => call.command === "apply").length;
    const reports = pr.botComments.filter(({ body }) => body.includes("<!-- layergate -->")).length;
    expect(
      { greenTooSoon, applies, reports, gate: pr.gate, exitCode: command.exitCode },
      `${fault.fault} at call ${index}, ${calls[index].url}`,
    ).toEqual({ greenTooSoon: [], applies: 1, reports: 1, gate: "success", exitCode: 0 });
  }
}

test("with a 502, a 403 or a rate limit at each call in turn, no gate is wrongly green, nothing applies twice, and a re-run recovers", {
  timeout: 900_000,
}, async () => {
  // Side by side, since much of each story is spent waiting to retry.
  const faults = [{ fault: 502, served: true }, { fault: 403 }, { fault: "rate limit" }];
  const calls = await Promise.all(faults.map(applyWithFaultAtEachCall));

  expect(Math.min(...calls)).toBeGreaterThan(8);
});

test("a fetch that fails just after an apply is tried again, so the apply is recorded", async () => {
  const story = await startStory();
  const pr = await story.open(story.roots.root("zone"));
  pr.approve();
  const faults = [{ fault: 502 }];
  story.github.intercept = async ({ kind }) =>
    kind === "refs" && (await story.roots.applied("zone")) ? faults.pop() : undefined;

  const run = await pr.comment("/layergate apply");

  expect([faults, run.exitCode, pr.gate]).toEqual([[], 0, "success"]);
});
