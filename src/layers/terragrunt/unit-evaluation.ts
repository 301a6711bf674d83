import { posix } from "node:path";
import { hasMarks, MARKS } from "../../modules/evaluation/value.js";
import { remember } from "../../repo/memo.js";
import { isOutside } from "../../repo/paths.js";
import type { Problem } from "../../repo/place.js";
import type { Tree } from "../../repo/tree.js";
import type { UnevaluatedExpression } from "../unit.js";
import { TerragruntConfig } from "./config.js";

/**
 * One evaluation of a unit with all that it includes and reads. Nothing is shared between units, since Terragrunt's
 * functions answer for the unit in whatever file they stand.
 */
export class UnitEvaluation {
  readonly unitDir: string;
  /** What keeps the unit from being planned. */
  readonly problems: Problem[] = [];
  readonly unevaluated: UnevaluatedExpression[] = [];
  private readonly configs = new Map<string, TerragruntConfig>();
  private metDefault = false;
  private assuming?: UnitEvaluation;

  /** `paths` gathers what is read or looked for, some of it with unknown parts. */
  constructor(
    readonly tree: Tree,
    readonly unitFile: string,
    readonly paths = new Set<string>(),
    private readonly assumesDefaults = false,
  ) {
    this.unitDir = posix.dirname(unitFile);
  }

  configAt(file: string): TerragruntConfig {
    return remember(this.configs, file, () => new TerragruntConfig(this, file));
  }

  /** The unit's own config and those that have been read for it so far. */
  allConfigs(): Iterable<TerragruntConfig> {
    return this.configs.values();
  }

  noteRead(path: string): void {
    const isAnyName = hasMarks(path) && posix.basename(path).replace(MARKS, "") === "";
    if (!isOutside(path) && !isAnyName) this.paths.add(path);
  }

  /** Whether `get_env` gives its default, and not an unknown value. */
  takesDefault(): boolean {
    this.metDefault = true;
    return this.assumesDefaults;
  }

  /** The same unit where no environment variable is set. Undefined when that would make no difference. */
  withDefaults(): UnitEvaluation | undefined {
    if (this.assumesDefaults || !this.metDefault) return undefined;
    this.assuming ??= new UnitEvaluation(this.tree, this.unitFile, this.paths, true);
    return this.assuming;
  }
}
