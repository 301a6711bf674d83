import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "../environment.js";

const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "writer",
  GIT_AUTHOR_EMAIL: "writer@example.com",
  GIT_COMMITTER_NAME: "writer",
  GIT_COMMITTER_EMAIL: "writer@example.com",
};

export function git(cwd, ...args) {
  return execFileSync("git", args, { cwd, env: GIT_ENV, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 }).trim();
}

/** The bare repository behind the stand-in, with a work tree beside it in which people's commits are made. */
export class Repository {
  #desk;
  #commits = 0;

  constructor(dir) {
    this.path = join(dir, "origin.git");
    this.#desk = join(dir, "desk");
    mkdirSync(dir, { recursive: true });
    git(dir, "init", "--quiet", "--bare", "--template=", "--initial-branch=main", this.path);
    this.git("config", "uploadpack.allowAnySHA1InWant", "true");
    this.git("config", "uploadpack.allowFilter", "true");
    this.git("config", "receive.hideRefs", "refs/pull");
    const first = this.git("commit-tree", this.git("hash-object", "-w", "-t", "tree", "/dev/null"), "-m", "Begin");
    this.setRef("refs/heads/main", first);
    this.git("worktree", "add", "--quiet", "--detach", this.#desk, first);
  }

  git(...args) {
    return git(this.path, ...args);
  }

  /** Undefined when there is no such commit. */
  resolve(revision) {
    try {
      return this.git("rev-parse", "--verify", "--quiet", `${revision}^{commit}`);
    } catch {
      return undefined;
    }
  }

  get main() {
    return this.resolve("refs/heads/main");
  }

  setRef(ref, sha) {
    this.git("update-ref", ref, sha);
  }

  contains(tip, sha) {
    return this.git("rev-list", "--max-count=1", sha, `^${tip}`) === "";
  }

  #at(start, ...commands) {
    git(this.#desk, "reset", "--quiet", "--hard", start);
    for (const command of commands) typeof command === "function" ? command() : git(this.#desk, ...command);
    return git(this.#desk, "rev-parse", "HEAD");
  }

  /** `files` is as for writeFiles, and a submodule is `{ commit }`. */
  commit(parent, files) {
    const entries = Object.entries(files);
    const write = () => writeFiles(this.#desk, Object.fromEntries(entries.filter(([, content]) => !content?.commit)));
    const link = entries
      .filter(([, content]) => content?.commit)
      .map(([path, { commit }]) => ["update-index", "--add", "--cacheinfo", `160000,${commit},${path}`]);
    const commit = ["commit", "--quiet", "--allow-empty", "-m", `Change ${++this.#commits}`];
    return this.#at(parent, write, ["add", "--all"], ...link, commit);
  }

  /** The commit that merging `head` into `base` gives, by one of GitHub's three methods. Throws on a conflict. */
  merge(base, head, method, message) {
    if (method === "rebase") return this.#at(head, ["rebase", "--quiet", "--force-rebase", "--signoff", base]);
    if (method === "merge") return this.#at(base, ["merge", "--quiet", "--no-ff", "-m", message, head]);
    return this.#at(base, ["merge", "--quiet", "--squash", head], ["commit", "--allow-empty", "-m", message]);
  }
}
