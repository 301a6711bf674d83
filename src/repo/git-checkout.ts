import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { commitTree } from "./commit-tree.js";
import { type CloneSettings, readCloneSettings } from "./git/clone-settings.js";
import { type Credentials, GitCommand, outputOf } from "./git/command.js";
import { fetchFromOrigin, fetchRef, listBranches, NOT_ON_ORIGIN } from "./git/fetch.js";
import { submoduleDirs, updateSubmodules } from "./git/submodules.js";
import { once } from "./memo.js";
import type { Tree } from "./tree.js";
import { UserError } from "./user-error.js";

const QUEUE_DEPTH = 500;

/** The job's clone, and its `origin`. */
export class GitCheckout {
  readonly command: GitCommand;
  readonly settings: () => Promise<CloneSettings> = once(() => readCloneSettings(this.command));
  private readonly present = new Set<string>();
  private readonly tips = new Map<string, string | undefined>();
  private mayDecrypt = true;
  private workTrees = 0;

  constructor(
    readonly dir: string,
    credentials?: Credentials,
  ) {
    this.command = new GitCommand(dir, credentials);
  }

  /** A scan's messages quote the code, so a fork's code could have them spell out what an encrypted file holds. */
  keepEncrypted(): void {
    this.mayDecrypt = false;
  }

  /** The files of a commit that the clone has. */
  async treeOf(commit: string): Promise<Tree> {
    const { partial, decrypters } = await this.settings();
    return commitTree(this.command, commit, { partial, decrypters: this.mayDecrypt ? decrypters : [] });
  }

  /** The commit that a branch has on origin now, fetched without its history. Undefined when there is no such branch. */
  async fetchBranch(name: string): Promise<string | undefined> {
    const ref = `refs/heads/${name}`;
    const known = this.tips.get(ref);
    // Asking whether it has moved takes half the time of a fetch.
    if (known !== undefined && (await this.listBranches(ref)).get(ref) === known) return known;
    const commit = await fetchRef(this.command, ref);
    this.tips.set(ref, commit);
    if (commit) this.present.add(commit);
    return commit;
  }

  /** False when origin no longer has the commit. */
  async fetchCommit(commit: string): Promise<boolean> {
    if (!/^[0-9a-f]{40,64}$/.test(commit) || /^0+$/.test(commit)) return false;
    if (!this.present.has(commit) && (await this.command.attempt(["cat-file", "-e", `${commit}^{commit}`])).failed) {
      const result = await fetchFromOrigin(this.command, commit);
      if (NOT_ON_ORIGIN.test(result.stderr)) return false;
      outputOf(result);
    }
    this.present.add(commit);
    return true;
  }

  async requireCommit(commit: string): Promise<void> {
    if (await this.fetchCommit(commit)) return;
    throw new UserError(`Commit ${commit} is no longer in the repository. Push again, or comment /layergate plan.`);
  }

  /** The commits of origin's matching branches, by ref name. */
  listBranches(pattern: string): Promise<Map<string, string>> {
    return listBranches(this.command, pattern);
  }

  /** The titles of the commits that lead from `base` to `head`, by commit, as far as a merge queue can reach. */
  async subjectsSince(base: string, head: string): Promise<Map<string, string>> {
    outputOf(await fetchFromOrigin(this.command, head, [`--depth=${QUEUE_DEPTH}`]));
    const log = await this.run(["log", "--first-parent", "--format=%H %s", `${base}..${head}`]);
    return new Map([...log.matchAll(/^(\w+) (.*)$/gm)].map(([, commit = "", subject = ""]) => [commit, subject]));
  }

  async moveTo(commit: string): Promise<void> {
    await this.requireCommit(commit);
    if ((await this.run(["rev-parse", "HEAD"])) === commit) return;
    await this.checkOut(this.command, commit);
  }

  /** Checks a commit out beside the clone, where relative paths that leave the repository lead to the same place. */
  async addWorkTree(commit: string): Promise<{ dir: string; remove(): Promise<void> }> {
    const dir = `${this.dir}-layergate-${process.pid}-${++this.workTrees}-${commit.slice(0, 12)}`;
    await this.requireCommit(commit);
    await this.run(["worktree", "add", "--quiet", "--force", "--detach", "--no-checkout", dir, commit]);
    const beside = this.command.in(dir);
    if ((await this.settings()).decrypters.length > 0) {
      // Git-crypt looks for its keys in the git directory of the work tree that it runs in.
      const keysOf = async (git: GitCommand): Promise<string> =>
        join(await git.run(["rev-parse", "--absolute-git-dir"]), "git-crypt");
      symlinkSync(await keysOf(this.command), await keysOf(beside));
    }
    await this.checkOut(beside, commit);
    return { dir, remove: async () => void (await this.run(["worktree", "remove", "--force", dir])) };
  }

  /** The commit that is checked out, and then its parents. */
  async headAndParents(): Promise<string[]> {
    return [await this.run(["rev-parse", "HEAD"]), ...(await this.parentsOf("HEAD"))];
  }

  /** Undefined for a first commit, and for one that origin no longer has. */
  async firstParentOf(commit: string): Promise<string | undefined> {
    return (await this.fetchCommit(commit)) ? (await this.parentsOf(commit))[0] : undefined;
  }

  private async parentsOf(commit: string): Promise<string[]> {
    // A shallow clone hides the parents from every other command.
    const [header = ""] = (await this.run(["cat-file", "commit", commit])).split("\n\n");
    return header.match(/(?<=^parent )\w+$/gm) ?? [];
  }

  /** Ignored files too, and those in submodules. Another repository within this one is one entry, ending in a slash. */
  async untrackedFiles(): Promise<string[]> {
    const submodules = existsSync(join(this.dir, ".gitmodules")) ? await submoduleDirs(this.command) : [];
    const lists: string[][] = [];
    for (const dir of ["", ...submodules]) {
      const files = (await this.run(["-C", dir, "ls-files", "-z", "--others"])).split("\0");
      lists.push(files.filter(Boolean).map((file) => dir + file));
    }
    return lists.flat();
  }

  /** Whether a tracked file of the work tree has this text. */
  async mentions(text: string): Promise<boolean> {
    return !(await this.command.attempt(["grep", "--quiet", "--recurse-submodules", "--fixed-strings", "-e", text]))
      .failed;
  }

  /** Updates submodules only if the workflow checked them out. Otherwise the token may not be able to read them. */
  private async checkOut(git: GitCommand, commit: string): Promise<void> {
    await git.run(["checkout", "--quiet", "--force", "--detach", commit], { withOrigin: true });
    if ((await this.settings()).submodules) await updateSubmodules(git);
  }

  private run(args: string[]): Promise<string> {
    return this.command.run(args);
  }
}
