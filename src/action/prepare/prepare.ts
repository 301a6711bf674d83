import { now } from "../../github/client.js";
import type { CommentEvent, DispatchEvent, WorkflowEvent } from "../../github/events.js";
import { DEPENDABOT, getPull, isMergedInto, isUntrusted, openPulls } from "../../github/pulls.js";
import { tryToPostGate } from "../../github/statuses.js";
import { runUrl } from "../../report/links.js";
import type { AuthorisedCommand } from "../../rollout/commands/command.js";
import { DRIFT_CHECK } from "../../rollout/commands/repair.js";
import { explain } from "../failure.js";
import type { Job } from "../job.js";
import type { Conclusion, Prepared } from "../run-request.js";
import { ignore, refuseCommand } from "./answer.js";
import { authoriseComment, authoriseDispatch } from "./authorise.js";
import { beginRun } from "./begin-run.js";
import { tidyUpClosedPulls } from "./closed-pulls.js";
import { judgeMergeGroup } from "./merge-group.js";
import type { RunSubject } from "./run-subject.js";

type RoutingServices = Pick<Job, "github" | "event" | "run" | "links" | "secrets" | "defaultBranch">;

/** What an event leads to. */
type Route =
  | RunSubject
  | Conclusion
  | { kind: "closed-pulls"; mayBeReadOnly?: boolean }
  | Extract<WorkflowEvent, { kind: "merge-group" }>;

/** Where an error is posted, as far as the event itself tells. */
export function errorTargetOf(event: WorkflowEvent): Job["errorTarget"] {
  if (event.kind === "pull") return { commit: event.head, pull: event.pull };
  if (event.kind === "merge-group") return { commit: event.head };
  return event.kind === "push" ? { commit: event.after } : {};
}

async function afterCommand(job: RoutingServices, event: CommentEvent | DispatchEvent): Promise<Route> {
  const command = await (event.kind === "comment" ? authoriseComment(job, event) : authoriseDispatch(job, event));
  if (!("verb" in command)) return command;
  const comment = event.kind === "comment" ? event : undefined;
  const common = { command, comment, actor: comment?.author ?? job.event.actor };
  if (event.pull === undefined) return { ...common, kind: "branch" };
  const pull = await getPull(job.github, event.pull);
  if (pull.open) return { ...common, kind: "pull", pull };
  if (isMergedInto(pull, await job.defaultBranch())) return { ...common, kind: "branch", pull };
  await refuseCommand(
    job.github,
    comment,
    "This pull request is closed, and holds no locks. Reopen it to plan or apply.",
  );
  return { kind: "closed-pulls" };
}

/** Posts for a pull request whose own run could not. It runs none of that pull request's code. */
async function afterPullRun(job: Pick<Job, "github" | "event">, head: string): Promise<Route> {
  const pulls = (await openPulls(job.github)).filter((pull) => pull.head === head);
  if (pulls.length === 0) return { kind: "closed-pulls" };
  const pull = pulls.find(isUntrusted);
  return pull
    ? { kind: "pull", actor: job.event.actor, pull, scanOnly: true }
    : ignore("That run could post for itself.");
}

/** Dependabot's token can write only if the workflow's `permissions:` raise it, and only a write can tell. */
function canPostOn({ github, links }: Pick<Job, "github" | "links">, commit: string): Promise<boolean> {
  return tryToPostGate(github, { commit, state: "pending", description: "Scanning" }, runUrl(links, links.run));
}

async function afterPullEvent(
  job: Pick<Job, "github" | "event" | "links">,
  number: number,
  head?: string,
): Promise<Route> {
  const { actor } = job.event;
  const pull = await getPull(job.github, number);
  if (pull.open) {
    if (pull.head !== head) return ignore("The pull request has a newer commit, which has a run of its own.");
    const readOnly = pull.fork || (actor === DEPENDABOT && !(await canPostOn(job, pull.head)));
    return { kind: "pull", actor, pull, readOnly, scanOnly: isUntrusted(pull) };
  }
  if (pull.fork) return ignore("This token cannot write. The next run tidies up.");
  return { kind: "closed-pulls", mayBeReadOnly: actor === DEPENDABOT };
}

function driftCheck(actor: string, layers: string[]): RunSubject {
  const command: AuthorisedCommand = { verb: "plan", layers, destroy: false, id: DRIFT_CHECK, written: now() };
  return { kind: "branch", actor, command, drift: layers.length === 0 ? "all" : "some" };
}

export async function routeOf(job: RoutingServices, event: WorkflowEvent): Promise<Route> {
  switch (event.kind) {
    case "ignored":
      return ignore(event.why);
    case "pull":
      return afterPullEvent(job, event.pull, event.head);
    case "pull-closed":
      return afterPullEvent(job, event.pull);
    case "after-pull-run":
      return afterPullRun(job, event.head);
    case "push":
      return { kind: "branch", actor: job.event.actor, pushed: event };
    case "merge-group":
      return event;
    case "drift":
      return driftCheck(job.event.actor, event.layers);
    case "comment":
    case "dispatch":
      return afterCommand(job, event);
  }
}

/** The prepare phase. `inLegs` says that the run phase is a matrix of jobs. */
export async function prepare(job: Job, event: WorkflowEvent, { inLegs }: { inLegs: boolean }): Promise<Prepared> {
  const fetching = event.kind === "pull" && job.fetchAhead(event.head);
  // Git's commands in one clone must not overlap, so the fetches end before anything else begins.
  const route = await routeOf(job, event).finally(() => fetching);
  switch (route.kind) {
    case "concluded":
      return route;
    case "merge-group":
      return judgeMergeGroup(job, route.head, route.headRef);
    case "closed-pulls":
      job.errorTarget = {};
      if (!route.mayBeReadOnly) return tidyUpClosedPulls(job);
      return tidyUpClosedPulls(job).catch((error) => ignore(`The next run tidies up. ${explain(error, job.secrets)}`));
    case "pull":
      if (route.pull.fork) job.git.keepEncrypted();
      job.errorTarget = route.readOnly ? {} : { commit: route.pull.head, pull: route.pull.number };
      return beginRun(job, route, inLegs);
    case "branch":
      if (route.pull) job.errorTarget = { pull: route.pull.number };
      return beginRun(job, route, inLegs);
  }
}
