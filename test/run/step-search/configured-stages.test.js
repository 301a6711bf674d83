import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runShell } from "../../../src/engine/process.js";
import { waitUntilReady } from "../../../src/run/step-search/ready.js";
import { resource, running, startJob } from "../../support/runner.js";
import { cleanEnv, tempDir, testWith, writeFiles } from "../../support/tools.js";
import { withDatabase } from "./layer.js";

const stepTest = withDatabase();
const config = (...lines) => ({
  ".layergate.yml": `layers:\n  ".":\n${lines.map((line) => `    ${line}\n`).join("")}`,
});

stepTest(
  "`stages` go first while they have changes, `ready` follows each, and a destroy runs backwards",
  async (open) => {
    const root = (input) => ({
      "main.tf": running("first", "echo first >> log") + resource("second", 1) + resource("last", input),
    });
    const layer = open({
      ...root(1),
      ...config(
        "stages: [[terraform_data.first], [terraform_data.second]]",
        "ready: echo asked >> log; test $(wc -l < log) -gt 2",
      ),
    });

    expect(await layer.steps()).toEqual([
      ["create terraform_data.first"],
      ["create terraform_data.second"],
      ["create terraform_data.last"],
    ]);
    expect(readFileSync(join(layer.dir, "log"), "utf8")).toBe(`first\n${"asked\n".repeat(4)}`);

    layer.write(root(2));
    expect(await layer.steps()).toEqual([["update terraform_data.last"]]);
    expect(await layer.steps({ destroy: true })).toEqual([
      ["delete terraform_data.last"],
      ["delete terraform_data.second"],
      ["delete terraform_data.first"],
    ]);
  },
);

stepTest("a target may name one instance, and one that matches nothing is refused", async (open) => {
  const layer = open({
    "main.tf": 'resource "terraform_data" "node" {\n  count = 2\n}\n',
    ...config('stages: [["terraform_data.node[1]"]]'),
  });
  expect((await layer.plan()).plan.changes).toMatchObject([{ address: "terraform_data.node[1]" }]);

  layer.write(config("stages: [[terraform_data.nodes]]"));
  expect((await layer.plan()).error).toContain("names `terraform_data.nodes`, which matches no managed resource");
});

testWith("terraform")(
  "after a failed apply, an empty plan completes the layer only once `ready` succeeds",
  async () => {
    const root = tempDir({ "main.tf": resource("server", 1), ...config("ready: ./ready.sh") });
    const job = startJob(root, cleanEnv("terraform"));
    expect((await job.apply(".")).error).toContain("`ready` command");
    const planAgain = () => job.plan(".", false, [], true);

    expect((await planAgain()).error).toContain("`ready` command");

    writeFiles(root, { "ready.sh": "#!/bin/sh\n" });
    expect((await planAgain()).plan.changes).toEqual([]);
  },
);

function waitFor(ready, limitMs) {
  const cwd = tempDir();
  const runHook = (command, timeoutMs) =>
    runShell(command, { cwd, env: process.env, logFile: join(cwd, "log"), timeoutMs });
  const layer = { name: "cluster", settings: { ready } };
  return waitUntilReady(
    { layer, engine: { runHook }, signal: new AbortController().signal, onReadyCommand() {} },
    limitMs,
  );
}

test("a `ready` command that never succeeds, hangs or does not exist fails the step with its own words", async () => {
  await expect(waitFor("echo not yet; false", 400)).rejects.toThrow(/did not succeed within 0.4 s[\s\S]*not yet$/);
  await expect(waitFor("sleep 600", 400)).rejects.toThrow("did not succeed within");
  await expect(waitFor("./missing.sh")).rejects.toThrow("`ready` command of `cluster` cannot be run");
});
