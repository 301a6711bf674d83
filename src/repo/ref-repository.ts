import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { GitCommand } from "./git/command.js";
import { fetchRef } from "./git/fetch.js";
import { fetchBlobs, missingObjects } from "./git/partial-clone.js";
import { remember } from "./memo.js";

const COMMITTER = "Layergate <layergate@users.noreply.github.com>";
/** A smaller file costs less than the request that would fetch it later. */
const FETCHED_AT_ONCE = "blob:limit=64k";

export interface FilesOnDemand {
  /** Empty when the commit has no such file. */
  text(name: string): string;
  /** The file is then fetched along with the next one that has to be. */
  expect(name: string): void;
}

/**
 * One ref of origin, whose larger files are fetched only when they are read. It has a repository of its own, because a
 * commit that lacks files would break a later `git fetch --unshallow` in the checkout.
 */
export class RefRepository {
  /** By blob id. */
  private readonly texts = new Map<string, string>();

  private constructor(
    private readonly git: GitCommand,
    private readonly ref: string,
  ) {}

  /** The repository is made within `tempDir`, and reaches origin as the checkout does. */
  static async beside(checkout: GitCommand, ref: string, tempDir: string): Promise<RefRepository> {
    const dir = realpathSync(mkdtempSync(join(tempDir, "layergate-ref-")));
    const [settings] = await Promise.all([
      checkout.run(["rev-parse", "--path-format=absolute", "--git-path", "config"]),
      checkout.in(dir).run(["init", "--quiet", "--template="]),
    ]);
    const git = checkout.in(dir, [
      ["safe.directory", dir],
      ["include.path", settings],
      ["remote.origin.promisor", "true"],
      ["remote.origin.partialclonefilter", FETCHED_AT_ONCE],
      ["fastimport.unpackLimit", "0"],
    ]);
    return new RefRepository(git, ref);
  }

  remove(): void {
    rmSync(this.git.dir, { recursive: true, force: true });
  }

  /** The commit that the ref has on origin now. Undefined when there is no such ref. */
  fetch(known?: string): Promise<string | undefined> {
    // With no depth git fetches only the commits after the known one, and stops early if there are none.
    return fetchRef(this.git, this.ref, known === undefined ? undefined : []);
  }

  /** The files at the top of a commit that was fetched or made here. */
  filesOf(commit: string): FilesOnDemand {
    const { git, texts } = this;
    const expected = new Set<string>();
    let ids: Map<string | undefined, string> | undefined;
    const content = (id: string): string => git.runSync(["cat-file", "blob", id]).toString();
    const fetched = (id: string): string => {
      try {
        return content(id);
      } catch {
        const missing = missingObjects(git, commit);
        const others = [...expected].flatMap((name) => ids?.get(name) ?? []).filter((other) => missing.has(other));
        fetchBlobs(git, [...new Set([id, ...others])]);
        return content(id);
      }
    };
    const text = (name: string): string => {
      if (!ids) {
        const listing = git.runSync(["ls-tree", commit]).toString();
        ids = new Map([...listing.matchAll(/ blob (\w+)\t(.+)/g)].map(([, id = "", file]) => [file, id]));
      }
      const id = ids.get(name);
      return id === undefined ? "" : remember(texts, id, () => fetched(id));
    };
    return { text, expect: (name) => void expected.add(name) };
  }

  /** Makes a commit with the parent's files and these changes. A file whose text is null is deleted. */
  commit(changes: Map<string, string | null>, message: string, parent?: string): Promise<string> {
    const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
    const input = [
      `commit refs/heads/written\nmark :1\ncommitter ${COMMITTER} now\n${data(message)}`,
      parent ? `from ${parent}\n` : "",
      ...[...changes].map(([name, text]) => (text === null ? `D ${name}\n` : `M 100644 inline ${name}\n${data(text)}`)),
      "\nget-mark :1\n",
    ].join("");
    return this.git.run(["fast-import", "--quiet", "--force", "--date-format=now"], { input });
  }

  /** Moves the ref on origin only if it is still at `expected`. Returns git's error when the push fails. */
  async pushIf(commit: string, expected: string | undefined): Promise<string | undefined> {
    const lease = `--force-with-lease=${this.ref}:${expected ?? ""}`;
    const args = ["push", "--quiet", "--no-verify", lease, "origin", `${commit}:${this.ref}`];
    const result = await this.git.attempt(args, { withOrigin: true });
    return result.failed ? result.stderr : undefined;
  }
}
