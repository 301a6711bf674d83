import { readdirSync } from "node:fs";
import { join } from "node:path";
import picomatch from "picomatch";
import { expect, test } from "vitest";
import { selectTests } from "../../scripts/selection.js";
import { ROOT } from "../../scripts/setup/catalogue.js";
import { LONG_SUITE } from "../../scripts/suites.js";

const TEST_FILES = readdirSync(join(ROOT, "test"), { recursive: true })
  .filter((path) => /\.test\.\w+$/.test(path))
  .map((path) => `test/${path}`)
  .sort();

test("every glob of the long suite matches a test file", () => {
  expect(LONG_SUITE.filter((glob) => !TEST_FILES.some((file) => picomatch.isMatch(file, glob)))).toEqual([]);
});

test("every test file is in exactly one suite, and only the long one needs AWS", async () => {
  const main = await selectTests([]);
  const long = await selectTests(["--project=long"]);

  expect([...main.files, ...long.files].sort()).toEqual(TEST_FILES);
  expect([main.needsAws, long.needsAws]).toEqual([false, true]);
});

test.for([
  [["test/e2e/aws"], "test/e2e/aws/two-environments.test.js", true],
  [["test/e2e/action/races", "-t", "aws"], "test/e2e/action/races.test.js", false],
  [["test/layout.test.js:40"], "test/layout.test.js", false],
])("%j runs what it names from either suite, and installs AWS only for its tests", async ([args, file, needsAws]) => {
  expect(await selectTests(args)).toMatchObject({ args, files: expect.arrayContaining([file]), needsAws });
});
