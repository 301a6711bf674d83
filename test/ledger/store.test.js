import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { git, Repository } from "../../harness/github/repository.js";
import { LEDGER_REF } from "../../src/ledger/format.js";
import { GitLedgerStore } from "../../src/ledger/store.js";
import { GitCommand } from "../../src/repo/git/command.js";
import { GitCheckout } from "../../src/repo/git-checkout.js";
import { RefRepository } from "../../src/repo/ref-repository.js";
import { newRollout } from "../../src/rollout/records/ledger.js";
import { pullsSharing } from "../../src/rollout/upkeep/locks.js";
import { compileInto } from "../support/compile.js";
import { cleanEnv, run, tempDir, writeFiles } from "../support/tools.js";

const CREDENTIALS = { serverUrl: "https://github.example.test", token: "unused" };
const record = (layer) => ({ layer, commit: "c", serial: 0, generations: {}, interruptions: 0, due: true });

function cloneOf(origin) {
  const dir = tempDir();
  git(dir, "clone", "--quiet", "--depth=1", `file://${origin.path}`, ".");
  return dir;
}

const refOf = (origin, dir = tempDir(), clone = cloneOf(origin)) =>
  RefRepository.beside(new GitCommand(clone, CREDENTIALS), LEDGER_REF, dir);
const storeOn = (ref) => new GitLedgerStore(async () => ref);
const storeOf = (origin, dir) => storeOn(refOf(origin, dir));
const gitIn = (dir, ...args) => git(join(dir, readdirSync(dir)[0]), ...args);
const add = (store, name) =>
  store.update(`Add ${name}`, ({ states }) => Object.assign(states, { [name]: record(name) }));

test("eight processes that write at once lose no record", async () => {
  const origin = new Repository(tempDir());
  const program = writeFiles(compileInto(tempDir(), ["ledger/store", "repo/ref-repository", "repo/git/command"]), {
    "writer.js": `import { GitLedgerStore } from "./ledger/store.js";
import { GitCommand } from "./repo/git/command.js";
import { RefRepository } from "./repo/ref-repository.js";
const ref = RefRepository.beside(new GitCommand(process.cwd()), "${LEDGER_REF}", "${tempDir()}");
const store = new GitLedgerStore(() => ref);
for (const name of process.argv.slice(2)) {
  await store.update(name, ({ states }) => { states[name] = ${JSON.stringify(record("layer"))}; });
}`,
  });
  const names = Array.from({ length: 8 }, (_, writer) => [1, 2, 3].map((write) => `${writer}-${write}`));

  const writers = await Promise.all(
    names.map((own) =>
      run(process.execPath, [join(program, "writer.js"), ...own], { cwd: cloneOf(origin), env: cleanEnv() }),
    ),
  );

  expect(writers.map(({ all }) => all)).toEqual(Array(8).fill(""));
  const { states } = await storeOf(origin).read();
  expect(Object.keys(states).sort()).toEqual(names.flat());
  expect(origin.git("log", "--format=%s", LEDGER_REF).split("\n").sort()).toEqual(names.flat());
});

test("only the tip is fetched, and an update that changes nothing pushes nothing", async () => {
  const origin = new Repository(tempDir());
  const writer = storeOf(origin);
  for (const name of ["one", "two", "three"]) await add(writer, name);
  const tip = origin.resolve(LEDGER_REF);

  const dir = tempDir();
  await add(storeOf(origin, dir), "three");

  expect(origin.resolve(LEDGER_REF)).toBe(tip);
  expect(gitIn(dir, "rev-list", "--count", tip)).toBe("1");
});

test("a later read fetches only the writes since, and follows a ledger that was restored", async () => {
  const origin = new Repository(tempDir());
  const [writer, dir] = [storeOf(origin), tempDir()];
  await add(writer, "one");
  const first = origin.resolve(LEDGER_REF);
  for (const name of ["two", "three"]) await add(writer, name);
  const reader = storeOf(origin, dir);
  await reader.read();

  await add(writer, "four");
  expect(Object.keys((await reader.read()).states)).toEqual(["one", "two", "three", "four"]);
  expect(gitIn(dir, "rev-list", "--count", origin.resolve(LEDGER_REF))).toBe("2");

  origin.setRef(LEDGER_REF, first);
  expect(Object.keys((await reader.read()).states)).toEqual(["one"]);
});

test("what was fetched ahead serves one read only, and a write since is not lost", async () => {
  const origin = new Repository(tempDir());
  const [early, reader, other] = [storeOf(origin), storeOf(origin), storeOf(origin)];
  await add(other, "one");
  await Promise.all([early.fetchAhead(), reader.fetchAhead()]);
  await add(other, "two");

  await add(early, "three");

  expect(Object.keys((await reader.read()).states)).toEqual(["one"]);
  expect(Object.keys((await reader.read()).states)).toEqual(["one", "two", "three"]);
});

test("looking again at the ledger and the default branch lists no pull request's ref", async () => {
  const origin = new Repository(tempDir());
  origin.setRef("refs/pull/1/head", origin.main);
  const [store, checkout] = [storeOf(origin), new GitCheckout(cloneOf(origin))];
  await add(store, "one");
  await checkout.fetchBranch("main");
  const trace = join(tempDir(), "packets");
  vi.stubEnv("GIT_TRACE_PACKET", trace);

  await store.read();
  expect(await checkout.fetchBranch("main")).toBe(origin.main);

  const listed = readFileSync(trace, "utf8").match(/(?<=< [\da-f]{40} )refs\/\S+/g);
  expect(listed).toEqual([LEDGER_REF, "refs/heads/main"]);
});

test("a push that landed although its answer was lost is not made again", async () => {
  const origin = new Repository(tempDir());
  const ref = await refOf(origin);
  const pushIf = ref.pushIf.bind(ref);
  ref.pushIf = async (...args) => (await pushIf(...args)) ?? "timed out";

  await storeOn(ref).update("Count", (ledger) => {
    ledger.reconciled = `${ledger.reconciled ?? ""}x`;
  });

  expect(JSON.parse(origin.git("show", `${LEDGER_REF}:ledger.json`)).reconciled).toBe("x");
});

test.for([
  ["cut short", '{ "version": 1, "states": {', /damaged.*not JSON/],
  ["without a version", '{ "states": {}, "pulls": {} }', /damaged.*no format version/],
  ["with a wrong record", '{ "version": 1, "states": { "s3://a": 7 }, "pulls": {} }', /damaged.*states\.s3:\/\/a/],
  ["of a newer format", '{ "version": 99 }', /format 99.*reads up to format 2/],
])("a ledger %s is refused, and never overwritten", async ([, content, message]) => {
  const origin = new Repository(tempDir());
  const tip = origin.commit(origin.main, { "ledger.json": content });
  origin.setRef(LEDGER_REF, tip);

  await expect(add(storeOf(origin), "zone")).rejects.toThrow(message);

  expect(origin.resolve(LEDGER_REF)).toBe(tip);
});

test("a push that a rule of the repository refuses is not blamed on the job's permissions", async () => {
  const origin = new Repository(tempDir());
  writeFiles(origin.path, {
    "hooks/pre-receive": "#!/bin/sh\necho 'error: GH013: Repository rule violations found' >&2\nexit 1\n",
  });

  const error = await add(storeOf(origin), "zone").catch(({ message }) => message);

  expect(error).toMatch(/GH013.*A rule of the repository refused the push/s);
  expect(error).not.toContain("contents: write");
});

/** A pull request on one state, whose record has about this many bytes. */
function pullOn(state, bytes) {
  const policy = { after: [], apply: "before-merge", approvals: 0, approvalsAfterMerge: 0 };
  const layer = { kind: "present", name: state, state, digest: "d", reads: [], stoppedReading: [], ...policy };
  return { ...newRollout("head"), scope: { gate: "all", blockers: [state.padEnd(bytes)], layers: [layer] } };
}

async function withLargeRecords() {
  const origin = new Repository(tempDir());
  await storeOf(origin).update("Open", (ledger) => {
    ledger.pulls = { 1: pullOn("zone", 100_000), 2: pullOn("zone", 100_001), 3: pullOn("mesh", 100_000) };
    ledger.branch = { ...newRollout("tip"), forgotten: ["old".padEnd(100_000)] };
  });
  const dir = tempDir();
  const unfetched = () => {
    const tip = origin.resolve(LEDGER_REF);
    const missing = gitIn(dir, "rev-list", "--objects", "--no-walk", "--missing=print", tip);
    const files = origin.git("ls-tree", tip).matchAll(/blob (\w+)\t(.+)/g);
    return [...files].filter(([, id]) => missing.includes(`?${id}`)).map(([, , name]) => name);
  };
  return { origin, dir, unfetched };
}

test("a run fetches only the records that it touches, and the others stay whole", async () => {
  const { origin, dir, unfetched } = await withLargeRecords();

  await storeOf(origin, dir).update("Close one, and go on with another", (ledger) => {
    delete ledger.pulls[2];
    for (const pull of pullsSharing(ledger, ["mesh"])) ledger.pulls[pull].turn += 1;
  });

  expect(unfetched()).toEqual(["branch.json", "pull-1.json"]);
  const { pulls, branch } = await storeOf(origin).read();
  expect({ ...pulls }).toEqual({ 1: pullOn("zone", 100_000), 3: { ...pullOn("mesh", 100_000), turn: 1 } });
  expect(branch.head).toBe("tip");
  expect(origin.git("ls-tree", "--name-only", LEDGER_REF)).not.toContain("pull-2");
});

test("the records of the pull requests that share a state are fetched together", async () => {
  const { origin, dir, unfetched } = await withLargeRecords();
  const ledger = await storeOf(origin, dir).read();

  const [first] = pullsSharing(ledger, ["zone"]);

  expect([ledger.pulls[first].head, unfetched()]).toEqual(["head", ["branch.json", "pull-3.json"]]);
});

test("the checkout gains nothing from the ledger", async () => {
  const { origin } = await withLargeRecords();
  const clone = cloneOf(origin);
  const state = () => [git(clone, "config", "--local", "--list"), git(clone, "count-objects", "-v")];
  const before = state();

  await add(storeOn(refOf(origin, tempDir(), clone)), "zone");

  expect(state()).toEqual(before);
});

test("a damaged record is named, and stops only the runs that touch it", async () => {
  const { origin } = await withLargeRecords();
  origin.setRef(LEDGER_REF, origin.commit(origin.resolve(LEDGER_REF), { "pull-1.json": '{ "head": 7 }' }));
  const store = storeOf(origin);

  await add(store, "mesh");

  await expect(store.update("Plan", ({ pulls }) => pulls[1])).rejects.toThrow(/damaged.*head in pull-1\.json/);
});

test("a record past the limit is refused, and the ledger stays as it was", async () => {
  const { origin } = await withLargeRecords();
  const tip = origin.resolve(LEDGER_REF);

  const written = storeOf(origin).update("Plan", ({ pulls }) =>
    Object.assign(pulls, { 4: pullOn("app", 51 * 2 ** 20) }),
  );

  await expect(written).rejects.toThrow(/pull-4\.json would take 52 MB, and the limit is 50 MB/);
  expect(origin.resolve(LEDGER_REF)).toBe(tip);
});

test("a ledger of format 1 with 45 records of 2.5 MB opens, and its first write splits it", async () => {
  const origin = new Repository(tempDir());
  const numbers = Array.from({ length: 45 }, (_, index) => index + 1);
  const pulls = Object.fromEntries(numbers.map((number) => [number, pullOn(`layer-${number}`, 2_500_000)]));
  const states = { held: { ...record("held"), lock: { pull: 45, actor: "writer" } } };
  origin.setRef(
    LEDGER_REF,
    origin.commit(origin.main, { "ledger.json": JSON.stringify({ version: 1, states, pulls }) }),
  );

  await add(storeOf(origin), "zone");

  const ledger = await storeOf(origin).read();
  expect(ledger.states).toEqual({ ...states, zone: record("zone") });
  expect([Object.keys(ledger.pulls), ledger.pulls[45]]).toEqual([Object.keys(pulls), pulls[45]]);
  expect(Number(origin.git("cat-file", "-s", `${LEDGER_REF}:ledger.json`))).toBeLessThan(10_000);
});
