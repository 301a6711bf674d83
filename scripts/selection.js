import { relative } from "node:path";
import picomatch from "picomatch";
import { createVitest, parseCLI } from "vitest/node";
import { ROOT } from "./setup/catalogue.js";
import { AWS_TESTS } from "./suites.js";

/**
 * What a command line of `npm test` selects: the `args` for vitest, the test `files` that it will run, and whether any
 * of them `needsAws`. Named files run whichever suite they are in. With no file and no suite named, the main suite runs.
 */
export async function selectTests(given) {
  const { filter, options } = parseCLI(["vitest", "run", ...given]);
  if (filter.length === 0 && !options.project) return selectTests(["--project=main", ...given]);

  const vitest = await createVitest("test", { root: ROOT, watch: false, project: options.project });
  try {
    // A filter may end in a line number, which does not bear on the choice of files.
    const specifications = await vitest.globTestSpecifications(filter.map((each) => each.replace(/:\d+$/, "")));
    const files = specifications.map(({ moduleId }) => relative(ROOT, moduleId));
    return { args: given, files, needsAws: files.some((file) => picomatch.isMatch(file, AWS_TESTS)) };
  } finally {
    await vitest.close();
  }
}
