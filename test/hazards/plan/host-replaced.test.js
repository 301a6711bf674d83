import { expect } from "vitest";
import { PROVIDERS, provider, role, withDatabase } from "../../run/step-search/layer.js";
import { from, output, reads, variable } from "../../support/runner.js";

const stepTest = withDatabase();

stepTest(
  "what later layers keep on a replaced server is listed, and a replaced password is no host",
  async (open, port) => {
    const database = (server, password) => ({
      "database/main.tf": `
      resource "terraform_data" "server" {\n triggers_replace = ${server}\n input = ${port}\n}
      resource "terraform_data" "login" {\n triggers_replace = ${password}\n input = "postgres"\n}
      ${output("port", "terraform_data.server.output")}${output("login", "terraform_data.login.output")}`,
    });
    const signedIn = provider(from("database", "port")).replace('"postgres"', from("database", "login"));
    const layer = open({
      ...database(1, 1),
      "by-state/main.tf": PROVIDERS + reads("database") + signedIn + role("shop"),
      "by-input/main.tf": PROVIDERS + variable("port") + provider("var.port") + role("blog"),
      "elsewhere/main.tf": PROVIDERS + reads("database") + provider(1) + role("wiki"),
      ".layergate.yml": "layers:\n  by-input:\n    inputs:\n      var.port: database.port\n",
    });
    await layer.steps({ name: "database" });

    layer.write(database(1, 2));
    expect((await layer.plan("database")).findings).toEqual([]);
    layer.write(database(2, 1));
    const [finding, ...others] = (await layer.plan("database")).findings;
    expect([finding.rule, finding.file, finding.line, others]).toEqual(["host-replaced", "database/main.tf", 2, []]);
    expect(finding.message).toContain(
      "`postgresql_role.blog` in the layer `by-input`; `postgresql_role.shop` in the layer `by-state`.",
    );
  },
);
