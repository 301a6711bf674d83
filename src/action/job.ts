import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as z from "zod";
import { connect, type GitHub } from "../github/client.js";
import { defaultBranchOf } from "../github/events.js";
import { defaultBranch } from "../github/pulls.js";
import { LEDGER_REF } from "../ledger/format.js";
import { GitLedgerStore, type LedgerStore } from "../ledger/store.js";
import { basicAuth } from "../repo/git/command.js";
import { trustWorkspace } from "../repo/git/ownership.js";
import { GitCheckout } from "../repo/git-checkout.js";
import { once } from "../repo/memo.js";
import { RefRepository } from "../repo/ref-repository.js";
import { UserError } from "../repo/user-error.js";
import type { Links } from "../report/links.js";
import { runName } from "../rollout/records/run-name.js";
import { Commits } from "./commits.js";
import { upgradeLedger } from "./ledger-upgrade.js";

/** What the runner gives a job. A function that needs only part of it asks for that part. */
export interface Job {
  github: GitHub;
  /** For reading teams, which the job's own token cannot. */
  teams: GitHub;
  git: GitCheckout;
  store: LedgerStore;
  commits: Commits;
  defaultBranch(): Promise<string>;
  event: { name: string; payload: unknown; sha: string; ref?: string; actor: string };
  /** This run, by the name that the ledger gives it. */
  run: string;
  links: Links;
  /** The tokens, in each form that they take. */
  secrets: string[];
  signal: AbortSignal;
  /** Where an error is to be posted. It is filled in as the run learns what it is about. */
  errorTarget: { commit?: string; pull?: number };
  /** Fetches the ledger and a commit side by side. It never rejects: an error comes again where either is read. */
  fetchAhead(commit: string): Promise<unknown>;
  /** Removes its temporary files. */
  close(): Promise<void>;
}

const runnerVariables = z.object({
  GITHUB_REPOSITORY: z.string(),
  GITHUB_EVENT_NAME: z.string(),
  GITHUB_EVENT_PATH: z.string(),
  GITHUB_SERVER_URL: z.string().default("https://github.com"),
  GITHUB_WORKSPACE: z.string().default(process.cwd()),
  GITHUB_SHA: z.string(),
  GITHUB_REF: z.string().optional(),
  GITHUB_ACTOR: z.string(),
  GITHUB_RUN_ID: z.string(),
  GITHUB_RUN_ATTEMPT: z.string().default("1"),
  RUNNER_TEMP: z.string().default(tmpdir()),
});

export function startJob(token: string, signal: AbortSignal, teamsToken?: string): Job {
  const { data: env, error } = runnerVariables.safeParse(process.env);
  if (error) {
    const missing = error.issues.map(({ path }) => path.join()).join(", ");
    throw new UserError(`The runner has not set ${missing}. Outside GitHub Actions, use the \`layergate\` command.`);
  }
  const payload: unknown = JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8"));
  const github = connect(token, env.GITHUB_REPOSITORY);
  trustWorkspace(env.GITHUB_WORKSPACE);
  const git = new GitCheckout(env.GITHUB_WORKSPACE, { serverUrl: env.GITHUB_SERVER_URL, token });
  const branch = once(async () => defaultBranchOf(payload) ?? defaultBranch(github));
  const commits: Commits = new Commits(git, branch, () => store.lastSeen?.states ?? {});
  const ledgerRef = (): Promise<RefRepository> => RefRepository.beside(git.command, LEDGER_REF, env.RUNNER_TEMP);
  const store = new GitLedgerStore(ledgerRef, (ledger, format) =>
    upgradeLedger({ github, git, commits }, ledger, format),
  );
  const run = runName(env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT);
  return {
    github,
    teams: teamsToken ? connect(teamsToken, env.GITHUB_REPOSITORY) : github,
    git,
    store,
    commits,
    defaultBranch: branch,
    event: { name: env.GITHUB_EVENT_NAME, payload, sha: env.GITHUB_SHA, ref: env.GITHUB_REF, actor: env.GITHUB_ACTOR },
    run,
    links: { repository: `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`, run },
    secrets: [token, basicAuth(token), ...(teamsToken ? [teamsToken] : [])],
    signal,
    errorTarget: {},
    fetchAhead: (commit) => Promise.allSettled([store.fetchAhead(), git.fetchCommit(commit), git.settings()]),
    close: () => store.close(),
  };
}
