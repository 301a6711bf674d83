import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { rowOf, startStory } from "../../support/stories.js";
import { runCli, tempDir, testWith } from "../../support/tools.js";

const root = (more, value) => `terraform {
  backend "local" {}
}
variable "env" {}
${more}
output "value" {
  value = "${value}"
}`;

/** Each root has a backend file and a var file for dev and for prod, and `app` reads `net`. */
function repository(states) {
  const reader = `data "terraform_remote_state" "net" {
  backend = "local"
  config  = { path = "${states}/net-\${var.env}.tfstate" }
}`;
  const files = {
    "net/main.tf": root("", "net-${var.env}"),
    "app/main.tf": root(reader, "${data.terraform_remote_state.net.outputs.value}+app"),
  };
  for (const [dir, env] of ["net", "app"].flatMap((dir) => ["dev", "prod"].map((env) => [dir, env]))) {
    files[`${dir}/env/${env}.tfbackend`] = `path = "${states}/${dir}-${env}.tfstate"`;
    files[`${dir}/env/${env}.tfvars`] = `env = "${env}"`;
  }
  return files;
}

testWith("terraform")("with the config that init writes, dev and prod go through the CLI and the action", async () => {
  const story = await startStory();
  const states = tempDir();
  const dir = tempDir(repository(states));
  const applied = (name) => JSON.parse(readFileSync(join(states, `${name}.tfstate`), "utf8")).outputs.value.value;

  await runCli(["init"], { cwd: dir, env: story.env });
  const apply = await runCli(["apply", "--auto-approve"], { cwd: dir, env: story.env });
  expect([apply.exitCode, applied("app-dev"), applied("app-prod")], apply.all).toEqual([
    0,
    "net-dev+app",
    "net-prod+app",
  ]);

  story.commit(repository(states));
  const adopting = await story.open({ ".layergate.yml": readFileSync(join(dir, ".layergate.yml"), "utf8") });
  expect(adopting.gate, adopting.report).toBe("success");
  await adopting.merge();
  expect(story.gateOf(story.main)).toBe("success");

  const pr = await story.open({ "net/env/prod.tfvars": 'env = "live"' });
  expect([rowOf(pr.report, "net:dev"), rowOf(pr.report, "app:dev")]).toEqual([undefined, undefined]);
  expect(rowOf(pr.report, "app:prod")).toMatch(/wait.*net:prod/i);
});
