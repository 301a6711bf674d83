// The workflow's steps before Layergate ran on the event's commit. For a comment that is the default branch's, and a
// run of the default branch may start after the branch has moved on.
import { relative, resolve } from "node:path";
import type { Analysis } from "../../analysis/analyse.js";
import { listNames } from "../../hazards/names.js";
import type { Layer } from "../../layers/layer.js";
import { remember } from "../../repo/memo.js";
import { rolloutOf } from "../../rollout/records/ledger.js";
import type { PlanToVet, Veto } from "../../run/layer-runner.js";
import type { Job } from "../job.js";
import type { RunRequest } from "../run-request.js";
import { type BuiltFile, entriesAt, findBuiltFiles, isUntouched } from "./built-files.js";
import { type BuiltDifference, type CheckValues, checkValuesOf, differencesFrom } from "./check-values.js";
import { SHORT_SHA, variablesHolding } from "./stale-commit.js";

type EarlierStepsServices = Pick<Job, "git" | "commits" | "event">;

const USE_BEFORE = "Build it in the layer's `before` command, which runs on the right commit.";

/** Whether the plan still met what the earlier steps left, and not what `before` or the plan itself wrote there. */
async function isStale({ name, files, wasRecorded }: BuiltDifference, root: string): Promise<boolean> {
  for (const file of files) if (await isUntouched(file, root)) return true;
  return wasRecorded && entriesAt(resolve(root, files[0] && !name.endsWith("/") ? files[0].path : name)).length === 0;
}

/** Keeps what the workflow's earlier steps made from another commit out of this commit's plans. */
export class EarlierSteps {
  readonly notices = new Set<string>();
  private readonly differences = new Map<string, Promise<BuiltDifference[]>>();

  /** `builtFrom` is the commit that those steps left checked out, and then its parents. */
  private constructor(
    private readonly job: EarlierStepsServices,
    private readonly request: RunRequest,
    private readonly analysis: Analysis,
    private readonly builtFrom: string[],
    private readonly built: Map<string, BuiltFile[]>,
  ) {}

  /** Checks out the run's commit, and looks at the named layers' files before any hook can change them. */
  static async checkOut(
    job: EarlierStepsServices,
    request: RunRequest,
    committed: Analysis,
    names: string[],
  ): Promise<EarlierSteps> {
    const { git } = job;
    const { owner, head } = request.claim;
    const builtFrom = await git.headAndParents();
    await git.moveTo(head);
    const isCurrent = owner === "branch" && builtFrom.includes(head);
    const layers = committed.layers.filter(({ name, problems }) => names.includes(name) && problems.length === 0);
    // Each layer reads all of the environment, and `process.env` itself is slow to read.
    const checkout = { root: git.dir, committed, env: { ...process.env } };
    const built = isCurrent
      ? new Map()
      : await findBuiltFiles({ ...checkout, others: await git.untrackedFiles() }, layers);
    return new EarlierSteps(job, request, committed, builtFrom, built);
  }

  private get isOwnRun(): boolean {
    return this.job.event.name === "pull_request" && this.request.claim.owner !== "branch";
  }

  /** By layer name: what later runs compare their files with. Only a pull request's own run records any. */
  async toRecord(): Promise<[string, CheckValues][]> {
    const layers = this.isOwnRun ? this.request.scope.layers.filter(({ name }) => this.built.has(name)) : [];
    return Promise.all(
      layers.map(async ({ name, state }) => [name, await checkValuesOf(state, this.built.get(name) ?? [])]),
    );
  }

  async vet(plan: PlanToVet): Promise<Veto | undefined> {
    const error = this.isOwnRun ? undefined : ((await this.staleFiles(plan)) ?? (await this.staleVariables(plan)));
    return error === undefined ? undefined : { kind: "failed", error };
  }

  private async staleFiles({ layer, engine }: PlanToVet): Promise<string | undefined> {
    const { claim, ledger, keepsLedger } = this.request;
    const [commit = ""] = this.builtFrom;
    const recorded = rolloutOf(ledger, claim.owner)?.built?.[layer.state.id];
    if (!recorded && this.builtFrom.includes(claim.head)) return undefined;
    const compare = (): Promise<BuiltDifference[]> =>
      differencesFrom(recorded ?? {}, layer.state.id, this.built.get(layer.name) ?? []);
    const root = resolve(engine.dir, relative(layer.dir, "."));
    const stale: string[] = [];
    for (const difference of await remember(this.differences, layer.name, compare)) {
      if (await isStale(difference, root)) stale.push(difference.name);
    }
    if (stale.length === 0 || (await this.isUnchangedSince(commit, layer))) return undefined;

    const deploys = `\`${layer.name}\` deploys ${listNames(stale)}, which git does not track`;
    const ranOn = this.builtFrom.includes(claim.head) ? "" : ` ${this.whereStepsRan(commit)}`;
    if (recorded) {
      return `${deploys}. What this run has there is not what the pull request's own run found.${ranOn} So this plan is not shown.\n\n${USE_BEFORE} To get the reviewed plan back, re-run the pull request's own run.`;
    }
    if (claim.owner === "branch") return `${deploys}.${ranOn} So this plan is not shown.\n\nPlan again. ${USE_BEFORE}`;
    if (keepsLedger) {
      return `${deploys}, and no run of the pull request itself has recorded what belongs there.${ranOn} So this plan is not shown.\n\n${USE_BEFORE}`;
    }
    // With no ledger there is never a record, and never an apply.
    this.notices.add(`${deploys}, so its plan may be wrong.${ranOn} ${USE_BEFORE}`);
    return undefined;
  }

  private async staleVariables(plan: PlanToVet): Promise<string | undefined> {
    const { git, event } = this.job;
    if (event.sha === this.request.claim.head) return undefined;
    const names = await variablesHolding(event.sha, plan, { analysis: this.analysis, git });
    if (names.length === 0 || (await this.isUnchangedSince(event.sha, plan.layer))) return undefined;
    return `\`${plan.layer.name}\` deploys the variable ${listNames(names)}, which holds this run's \`github.sha\`. ${this.whereStepsRan(event.sha)} So this plan is not shown.\n\nSet the variable to \`"{commit}"\` under the layer's \`vars\` in the config, or from \`LAYERGATE_COMMIT\` in its \`before\` command.`;
  }

  private whereStepsRan(commit: string): string {
    const { owner, head } = this.request.claim;
    const wanted = owner === "branch" ? "the latest commit" : "the pull request's head";
    return `The workflow's earlier steps ran on ${commit.slice(0, SHORT_SHA)}, and not on ${wanted} ${head.slice(0, SHORT_SHA)}.`;
  }

  /** On the default branch, a later push that leaves the layer alone does not outdate what was built for it. */
  private async isUnchangedSince(commit: string, layer: Layer): Promise<boolean> {
    const { claim, policy } = this.request;
    const [earlier] = claim.owner === "branch" ? await this.job.commits.surviving([commit], policy) : [];
    return earlier?.layers.find(({ state }) => state.id === layer.state.id)?.digest() === layer.digest();
  }
}
