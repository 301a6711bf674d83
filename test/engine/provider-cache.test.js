import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { startProviderMirror } from "../../harness/servers/provider-mirror.js";
import { filesUnder, startJob } from "../support/runner.js";
import { cleanEnv, run, tempDir, testWith, writeFiles } from "../support/tools.js";

const LOCK = ".terraform.lock.hcl";
const PET = 'resource "random_pet" "p" {}\n';
const FILE = 'resource "local_file" "f" {\n  filename = "f"\n  content = "x"\n}\n';
const requiring = (version) => `terraform {\n  required_providers {\n    random = { version = "${version}" }\n  }\n}\n`;

async function withMirror(...tools) {
  const mirror = await startProviderMirror(tempDir());
  onTestFinished(mirror.stop);
  return { downloads: mirror.downloads, env: { ...cleanEnv(...tools), ...mirror.env } };
}

async function lockFileOf(engine, main) {
  const cwd = tempDir({ "main.tf": main });
  await run(engine, ["init"], { cwd, env: cleanEnv(engine) });
  return readFileSync(join(cwd, LOCK), "utf8");
}

for (const engine of ["terraform", "tofu"]) {
  const withProviders = testWith(engine, "provider-random", "provider-local");

  withProviders(`${engine} downloads each provider once for layers that all start at once`, async () => {
    const { downloads, env } = await withMirror(engine);
    const lock = await lockFileOf(engine, PET);
    const mains = { a: PET, b: PET, both: PET + FILE, pinned: requiring("~> 3.0") + PET, locked: PET, locked2: PET };
    const root = tempDir(Object.fromEntries(Object.entries(mains).map(([dir, main]) => [`${dir}/main.tf`, main])));
    writeFiles(root, { [`locked/${LOCK}`]: lock, [`locked2/${LOCK}`]: lock });
    const written = statSync(join(root, "locked", LOCK)).mtimeMs;
    const [before, RUNNER_TEMP] = [filesUnder(root), tempDir()];

    const job = startJob(root, { ...env, RUNNER_TEMP });
    await Promise.all(Object.keys(mains).map((layer) => job.planned(layer)));
    await job.close();
    expect(downloads.sort()).toEqual(["local", "random"]);
    expect(filesUnder(root)).toEqual(before);
    expect(filesUnder(RUNNER_TEMP)).toEqual([]);
    expect(statSync(join(root, "locked", LOCK)).mtimeMs).toBe(written);
  });
}

testWith(
  "terragrunt",
  "terraform",
  "provider-random",
)("units share the download too, and keep no lock file", async () => {
  const { downloads, env } = await withMirror("terragrunt", "terraform");
  const root = tempDir({ "a/main.tf": PET, "a/terragrunt.hcl": "", "b/main.tf": PET, "b/terragrunt.hcl": "" });
  const before = filesUnder(root);
  const job = startJob(root, env);
  await Promise.all([job.planned("a"), job.planned("b")]);
  await job.close();
  expect([downloads, filesUnder(root)]).toEqual([["random"], before]);
});

const withRandom = testWith("terraform", "provider-random");

withRandom("a cache in TF_PLUGIN_CACHE_DIR spares the next job its downloads", async () => {
  const { downloads, env } = await withMirror("terraform");
  const kept = { ...env, TF_PLUGIN_CACHE_DIR: join(tempDir(), "not-there-yet") };
  for (const _ of ["first", "second"]) {
    const job = startJob(tempDir({ "a/main.tf": PET }), kept);
    await job.planned("a");
    await job.close();
  }
  expect(downloads).toEqual(["random"]);
});

withRandom("a provider that does not match the committed lock file is refused, even from the cache", async () => {
  const { env } = await withMirror("terraform");
  const lock = (await lockFileOf("terraform", PET)).replace(/h1:[^"]+/, `h1:${"A".repeat(43)}=`);
  const root = tempDir({ "a/main.tf": PET, "b/main.tf": PET, [`b/${LOCK}`]: lock });
  const job = startJob(root, env);
  await job.planned("a");
  expect((await job.plan("b")).error).toMatch(/checksums/);
  await job.close();
  expect(readFileSync(join(root, "b", LOCK), "utf8")).toBe(lock);
});

testWith(
  "terraform",
  "tofu",
  "provider-random",
)("a lock file that the engine rewrites is put back", async () => {
  const lock = await lockFileOf("terraform", PET);
  const root = tempDir({ "a/main.tf": PET, [`a/${LOCK}`]: lock });
  const job = startJob(root, cleanEnv("tofu"));
  await job.applied("a");
  await job.close();
  expect(readFileSync(join(root, "a", LOCK), "utf8")).toBe(lock);
});
