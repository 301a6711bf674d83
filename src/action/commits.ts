import { type Analysis, analyse } from "../analysis/analyse.js";
import { loadConfig } from "../config/load.js";
import type { Config } from "../config/schema.js";
import type { GitCheckout } from "../repo/git-checkout.js";
import { remember } from "../repo/memo.js";
import type { Tree } from "../repo/tree.js";
import { UserError } from "../repo/user-error.js";
import type { Ledger, States } from "../rollout/records/ledger.js";
import type { PresentLayer, Scope } from "../rollout/records/scope.js";
import { branchScope, commitsOfRemovedLayers } from "../rollout/scope/branch-scope.js";
import { type CommitLayers, type ScopeSettings, scopeForAction } from "../rollout/scope/commit-layers.js";
import { keepRecorded } from "../rollout/scope/recorded-layers.js";

export type AnalysedCommit = CommitLayers & { analysis: Analysis };

/** Reads the repository at any commit from git's objects, so none of its code is checked out or run. */
export class Commits {
  private readonly trees = new Map<string, Promise<Tree>>();
  private readonly analysed = new Map<string, Analysis>();

  constructor(
    private readonly git: GitCheckout,
    private readonly defaultBranch: () => Promise<string>,
    /** What the ledger held when it was last read. */
    private readonly recordedStates: () => States = () => ({}),
  ) {}

  /** Asks origin each time. */
  async latestOnDefaultBranch(): Promise<string> {
    const branch = await this.defaultBranch();
    const latest = await this.git.fetchBranch(branch);
    if (latest) return latest;
    throw new UserError(`The default branch \`${branch}\` was not found on origin. Run the job again.`);
  }

  async tree(commit: string): Promise<Tree> {
    await this.git.requireCommit(commit);
    return remember(this.trees, commit, () => this.git.treeOf(commit));
  }

  /** The commit's config, or what is wrong with it. */
  async config(commit: string): Promise<Config | UserError> {
    const tree = await this.tree(commit);
    try {
      return loadConfig(tree);
    } catch (error) {
      if (error instanceof UserError) return error;
      throw error;
    }
  }

  /** Throws when the commit's config cannot be read. */
  async policyAt(commit: string): Promise<Config> {
    return loadConfig(await this.tree(commit));
  }

  scopeSettings(config: Config): ScopeSettings {
    return { config, workspace: this.git.dir };
  }

  /** The commit's layers, as its own config defines them, under the given policy. */
  async analyse(commit: string, policy: Config): Promise<AnalysedCommit> {
    const [tree, own] = [await this.tree(commit), await this.config(commit)];
    const config = own instanceof UserError ? policy : { ...policy, layers: own.layers };
    const analysis = remember(this.analysed, JSON.stringify([commit, config]), () =>
      analyse(tree, config, { withNonRoots: true }),
    );
    return { commit, layers: keepRecorded(analysis.layers, this.recordedStates()), analysis };
  }

  /** Those of the commits that the repository still has. */
  async surviving(commits: string[], policy: Config): Promise<AnalysedCommit[]> {
    const found: AnalysedCommit[] = [];
    for (const commit of commits)
      if (await this.git.fetchCommit(commit)) found.push(await this.analyse(commit, policy));
    return found;
  }

  async managedLayers(commit: string, policy: Config): Promise<PresentLayer[]> {
    return scopeForAction((await this.analyse(commit, policy)).layers, this.scopeSettings(policy));
  }

  /** The default branch's layers at one of its commits. */
  async branchScope(commit: string, ledger: Ledger): Promise<Scope> {
    const policy = await this.policyAt(commit);
    const analysed = await this.analyse(commit, policy);
    const sources = await this.surviving(commitsOfRemovedLayers(ledger, analysed), policy);
    return branchScope(analysed, sources, this.scopeSettings(policy), ledger.states);
  }
}
