import { expect } from "vitest";
import { freePort } from "../../../harness/servers/process.js";
import { resource } from "../../support/runner.js";
import { run, tempDir } from "../../support/tools.js";
import { PROVIDERS, provider, role, SCHEMAS, withDatabase } from "./layer.js";

const stepTest = withDatabase();

stepTest(
  "inside repeated modules each instance is targeted, also when only the plan gives the keys",
  async (open, port) => {
    const layer = open({
      "main.tf": `${PROVIDERS}${provider("terraform_data.server.output")}${resource("server", port)}
        data "terraform_remote_state" "teams" {
          backend = "local"
          config  = { path = "teams.json" }
        }
        module "team" {
          source   = "./team"
          for_each = toset(data.terraform_remote_state.teams.outputs.names)
        }`,
      "teams.json": JSON.stringify({
        version: 4,
        outputs: { names: { value: ["a.b", 'c"${d}'], type: ["list", "string"] } },
      }),
      "team/main.tf": 'module "member" {\n  source = "../member"\n  count = 1\n}\n',
      "member/main.tf": `${PROVIDERS}${SCHEMAS}${resource("badge", 1)}`,
    });

    expect(await layer.steps()).toEqual([
      [
        'create module.team["a.b"].module.member[0].terraform_data.badge',
        'create module.team["c\\"$${d}"].module.member[0].terraform_data.badge',
        "create terraform_data.server",
      ],
      [],
    ]);
  },
  ["tofu"],
);

stepTest("keys that come straight from new resources are learned from the engine, level by level", async (open) => {
  const layer = open({
    "main.tf": `${resource("names", '["a"]')}
        module "site" {
          source   = "./site"
          for_each = toset(terraform_data.names.output)
        }`,
    "site/main.tf": `${resource("size", 1)}
        resource "terraform_data" "node" {
          count = terraform_data.size.output
        }`,
  });

  expect(await layer.steps()).toEqual([
    ["create terraform_data.names"],
    ['create module.site["a"].terraform_data.size'],
    ['create module.site["a"].terraform_data.node[0]'],
  ]);
});

stepTest("a boundary inside a remote module is found after init", async (open, port) => {
  const remote = tempDir({
    "main.tf": `${resource("this", port)}output "port" { value = terraform_data.this.output }`,
  });
  const layer = open({
    "main.tf": `${PROVIDERS}${provider("module.database.port")}${SCHEMAS}${role("app")}
      module "database" {
        source = "git::file://${remote}"
      }`,
  });
  const git = "git init -q && git add . && git -c user.name=t -c user.email=t@example.com commit -qm module";
  await run("sh", ["-c", git], { cwd: remote, env: layer.env });

  expect((await layer.plan()).boundary).toBe(
    "`provider.postgresql` depends on `module.database.terraform_data.this.output`, which does not exist yet.",
  );
});

stepTest("a Terragrunt unit whose source is remote is staged too", async (open, port) => {
  const remote = tempDir({
    "stack/main.tf": `${PROVIDERS}${provider("module.database.port")}${SCHEMAS}module "database" { source = "../database" }`,
    "database/main.tf": `${resource("this", port)}output "port" { value = terraform_data.this.output }`,
  });
  const layer = open(
    { "unit/terragrunt.hcl": `terraform {\n  source = "git::file://${remote}//stack"\n}\n` },
    "terragrunt",
  );
  const git = "git init -q && git add . && git -c user.name=t -c user.email=t@example.com commit -qm module";
  await run("sh", ["-c", git], { cwd: remote, env: layer.env });

  expect(await layer.steps({ name: "unit" })).toEqual([["create module.database.terraform_data.this"], []]);
});

stepTest(
  "an update opens a boundary only when it puts off a data source that the provider reads",
  async (open, port) => {
    const root = (tag, waits) => ({
      "main.tf": `${PROVIDERS}${provider("data.terraform_remote_state.lookup.outputs.port")}${SCHEMAS}
      ${resource("server", `{ port = ${port}, tag = "${tag}" }`)}
      locals { port = terraform_data.server.input.port }
      data "terraform_remote_state" "lookup" {
        backend    = "local"
        config     = { path = "empty.json" }
        defaults   = { port = local.port }
        depends_on = [${waits}]
      }`,
    });
    const layer = open({ ...root("a", ""), "empty.json": '{"version":4}' });
    await layer.steps();

    layer.write(root("b", ""));
    expect((await layer.plan()).plan.stagesLeft).toBe(0);
    layer.write(root("b", "terraform_data.server"));
    expect((await layer.plan()).boundary).toMatch(/`data.terraform_remote_state.lookup`, which cannot be read until/);
  },
);

stepTest("a provider that only the state still uses keeps its boundary", async (open, port) => {
  const root = (tag) => `${PROVIDERS}${provider("terraform_data.server.output.port")}
    ${resource("server", `{ port = ${port}, tag = "${tag}" }`)}`;
  const layer = open({ "main.tf": root("a") + role("app") });
  await layer.steps();

  layer.write({ "main.tf": root("b") });
  expect(await layer.steps()).toEqual([["update terraform_data.server"], ["delete postgresql_role.app"]]);
});

stepTest(
  "a move in front of the boundary goes with its stage",
  async (open, port) => {
    const root = (tag, name) => `${PROVIDERS}${provider("terraform_data.server.output.port")}${SCHEMAS}
      ${resource("server", `{ port = ${port}, tag = "${tag}" }`)}${resource(name, 1)}`;
    const layer = open({ "main.tf": root("a", "old") });
    await layer.steps();

    layer.write({ "main.tf": `${root("b", "new")}moved {\n from = terraform_data.old\n to = terraform_data.new\n}` });
    expect(await layer.steps()).toEqual([["move terraform_data.new", "update terraform_data.server"], []]);
  },
  ["tofu"],
);

stepTest("a value that is unknown on every plan fails by name once its stage is applied", async (open, port) => {
  const layer = open({
    "main.tf": `${PROVIDERS}${provider("terraform_data.server.output.port")}${SCHEMAS}
      ${resource("server", `{ port = ${port}, at = uuid() }`)}`,
  });

  const { steps, outcome } = await layer.run();
  expect(steps).toEqual([["create terraform_data.server"]]);
  expect(outcome.error).toMatch(/applied cleanly, yet .*`terraform_data.server.output`, which is not known/);
});

stepTest(
  "a change that comes back for ever, and reaches no value that is read, holds nothing up",
  async (open, port) => {
    const layer = open({
      "main.tf": `${PROVIDERS}${provider("module.database.port")}${SCHEMAS}module "database" { source = "./database" }`,
      "database/main.tf": `resource "terraform_data" "wait" { triggers_replace = uuid() }
      output "port" {
        value      = ${port}
        depends_on = [terraform_data.wait]
      }`,
    });

    expect(await layer.steps()).toEqual([
      ["create module.database.terraform_data.wait"],
      ["replace module.database.terraform_data.wait"],
    ]);
  },
);

stepTest(
  "a provider that a changed variable sends to a server not yet there waits for that change",
  async (open, port) => {
    const app = role("app");
    const root = (port, objects) => ({
      "main.tf": `${PROVIDERS}${provider(port).replace('"postgres"', "terraform_data.server.input.user")}${objects}
      ${resource("server", `{ port = ${port}, user = "postgres" }`)}`,
    });
    const layer = open(root(port, app));
    await layer.steps();
    const next = await freePort();

    layer.write(root(next, app));
    expect((await layer.plan()).boundary).toMatch(/`terraform_data.server`, which is being updated/);

    const moved = `${app.replace('"app"', '"web"')}moved {\n from = postgresql_role.app\n to = postgresql_role.web\n}\n`;
    layer.write(root(next, moved));
    expect((await layer.plan()).plan).toMatchObject({
      stagesLeft: 1,
      changes: [{ action: "move" }, { action: "update" }],
    });
  },
);

stepTest("of several servers in a repeated module, only the one that the provider reads counts", async (open, port) => {
  const app = role("app");
  const root = (servers, readers = 1) => ({
    "main.tf": `${PROVIDERS}${provider('module.database["main"].port')}${app}
      module "database" {
        source   = "./database"
        for_each = ${JSON.stringify(servers)}
        revision = each.value
        readers  = ${readers}
      }`,
  });
  const layer = open({
    ...root({ main: 1, spare: 1, old: 1 }),
    "database/main.tf": `variable "revision" {}\nvariable "readers" {}
      resource "terraform_data" "this" {\n triggers_replace = var.revision\n input = ${port}\n}
      resource "terraform_data" "access" { count = var.readers }
      output "port" {\n value = terraform_data.this.output\n depends_on = [terraform_data.access]\n}`,
  });
  await layer.steps();

  layer.write(root({ main: 1, spare: 2, new: 1 }, 2));
  expect(await layer.plan()).toMatchObject({ plan: { step: "whole" }, findings: [] });
  layer.write(root({ main: 2, spare: 1, old: 1 }));
  expect(await layer.plan()).toMatchObject({ plan: { stagesLeft: 1 }, findings: [{ rule: "host-replaced" }] });
});
