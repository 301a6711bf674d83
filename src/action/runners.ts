import pLimit from "p-limit";
import { remember } from "../repo/memo.js";
import type { ScopedLayer } from "../rollout/scope.js";
import { indexByName } from "../rollout/scoping.js";
import { createRunner } from "../run/engine-runner.js";
import type { LayerRunner, PlanOutcome, PlanRequest } from "../run/layer-runner.js";
import type { ProgressListener } from "../run/progress.js";
import type { AnalysedCode } from "./commits.js";
import type { Job } from "./job.js";
import type { Order } from "./order.js";

interface Site {
  code: AnalysedCode;
  runner: LayerRunner;
  remove?(): Promise<void>;
}

/** Runs each layer where its code is: in the workspace, or for a removed one, in a checkout of the commit that had it. */
export class CommitRunners implements LayerRunner {
  private readonly sites = new Map<string, Promise<Site>>();
  private readonly layers: Map<string, ScopedLayer>;
  /** Git's commands in one clone must not overlap. */
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly job: Job,
    private readonly order: Order,
    private readonly onProgress: ProgressListener,
  ) {
    this.layers = indexByName(order.scope.layers);
  }

  async plan(request: PlanRequest): Promise<PlanOutcome> {
    const { name, state, source } = this.layers.get(request.layer) as ScopedLayer;
    if (!source) return (await this.site(this.order.turn.head)).runner.plan(request);

    for (const commit of [source.commit, this.order.base ?? []].flat()) {
      if (!(await this.inTurn(() => this.job.git.fetchCommit(commit)))) continue;
      const { code, runner } = await this.site(commit);
      const former = code.layers.find((layer) => layer.state.id === state);
      if (former) return runner.plan({ ...request, layer: former.name });
    }
    const error = `The code of ${name} is no longer at commit ${source.commit}. Destroy its objects by hand, then comment /layergate forget ${name}.`;
    return { kind: "failed", error, findings: [] };
  }

  async close(): Promise<void> {
    for (const opened of await Promise.allSettled(this.sites.values())) {
      if (opened.status === "rejected") continue;
      await opened.value.runner.close();
      await opened.value.remove?.();
    }
  }

  private site(commit: string): Promise<Site> {
    return remember(this.sites, commit, () => this.inTurn(() => this.open(commit)));
  }

  private async open(commit: string): Promise<Site> {
    const { git, commits, signal, secrets } = this.job;
    const { turn, policy, base } = this.order;
    const code = await commits.code(commit, policy);
    const { analysis } = code;
    const common = { analysis, config: analysis.config, signal, secrets, onProgress: this.onProgress };
    if (commit !== turn.head) {
      const { dir, remove } = await git.addWorkTree(commit);
      return { code, runner: createRunner({ ...common, root: dir }), remove };
    }
    await git.moveTo(commit);
    const before = base === undefined ? undefined : (await commits.code(base, policy)).analysis;
    return { code, runner: createRunner({ ...common, root: git.dir, base: before }) };
  }
}
