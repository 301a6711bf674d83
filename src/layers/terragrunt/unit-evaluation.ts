import { posix } from "node:path";
import { hasMarks, MARKS } from "../../modules/evaluation/value.js";
import { remember } from "../../repo/memo.js";
import { isOutside } from "../../repo/paths.js";
import type { Problem } from "../../repo/place.js";
import type { Tree } from "../../repo/tree.js";
import type { UnevaluatedExpression } from "../unit.js";
import { LazyConfig } from "./config.js";
import type { TerragruntConfig, UnitEvaluation } from "./model.js";

export function startEvaluation(tree: Tree, unitFile: string): UnitEvaluation {
  return new LazyEvaluation(tree, unitFile);
}

class LazyEvaluation implements UnitEvaluation {
  readonly unitDir: string;
  readonly problems: Problem[] = [];
  readonly unevaluated: UnevaluatedExpression[] = [];
  private readonly configs = new Map<string, TerragruntConfig>();
  private metDefault = false;
  private assuming?: UnitEvaluation;

  constructor(
    readonly tree: Tree,
    readonly unitFile: string,
    readonly paths = new Set<string>(),
    private readonly assumesDefaults = false,
  ) {
    this.unitDir = posix.dirname(unitFile);
  }

  configAt(file: string): TerragruntConfig {
    return remember(this.configs, file, () => new LazyConfig(this, file));
  }

  allConfigs(): Iterable<TerragruntConfig> {
    return this.configs.values();
  }

  noteRead(path: string): void {
    const isAnyName = hasMarks(path) && posix.basename(path).replace(MARKS, "") === "";
    if (!isOutside(path) && !isAnyName) this.paths.add(path);
  }

  takesDefault(): boolean {
    this.metDefault = true;
    return this.assumesDefaults;
  }

  withDefaults(): UnitEvaluation | undefined {
    if (this.assumesDefaults || !this.metDefault) return undefined;
    this.assuming ??= new LazyEvaluation(this.tree, this.unitFile, this.paths, true);
    return this.assuming;
  }
}
