import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { knownCause } from "../repo/git/failure.js";
import type { RefRepository } from "../repo/ref-repository.js";
import { UserError } from "../repo/user-error.js";
import { emptyLedger, type Ledger } from "../rollout/records/ledger.js";
import { FORMAT_VERSION, LEDGER_REF, openLedger } from "./format.js";
import { ledgerLost } from "./lost.js";
import { LedgerVersion } from "./version.js";

const MAX_ATTEMPTS = 40;
/** Pushes that failed although nobody else had written. More than this is no race. */
const MAX_UNEXPLAINED_FAILURES = 3;
const MAX_PAUSE_MS = 2000;

/** A ledger that a store returns may be shared, and must not be edited. */
export interface LedgerStore {
  read(): Promise<Ledger>;
  /**
   * Lets `change` edit the current ledger in place, and saves it. It is called again when another writer got in first,
   * and may then meet its own earlier write, so it must be safe to repeat. The message goes into the audit log.
   */
  update<T>(message: string, change: (ledger: Ledger) => T | Promise<T>): Promise<{ ledger: Ledger; value: T }>;
}

/** A push ruleset, and a pre-receive hook on Enterprise Server, hold for every ref and not only for branches. */
function adviceOn(complaint: string): string {
  const cause = knownCause(complaint);
  if (cause) return cause;
  return /GH013|rule violations|hook declined/.test(complaint)
    ? `A rule of the repository refused the push. Let it allow \`*.json\` at the top of a commit, or use the token of an App that may bypass it, then run the job again.`
    : "Give the job the permission `contents: write`, then run it again.";
}

export class GitLedgerStore implements LedgerStore {
  private known?: LedgerVersion;
  private opened?: Promise<RefRepository>;
  private fetchedAhead?: Promise<string | undefined>;

  /** `upgrade` edits a ledger of an earlier format as it is read. That alone is no reason to write it. */
  constructor(
    private readonly openRepository: () => Promise<RefRepository>,
    private readonly upgrade?: (ledger: Ledger, format: number) => Promise<void>,
  ) {}

  /** As it was last read or written. It must not be edited. */
  get lastSeen(): Ledger | undefined {
    return this.known?.ledger;
  }

  /** Fetches for the first read. It opens nothing, since an upgrade reads commits in the checkout. */
  async fetchAhead(): Promise<void> {
    this.fetchedAhead = this.repository().then((repository) => repository.fetch());
    await this.fetchedAhead;
  }

  async read(): Promise<Ledger> {
    return (await this.fetch()).ledger;
  }

  async update<T>(message: string, change: (ledger: Ledger) => T | Promise<T>): Promise<{ ledger: Ledger; value: T }> {
    // The push checks that nobody has written since, so the last version seen saves a fetch.
    let isFresh = this.known === undefined;
    let version = this.known ?? (await this.fetch());
    let unexplained = 0;
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt += 1) {
      const ledger = version.draft();
      const value = await change(ledger);
      let changes = version.changesTo(ledger);
      if (changes.size === 0) {
        const seen = version.commit;
        if (!isFresh) version = await this.fetch();
        isFresh = true;
        if (version.commit === seen) return { ledger, value };
        continue;
      }

      if (ledger.id === undefined) changes = version.changesTo(Object.assign(ledger, { id: randomUUID() }));
      const repository = await this.repository();
      const commit = await repository.commit(changes, message, version.commit);
      const complaint = await repository.pushIf(commit, version.commit);
      if (complaint === undefined) {
        this.known = version.after(commit, changes, ledger);
        return { ledger, value };
      }

      await sleep(Math.random() * Math.min(50 * 2 ** attempt, MAX_PAUSE_MS));
      const before = version.commit;
      version = await this.fetch();
      isFresh = true;
      // A push can land although its answer was lost.
      if (version.commit === commit) return { ledger, value };
      if (version.commit === before) unexplained += 1;
      if (unexplained === MAX_UNEXPLAINED_FAILURES) {
        throw new UserError(`The ledger could not be written to ${LEDGER_REF}: ${complaint}\n${adviceOn(complaint)}`);
      }
    }
    throw new UserError(`The ledger in ${LEDGER_REF} kept changing under this run. Run the job again.`);
  }

  async close(): Promise<void> {
    (await this.opened?.catch(() => undefined))?.remove();
  }

  private repository(): Promise<RefRepository> {
    this.opened ??= this.openRepository();
    return this.opened;
  }

  private async fetch(): Promise<LedgerVersion> {
    const repository = await this.repository();
    const { known, fetchedAhead } = this;
    this.fetchedAhead = undefined;
    const commit = await (fetchedAhead ?? repository.fetch(known?.commit));
    if (known && known.commit === commit) return known;
    const version = commit === undefined ? LedgerVersion.unsaved(emptyLedger()) : await this.open(repository, commit);
    // A run must not go on from an empty ledger, in which no layer is locked or has unapplied changes.
    const isAnother = known?.ledger.id !== undefined && known.ledger.id !== version.ledger.id;
    if (known && (commit === undefined || isAnother)) throw ledgerLost(known.commit);
    if (commit !== undefined) this.known = version;
    return version;
  }

  private async open(repository: RefRepository, commit: string): Promise<LedgerVersion> {
    const files = repository.filesOf(commit);
    const { ledger, format } = openLedger(files);
    if (format === FORMAT_VERSION) return new LedgerVersion(ledger, files, commit);
    await this.upgrade?.(ledger, format);
    return LedgerVersion.unsaved(ledger, commit);
  }
}

/** For a run that must leave no trace: a fork's scan, a change with no layer in it, a repository that never applies. */
export class MemoryLedgerStore implements LedgerStore {
  constructor(private ledger: Ledger = emptyLedger()) {}

  async read(): Promise<Ledger> {
    return structuredClone(this.ledger);
  }

  async update<T>(_message: string, change: (ledger: Ledger) => T | Promise<T>): Promise<{ ledger: Ledger; value: T }> {
    const ledger = await this.read();
    const value = await change(ledger);
    this.ledger = structuredClone(ledger);
    return { ledger, value };
  }
}
