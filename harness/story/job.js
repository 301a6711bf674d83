// One job of a workflow run: a fresh shallow checkout, then the action's bundle as a process.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "../environment.js";
import { git } from "../github/repository.js";

/** Leaves what actions/checkout leaves with `persist-credentials: false`. */
export function checkOut(github, { ref, sha }, workspace) {
  const branch = ref.match(/^refs\/heads\/(.+)/)?.[1];
  const tracking = branch ? `refs/remotes/origin/${branch}` : ref.replace("refs/", "refs/remotes/");
  mkdirSync(workspace, { recursive: true });
  git(workspace, "init", "--quiet");
  git(workspace, "remote", "add", "origin", `${github.serverUrl}/${github.fullName}`);
  git(workspace, "fetch", "--no-tags", "--depth=1", `file://${github.repository.path}`, `+${sha}:${tracking}`);
  git(workspace, "checkout", "--force", ...(branch ? ["-B", branch] : []), tracking);
}

function parseOutputs(text) {
  const entries = [...text.matchAll(/^([^\n<=]+)<<(.+)\n([\s\S]*?)\n\2$/gm)];
  return Object.fromEntries(entries.map(([, name, , value]) => [name, value]));
}

function descendantsOf(pid) {
  const table = execFileSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" });
  const rows = [...table.matchAll(/(\d+) +(\d+)/g)].map(([, child, parent]) => [Number(child), Number(parent)]);
  const below = (top) => rows.filter(([, parent]) => parent === top).flatMap(([child]) => [child, ...below(child)]);
  return below(pid);
}

export class Job {
  /** What the action wrote, before the runner would have masked any of it. */
  log = "";
  #process;

  constructor(story, run, permissions) {
    this.story = story;
    this.run = run;
    this.dir = mkdtempSync(join(story.dir, "job-"));
    this.workspace = join(this.dir, "workspace");
    this.exchange = join(this.dir, "temp", "exchange");
    this.token = story.github.issueToken(permissions, run.id, story.tokenOwner);
  }

  #variables() {
    const { github } = this.story;
    const { event, record } = this.run;
    const pull = event.payload.pull_request;
    return {
      CI: "true",
      GITHUB_ACTIONS: "true",
      GITHUB_WORKFLOW: "Layergate",
      GITHUB_SERVER_URL: github.serverUrl,
      GITHUB_API_URL: github.apiUrl,
      GITHUB_REPOSITORY: github.fullName,
      GITHUB_REPOSITORY_OWNER: github.fullName.split("/")[0],
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: join(this.dir, "event.json"),
      GITHUB_ACTOR: event.actor,
      GITHUB_TRIGGERING_ACTOR: event.actor,
      GITHUB_SHA: event.sha,
      GITHUB_REF: event.ref,
      GITHUB_REF_NAME: event.ref.replace(/^refs\/\w+\//, ""),
      GITHUB_HEAD_REF: pull?.head.ref ?? "",
      GITHUB_BASE_REF: pull?.base.ref ?? "",
      GITHUB_RUN_ID: String(record.id),
      GITHUB_RUN_NUMBER: String(record.id),
      GITHUB_RUN_ATTEMPT: String(record.attempt),
      GITHUB_WORKSPACE: this.workspace,
      GITHUB_OUTPUT: join(this.dir, "output"),
      GITHUB_STEP_SUMMARY: join(this.dir, "summary"),
      RUNNER_TEMP: join(this.dir, "temp"),
      TMPDIR: join(this.dir, "tmp"),
    };
  }

  async play(inputs) {
    const { story, run } = this;
    checkOut(story.github, run.event, this.workspace);
    story.earlierSteps?.(this);
    writeFiles(this.dir, { "event.json": JSON.stringify(run.event.payload), output: "", summary: "" });
    for (const folder of ["temp", "tmp"]) mkdirSync(join(this.dir, folder), { recursive: true });
    const all = { "github-token": this.token, "exchange-dir": this.exchange, ...story.inputs, ...inputs };
    const given = Object.fromEntries(
      Object.entries(all).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
    );
    const env = { ...this.#variables(), ...story.env, ...run.env?.(this), ...given };

    const began = performance.now();
    this.#process = spawn(story.node, [story.bundle], { cwd: this.workspace, env, stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        this.log += text;
      });
    }
    [this.exitCode] = await once(this.#process, "close");
    this.seconds = (performance.now() - began) / 1000;
    this.#process = undefined;

    story.github.tokens.delete(this.token);
    this.outputs = parseOutputs(readFileSync(env.GITHUB_OUTPUT, "utf8"));
    this.summary = readFileSync(env.GITHUB_STEP_SUMMARY, "utf8");
    return this;
  }

  signal(name) {
    this.#process?.kill(name);
  }

  /** Ends the action and all that it started, as the loss of a runner does. */
  kill() {
    if (!this.#process) return;
    for (const pid of [this.#process.pid, ...descendantsOf(this.#process.pid)]) {
      try {
        process.kill(pid, "SIGKILL");
      } catch (error) {
        if (error.code !== "ESRCH") throw error;
      }
    }
  }
}
