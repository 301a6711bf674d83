import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { startStory } from "../../support/stories.js";
import { testWith } from "../../support/tools.js";

const KEY_LINES = ["cGxhbnRlZC1maXJzdC1saW5l", "cGxhbnRlZC1zZWNvbmQtbGluZQ"];
const ENV = {
  TF_VAR_plain: "planted-variable",
  TF_VAR_shared: "planted-upstream",
  TF_VAR_host: "planted-host",
  TF_VAR_key: `-----BEGIN KEY-----\n${KEY_LINES.join("\n")}\n-----END KEY-----\n`,
};

const sensitive = (name) => `variable "${name}" {\n  sensitive = true\n}\n`;

const ZONE = `${["plain", "shared", "key"].map(sensitive).join("")}
resource "terraform_data" "holder" {
  input = { one = var.plain, two = var.key }
}
output "shared" {
  value     = var.shared
  sensitive = true
}`;

// Remote state drops the mark of a sensitive output.
const MESH = `resource "terraform_data" "link" {
  input = "postgres://app:\${data.terraform_remote_state.zone.outputs.shared}@db/orders"
}`;

// The provider's error repeats the path, which holds the secret.
const FAILING = `${sensitive("host")}
data "local_file" "missing" {
  filename = "/nowhere/\${var.host}"
}`;

const filesUnder = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));

/** All that left the jobs. `::add-mask::` is how the runner is told of a secret, and it never shows that line. */
function published(story) {
  const jobs = story.runs.flatMap((run) => run.jobs);
  return {
    requests: JSON.stringify(story.github.requests.map(({ url, body }) => [url, body])),
    logs: jobs.map((job) => job.log.replace(/^::add-mask::.*$/gm, "")).join(""),
    summaries: jobs.map((job) => job.summary).join(""),
    outputs: JSON.stringify(jobs.map((job) => job.outputs)),
    results: jobs.flatMap((job) => filesUnder(join(job.dir, "temp"))).join(""),
    ledger: story.ledgerHistory(),
  };
}

testWith("terraform", "provider-local")(
  "planted secrets are in no comment, summary, log, output, result or ledger",
  async () => {
    const story = await startStory({ phases: true, env: ENV });
    const { roots } = story;
    const pr = await story.open({
      ...roots.root("zone", { extra: ZONE }),
      ...roots.root("mesh", { reads: ["zone"], extra: MESH }),
    });
    pr.approve();
    await pr.comment("/layergate apply --all");
    expect(JSON.stringify(await roots.state("mesh"))).toContain("app:planted-upstream@db");

    // The old values show in the next plan, also in the computed copy that has no mark.
    Object.assign(story.env, {
      TF_VAR_plain: "planted-rotated",
      TF_VAR_shared: "planted-upstream-2",
      TF_VAR_key: "planted-key",
    });
    await pr.push({
      ...roots.root("zone", { extra: ZONE, tag: "blue" }),
      ...roots.root("failing", { extra: FAILING }),
    });
    pr.approve();
    await pr.comment("/layergate apply zone");

    const places = published(story);
    for (const shown of ["postgres://app:", "/nowhere/"]) expect(places.requests).toContain(shown);
    expect(places.results).toContain("terraform_data.link");
    const tokens = story.runs
      .flatMap((run) => run.jobs)
      .flatMap(({ token }) => [token, btoa(`x-access-token:${token}`)]);
    for (const [place, text] of Object.entries(places)) {
      for (const secret of ["planted-", ...KEY_LINES, ...tokens]) {
        expect(
          text.split(/\n|\\n/).filter((line) => line.includes(secret)),
          place,
        ).toEqual([]);
      }
    }
  },
);

testWith("terraform")("the GitHub token reaches neither the engine, a hook nor the checkout's git config", async () => {
  const story = await startStory();
  const seen = join(story.dir, "seen");
  const look = `env >> ${seen}; git config --list >> ${seen}`;
  const pr = await story.open({
    ...story.roots.root("zone", { onApply: `echo engine >> ${seen}; ${look}` }),
    ".layergate.yml": `layers:\n  zone:\n    before: ${JSON.stringify(`echo hook >> ${seen}; ${look}`)}\n`,
  });
  pr.approve();

  const command = await pr.comment("/layergate apply", { queued: true });
  // A workflow often passes its token to every step as well.
  command.env = (job) => ({ GITHUB_TOKEN: job.token, GH_TOKEN: job.token });
  await command.play();

  const text = readFileSync(seen, "utf8");
  expect(text).toMatch(/^hook$[\s\S]*^engine$[\s\S]*remote\.origin\.url/m);
  expect(text).not.toMatch(/ghs_|AUTHORIZATION/i);
});
