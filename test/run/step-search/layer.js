// One layer taken through its steps by the runner, with a real engine. The server that its provider reaches is shared.
import { randomUUID } from "node:crypto";
import { afterAll, expect } from "vitest";
import { startPostgres } from "../../../harness/servers/postgres.js";
import { once } from "../../../src/repo/memo.js";
import { startJob } from "../../support/runner.js";
import { cleanEnv, tempDir, testWith, writeFiles } from "../../support/tools.js";

export const PROVIDERS =
  'terraform {\n  required_providers {\n    postgresql = { source = "cyrilgdn/postgresql" }\n  }\n}\n';

export const provider = (port) =>
  `provider "postgresql" {\n  host = "127.0.0.1"\n  port = ${port}\n  username = "postgres"\n  sslmode = "disable"\n}\n`;

/** Plans only with a connection. */
export const SCHEMAS = 'data "postgresql_schemas" "all" {\n  database = "postgres"\n}\n';

export const role = (name, extra = "") =>
  `resource "postgresql_role" "${name}" {\n  name = "${randomUUID()}"\n  ${extra}\n}\n`;

/** Gives `stepTest(name, body, engines)`, whose body gets `open(files)` and the server's port. */
export function withDatabase(...needs) {
  let started;
  const database = once(() => {
    started = startPostgres();
    return started;
  });
  afterAll(async () => (await started)?.stop());
  return (name, body, engines = ["terraform"]) => {
    for (const engine of process.env.LAYERGATE_TEST_ENGINES?.split(",") ?? engines) {
      testWith(
        engine,
        "isolation",
        "postgres",
        "provider-postgresql",
        ...needs,
      )(`${engine}: ${name}`, async () =>
        body((files, ...tools) => openLayer(files, engine, ...tools), (await database()).port),
      );
    }
  };
}

function openLayer(files, ...tools) {
  const layer = {
    dir: tempDir(files),
    env: cleanEnv(...tools),
    write: (changes) => writeFiles(layer.dir, changes),

    async plan(name = ".", options = {}) {
      const job = startJob(layer.dir, layer.env, options);
      const outcome = await job.plan(name);
      await job.close();
      return outcome;
    },

    /** Applies step after step in one job. Gives each step's changes, and the outcome that ended it. */
    async run({ name = ".", destroy = false } = {}) {
      const job = startJob(layer.dir, layer.env);
      const [steps, completed] = [[], []];
      let outcome;
      do {
        const planned = await job.plan(name, destroy, completed);
        if (planned.kind === "planned") {
          steps.push(planned.plan.changes.map(({ action, address }) => `${action} ${address}`));
          completed.push(planned.plan.step);
        }
        outcome = planned.kind === "planned" ? await planned.apply() : planned;
      } while (outcome.kind === "applied" && completed.at(-1) !== "whole");
      await job.close();
      return { steps, outcome };
    },

    async steps(options) {
      const { steps, outcome } = await layer.run(options);
      expect(outcome.error ?? outcome.kind).toBe("applied");
      return steps;
    },
  };
  return layer;
}
