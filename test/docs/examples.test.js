import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { CLI_BUNDLE } from "../../harness/environment.js";
import { loadConfig } from "../../src/config/load.ts";
import { parseFile } from "../../src/hcl/parse.ts";
import { workTree } from "../../src/repo/work-tree.ts";
import { cleanEnv, run, tempDir, testWith, writeFiles } from "../support/tools.js";
import { PAGES, read } from "./pages.js";

const BLOCKS = PAGES.flatMap(({ path, blocks }) => blocks.map((block) => ({ ...block, path })));
const YAML = BLOCKS.filter(({ language }) => language === "yaml").map((block) => ({
  ...block,
  data: parse(block.code),
}));

/** YAML that is nothing else is a config, so a misspelt key cannot pass for something else. */
function kindOf({ data, file }) {
  if (file) return file === ".layergate.yml" ? "config" : data.jobs ? "workflow" : "other";
  if (Array.isArray(data) || data.jobs || data.steps || data.uses || data.with) return "workflow";
  return data.repos ? "pre-commit" : data.runs || data.on || data.permissions || data.env ? "other" : "config";
}

const ofKind = (kind) => YAML.filter((block) => kindOf(block) === kind);

/** Steps or jobs alone are put into the example workflow. */
function wholeWorkflow({ data }) {
  const example = parse(read("examples/layergate.yml"));
  if (data.jobs) return { ...example, ...data };
  const steps = Array.isArray(data) ? data : data.steps;
  const job = steps
    ? { "runs-on": "ubuntu-latest", steps }
    : { ...parse(read("examples/layergate-matrix.yml")).jobs.layers, ...data };
  return { ...example, jobs: { layers: job } };
}

test("every config in the docs loads", () => {
  expect(ofKind("config").length).toBeGreaterThan(5);
  for (const { path, code } of ofKind("config")) {
    expect(() => loadConfig(workTree(tempDir({ ".layergate.yml": code }))), path).not.toThrow();
  }
});

test("the README's workflow is the example", () => {
  expect(ofKind("workflow").find(({ path }) => path === "README.md").code).toBe(read("examples/layergate.yml"));
});

test("workflows in the docs give Layergate only inputs that it declares", () => {
  const declared = {
    "layergate/layergate@v1": parse(read("action.yml")).inputs,
    "layergate/layergate/.github/workflows/layergate.yml@v1": parse(read(".github/workflows/layergate.yml")).on
      .workflow_call.inputs,
  };
  const jobs = ofKind("workflow").flatMap((block) => Object.values(wholeWorkflow(block).jobs));
  const calls = jobs.flatMap((job) => job.steps ?? job).filter(({ uses }) => uses?.startsWith("layergate/"));

  expect(calls.length).toBeGreaterThan(1);
  for (const call of calls)
    expect(Object.keys(declared[call.uses])).toEqual(expect.arrayContaining(Object.keys(call.with ?? {})));
});

testWith("actionlint")("workflows in the docs are clean under actionlint", async () => {
  const files = Object.fromEntries(
    ofKind("workflow").map((block, index) => [
      `${block.path}-${index}.yml`,
      stringify(wholeWorkflow(block), { lineWidth: 0 }),
    ]),
  );

  const lint = await run("actionlint", Object.keys(files), { cwd: tempDir(files), env: cleanEnv("actionlint") });

  expect([lint.all, lint.exitCode]).toEqual(["", 0]);
});

test("every HCL file in the docs parses", () => {
  const files = BLOCKS.filter(({ language, file }) => language === "hcl" && file);

  expect(files.filter(({ file, code }) => parseFile({ path: file, text: code }).fault)).toEqual([]);
});

function shell(command, cwd) {
  const script = `layergate() { node '${CLI_BUNDLE}' "$@"; }; { ${command}; } 2>&1`;
  return run("sh", ["-c", script], { cwd, env: cleanEnv() });
}

const PAGES_WITH_RUNS = PAGES.filter(
  ({ blocks }) => blocks.some(({ language }) => language === "console") && blocks.some(({ file }) => file),
);

test.each(PAGES_WITH_RUNS)("the commands of $path print what it shows", async ({ blocks }) => {
  const dir = tempDir();
  for (const { language, code, file } of blocks) {
    if (file) writeFiles(dir, { [file]: code });
    if (language !== "console") continue;
    for (const [, command, shown] of code.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      expect((await shell(command, dir)).stdout, command).toBe(shown.trimEnd());
    }
  }
});

test("the pre-commit hook that the docs name runs on code and config, and fails on an error", async () => {
  const [{ id }] = ofKind("pre-commit")[0].data.repos[0].hooks;
  const hook = parse(read(".pre-commit-hooks.yaml")).find((each) => each.id === id);
  const names = ["a/main.tf", "a/x.tf.json", "a/terragrunt.hcl", "a/dev.tfbackend", ".layergate.yml", "README.md"];
  const dir = tempDir({ "main.tf": 'provider "aws" {\n  depends_on = []\n}' });

  expect(names.filter((name) => !new RegExp(hook.files).test(name))).toEqual(["README.md"]);
  expect([(await shell(hook.entry, dir)).exitCode, (await shell(hook.entry, tempDir())).exitCode]).toEqual([1, 0]);
});
