import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { git } from "../../harness/github/repository.js";
import { localStates, Roots } from "../../harness/story/roots.js";
import { onPath, ROOT } from "../../scripts/setup/catalogue.js";
import { cleanEnv, run, tempDir, testWith } from "../support/tools.js";

const npm = (args, options) => run(onPath("npm"), [...args, "--offline", "--no-audit"], options);

const SOURCES = {
  "npm pack": async (env) => {
    const cwd = tempDir();
    return join(cwd, (await npm(["pack", "--silent", ROOT], { cwd, env })).stdout);
  },
  "a git URL": () => {
    const dir = tempDir();
    for (const path of ["package.json", "package-lock.json", ".gitignore", "dist"]) {
      cpSync(join(ROOT, path), join(dir, path), { recursive: true });
    }
    for (const command of [["init"], ["add", "--all"], ["commit", "-m", "Release"]]) git(dir, ...command);
    return `git+file://${dir}`;
  },
};

for (const [source, locate] of Object.entries(SOURCES)) {
  testWith("terraform")(`installed from ${source}, away from the checkout, layergate apply works`, async () => {
    const env = cleanEnv("terraform");
    const project = tempDir({ "package.json": "{}" });
    const install = await npm(["install", await locate(env)], { cwd: project, env });
    expect(install.exitCode, install.all).toBe(0);
    const roots = new Roots(localStates(tempDir()));

    const apply = await run(join(project, "node_modules/.bin/layergate"), ["apply", "--auto-approve"], {
      cwd: tempDir(roots.chain()),
      env,
    });

    expect(await roots.applied("app"), apply.all).toBe("zone+mesh+app");
    expect(apply.exitCode).toBe(0);
  });
}
