import { join } from "node:path";
import { expect, test } from "vitest";
import { git, Repository } from "../../harness/github/repository.js";
import { ROOT } from "../../scripts/setup/catalogue.js";
import { cleanEnv, run, tempDir } from "../support/tools.js";

test("a release tags its version and moves the major tag, unless it is a pre-release or was released before", async () => {
  const origin = new Repository(tempDir());
  const release = async (version) => {
    const commit = origin.commit(origin.main, { "package.json": JSON.stringify({ version }) });
    origin.setRef("refs/heads/main", commit);
    const cwd = tempDir();
    git(cwd, "clone", "--depth=1", "--no-tags", `file://${origin.path}`, ".");
    return { commit, ...(await run(join(ROOT, "scripts/tag-release.sh"), [], { cwd, env: cleanEnv() })) };
  };

  const first = await release("1.0.0");
  const second = await release("1.1.0");
  const candidate = await release("1.2.0-rc.1");
  const repeat = await release("1.1.0");

  expect([second.stdout, repeat.exitCode]).toEqual(["v1.1.0", 1]);
  expect(["v1.0.0", "v1.1.0", "v1.2.0-rc.1", "v1"].map((tag) => origin.resolve(tag))).toEqual([
    first.commit,
    second.commit,
    candidate.commit,
    second.commit,
  ]);
});
