import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { startStory } from "../../support/stories.js";
import { testWith } from "../../support/tools.js";

const test = testWith("terraform", "provider-local");

test("one issue lists the layers with drift or unapplied changes, and is closed when all is clean", async () => {
  const story = await startStory();
  const { github, roots } = story;
  const issues = () => github.issues.filter(({ head }) => !head);
  const managed = join(story.dir, "managed.txt");
  const extra = `resource "local_file" "managed" {\n  filename = "${managed}"\n  content = "text"\n}`;
  story.commit({ ...roots.root("zone", { extra }), ...roots.root("steady") });
  await story.dispatch({ command: "apply", layers: "zone steady", all: true });

  await story.schedule();
  expect(issues()).toEqual([]);

  rmSync(managed);
  expect((await story.schedule()).ran("apply")).toEqual([]);
  expect(issues()).toMatchObject([{ state: "open", body: expect.stringContaining("local_file.managed") }]);

  await story.push(roots.root("logs"));
  await story.dispatch({ command: "drift" });
  expect(issues()).toMatchObject([{ state: "open", body: expect.stringMatching(/`logs`.*unapplied changes/) }]);

  await story.dispatch({ command: "apply", layers: "zone logs", all: true });
  await story.schedule();
  expect(issues()).toMatchObject([{ state: "closed" }]);
});

test("a layer that cannot be planned is not called clean", async () => {
  const story = await startStory();
  story.commit(story.roots.root("zone", { extra: 'variable "unset" {}' }));

  const run = await story.schedule();

  expect(run.exitCode).toBe(1);
  expect(story.github.issues).toMatchObject([{ state: "open", body: expect.stringContaining("unset") }]);
});
