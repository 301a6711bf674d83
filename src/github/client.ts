import { defaults } from "@actions/github/lib/utils";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { Octokit } from "@octokit/rest";
import * as z from "zod";
import { REFUSED_TOKEN } from "../repo/refused-token.js";
import type { EventTime } from "../rollout/records/ledger.js";

/** The API, bound to one repository. */
export interface GitHub {
  octokit: Octokit;
  repo: { owner: string; repo: string };
  /** Set while earlier answers may be used again. See `askOnce`. */
  answers?: Map<string, unknown>;
}

/** A longer wait would hold a runner for up to an hour. Failing, and being run again, is cheaper. */
const MAX_RATE_LIMIT_WAIT_SECONDS = 120;
const MAX_RATE_LIMIT_RETRIES = 2;
const RATE_LIMIT = /rate limit/i;

const noQueue = {
  key: () => ({ schedule: (_: unknown, job: (request: unknown) => unknown, request: unknown) => job(request) }),
};
/** The throttling plugin's queues and pauses are meant for bulk jobs. A run makes a handful of requests, one at a time. */
const NO_QUEUES: object = { global: noQueue, write: noQueue, notifications: noQueue };

const PERMISSIONS: [path: RegExp, permission: string][] = [
  [/\/statuses\/|\/status$/, "statuses: write"],
  [/\/actions\//, "actions: read"],
  [/\/pulls|\/comments/, "pull-requests: write"],
  [/\/issues/, "issues: write"],
];

const requestError = z.object({
  status: z.number(),
  message: z.string(),
  request: z.object({ method: z.string(), url: z.string() }),
});

export function connect(token: string, repository: string): GitHub {
  const [owner = "", repo = ""] = repository.split("/");
  const waitOnce = (seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean =>
    seconds <= MAX_RATE_LIMIT_WAIT_SECONDS && retries < MAX_RATE_LIMIT_RETRIES;
  const silent = (): void => {};
  const octokit = new (Octokit.plugin(retry, throttling))({
    ...defaults,
    auth: token,
    userAgent: "layergate",
    log: { debug: silent, info: silent, warn: silent, error: silent },
    // The throttling plugin answers 429 after the pause that GitHub asks for.
    retry: { doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    throttle: { onRateLimit: waitOnce, onSecondaryRateLimit: waitOnce, ...NO_QUEUES },
  });
  return { octokit, repo: { owner, repo } };
}

/** The HTTP status of a failed request. Undefined for any other error. */
export function httpStatus(error: unknown): number | undefined {
  return requestError.safeParse(error).data?.status;
}

/** Whether the token lacks a permission. GitHub also answers 403 at a rate limit. */
export function isForbidden(error: unknown): boolean {
  const { data } = requestError.safeParse(error);
  return data?.status === 403 && !RATE_LIMIT.test(data.message);
}

export async function unlessMissing<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (httpStatus(error) === 404) return undefined;
    throw error;
  }
}

/** The cause of a failed request and the next move. Undefined for any other error. */
export function explainRequestError(error: unknown): string | undefined {
  const { data } = requestError.safeParse(error);
  if (!data) return undefined;
  const { pathname } = new URL(data.request.url);
  const cause = `GitHub answered ${data.status} to ${data.request.method} ${pathname}: ${data.message.slice(0, 200)}.`;
  if (RATE_LIMIT.test(data.message)) return `${cause} Run the job again when the limit has reset.`;
  if (data.status === 401) return `${REFUSED_TOKEN}\n${cause}`;
  if (data.status !== 403 && data.status !== 404) return `${cause} Run the job again.`;
  const permission = PERMISSIONS.find(([path]) => path.test(pathname))?.[1] ?? "contents: read";
  return `${cause} Give the job the permission \`${permission}\`, then run it again.`;
}

export function secondOf(timestamp: string): number {
  return Math.floor(Date.parse(timestamp) / 1000);
}

/** By the runner's clock, for what GitHub gives no time of its own. */
export function now(): EventTime {
  return { second: Math.floor(Date.now() / 1000) };
}
