import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { serveHttps } from "../../harness/servers/https.js";
import { refuseRemoteExecution } from "../../src/engine/remote-execution.js";
import { output, resource, startJob } from "../support/runner.js";
import { cleanEnv, tempDir, testWith, writeFiles } from "../support/tools.js";

/** The part of HCP Terraform's API that the real engine calls for one workspace. It cannot run anything. */
async function startHcp(mode) {
  const writes = [];
  let state;
  const answer = (type, attributes) => ({ data: { id: `${type}-1`, type, attributes } });
  const workspace = answer("workspaces", {
    name: "one",
    "execution-mode": mode,
    operations: mode !== "local",
    "terraform-version": "latest",
    permissions: { "can-queue-run": true },
  });
  const stateVersion = () => answer("state-versions", { "hosted-state-download-url": `https://${server.host}/state` });
  const routes = {
    "terraform.json": () => ({ "tfe.v2": "/api/v2/", "tfe.v2.1": "/api/v2/" }),
    ping: () => ({}),
    "entitlement-set": () => answer("entitlement-sets", { operations: true, "state-storage": true }),
    workspaces: () => ({ data: [workspace.data], meta: { pagination: { "current-page": 1, "total-pages": 1 } } }),
    one: () => workspace,
    lock: () => workspace,
    unlock: () => workspace,
    "current-state-version": () => state && stateVersion(),
    "state-versions": (body) => {
      const sent = JSON.parse(body).data.attributes.state;
      // As an older server does, which makes the engine send the state in this request.
      if (!sent) return { errors: [{ status: "422", title: "param is missing or the value is empty: state" }] };
      state = JSON.parse(atob(sent));
      return stateVersion();
    },
    state: () => state,
  };
  const server = await serveHttps(tempDir(), async (request, response) => {
    const route = request.url.split("?")[0].split("/").at(-1);
    if (request.method !== "GET") writes.push(route);
    const body = routes[route]?.(await text(request));
    const headers = { "content-type": "application/json", "TFP-API-Version": "2.6" };
    response.writeHead(body?.errors ? 422 : body ? 200 : 404, headers).end(JSON.stringify(body ?? {}));
  });
  onTestFinished(server.stop);
  return { ...server, writes, state: () => state };
}

async function jobOn(mode, block, engine = "terraform") {
  const hcp = await startHcp(mode);
  const settings = `hostname = "${hcp.host}"\norganization = "acme"\ntoken = "made-up"\nworkspaces {\nname = "one"\n}`;
  const main = `terraform {\n${block} {\n${settings}\n}\n}\n${resource("r", "1")}${output("o", "1")}`;
  return { hcp, job: startJob(tempDir({ "a/main.tf": main }), { ...cleanEnv(engine), ...hcp.env }) };
}

for (const block of ["cloud", 'backend "remote"']) {
  testWith("terraform")(`with ${block} and local execution, a layer is applied and its state is stored`, async () => {
    const { hcp, job } = await jobOn("local", block);
    await job.applied("a");
    expect(hcp.state().outputs.o.value).toBe(1);
    expect((await job.planned("a")).plan.changes).toEqual([]);
  });

  for (const engine of ["terraform", "tofu"]) {
    testWith(engine)(`with ${block}, ${engine}'s remote execution is refused before any upload`, async () => {
      const { hcp, job } = await jobOn("remote", block, engine);
      expect((await job.plan("a")).error).toMatch(/runs its plans on HCP Terraform.*execution mode to Local/);
      expect(hcp.writes).toEqual([]);
    });
  }
}

test("the bookmark of a remote run is never taken for a plan", () => {
  const dir = writeFiles(tempDir(), { plan: '{"remote_plan_format":1,"run_id":"run-1","hostname":"example.test"}' });
  expect(() => refuseRemoteExecution("a", `${dir}/plan`, [])).toThrow("runs its plans on HCP Terraform");
});
