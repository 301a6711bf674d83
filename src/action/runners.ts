import pLimit from "p-limit";
import { remember } from "../repo/memo.js";
import type { ScopedLayer } from "../rollout/records/scope.js";
import { indexByName } from "../rollout/scope/scoped-layers.js";
import { createRunner } from "../run/engine-runner.js";
import type { LayerRunner, PlanOutcome, PlanRequest } from "../run/layer-runner.js";
import type { ProgressListener } from "../run/progress.js";
import type { AnalysedCommit } from "./commits.js";
import type { Job } from "./job.js";
import type { RunRequest } from "./run-request.js";

interface CommitCheckout {
  code: AnalysedCommit;
  runner: LayerRunner;
  remove?(): Promise<void>;
}

/** Runs each layer where its code is: in the workspace, or for a removed one, in a checkout of the commit that had it. */
export class CommitRunners implements LayerRunner {
  private readonly checkouts = new Map<string, Promise<CommitCheckout>>();
  private readonly layers: Map<string, ScopedLayer>;
  /** Git's commands in one clone must not overlap. */
  private readonly oneAtATime = pLimit(1);

  constructor(
    private readonly job: Pick<Job, "git" | "commits" | "signal" | "secrets">,
    private readonly runRequest: RunRequest,
    private readonly onProgress: ProgressListener,
  ) {
    this.layers = indexByName(runRequest.scope.layers);
  }

  async plan(request: PlanRequest): Promise<PlanOutcome> {
    const scoped = this.layers.get(request.layer) as ScopedLayer;
    const { name, state } = scoped;
    const source = scoped.kind === "removed" ? scoped.source : undefined;
    if (!source) return (await this.checkoutOf(this.runRequest.claim.head)).runner.plan(request);

    for (const commit of [source.commit, this.runRequest.base ?? []].flat()) {
      if (!(await this.oneAtATime(() => this.job.git.fetchCommit(commit)))) continue;
      const { code, runner } = await this.checkoutOf(commit);
      const former = code.layers.find((layer) => layer.state.id === state);
      if (former) return runner.plan({ ...request, layer: former.name });
    }
    const error = `The code of ${name} is no longer at commit ${source.commit}. Destroy its objects by hand, then comment /layergate forget ${name}.`;
    return { kind: "failed", error, findings: [] };
  }

  async close(): Promise<void> {
    for (const opened of await Promise.allSettled(this.checkouts.values())) {
      if (opened.status === "rejected") continue;
      await opened.value.runner.close();
      await opened.value.remove?.();
    }
  }

  private checkoutOf(commit: string): Promise<CommitCheckout> {
    return remember(this.checkouts, commit, () => this.oneAtATime(() => this.open(commit)));
  }

  private async open(commit: string): Promise<CommitCheckout> {
    const { git, commits, signal, secrets } = this.job;
    const { claim, policy, base } = this.runRequest;
    const code = await commits.analyse(commit, policy);
    const { analysis } = code;
    const common = { analysis, config: analysis.config, signal, secrets, onProgress: this.onProgress };
    if (commit !== claim.head) {
      const { dir, remove } = await git.addWorkTree(commit);
      return { code, runner: createRunner({ ...common, root: dir }), remove };
    }
    await git.moveTo(commit);
    const before = base === undefined ? undefined : (await commits.analyse(base, policy)).analysis;
    return { code, runner: createRunner({ ...common, root: git.dir, base: before }) };
  }
}
