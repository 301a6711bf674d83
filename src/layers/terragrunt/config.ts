import { posix } from "node:path";
import { placeOf } from "../../hcl/position.js";
import { type Attribute, type Block, type Body, literalText } from "../../hcl/syntax.js";
import { evaluateBody } from "../../modules/evaluation/evaluate.js";
import { unknown, type Value } from "../../modules/evaluation/value.js";
import { remember } from "../../repo/memo.js";
import { configFileAt, resolvePath } from "./config-paths.js";
import { LazyFileScope } from "./file-scope.js";
import type { FileScope, Include, TerragruntConfig, UnitEvaluation } from "./model.js";
import { noteUnevaluated, possibleTextsOf, problemAt, settingIn, type TerragruntSetting, valueIn } from "./setting.js";
import { declarationsIn, declarationsOf, inputNamed, type UnitDeclarations } from "./unit-declarations.js";

/** Reads each file, and evaluates the includes, on first use. */
export class LazyConfig implements TerragruntConfig {
  readonly dir: string;
  private readonly files = new Map<string, FileScope>();
  private included?: Include[];
  private whole?: Value;

  constructor(
    readonly evaluation: UnitEvaluation,
    readonly file: string,
  ) {
    this.dir = posix.dirname(file);
  }

  scopeOf(file: string): FileScope {
    return remember(this.files, file, () => new LazyFileScope(this, file));
  }

  scopes(): FileScope[] {
    return [this.scopeOf(this.file), ...this.includes().map(({ scope }) => scope)];
  }

  includes(): Include[] {
    if (!this.included) {
      // This is set first, because an include's path may refer to the includes again.
      this.included = [];
      const own = this.scopeOf(this.file);
      this.included = own
        .blocks("include")
        .flatMap(labelled)
        .flatMap(([label, body]) => {
          const path = settingIn(own, body, "path");
          const scope = path && this.includedScope(path);
          return scope ? [{ label, scope, strategy: valueIn(settingIn(own, body, "merge_strategy")) }] : [];
        });
    }
    return this.included;
  }

  value(): Value {
    if (this.whole === undefined) {
      this.whole = unknown();
      this.whole = asValue(this.scopeOf(this.file), declarationsOf(this));
    }
    return this.whole;
  }

  valueOfFile(scope: FileScope): Value {
    return asValue(scope, declarationsIn(scope));
  }

  private includedScope(path: TerragruntSetting): FileScope | undefined {
    const { tree, problems } = this.evaluation;
    const { texts, certainty } = possibleTextsOf(path);
    const file =
      certainty !== "unknown" && texts.length === 1 && configFileAt(tree, resolvePath(this.dir, texts[0] ?? ""));
    if (!file) {
      const cause = "leads to no file that can be found from the code alone, so what it adds to the unit is unknown.";
      problems.push(problemAt(path, `${cause} Check the path, and that Layergate is given the repository's top.`));
      return undefined;
    }
    if (certainty === "assumed") {
      const fix = "Include a file whose path the code settles.";
      noteUnevaluated(path, `depends on the environment. Its default is assumed: ${file}.`, fix);
    }
    const scope = this.scopeOf(file);
    const [nested] = scope.blocks("include");
    if (nested) {
      const message = `${this.file} includes this file, which has an include of its own. Terragrunt allows one level, so put both includes in ${this.file}.`;
      problems.push({ ...placeOf(nested), message });
    }
    return scope;
  }
}

/** The JSON syntax shows an include's label as an argument that holds its body. */
function labelled(block: Block): [label: string, body: Body][] {
  const bodies = block.attributes.flatMap(({ name, value: written, source }): [string, Body][] => {
    const value = written.kind === "tuple" ? written.items[0] : written;
    if (value?.kind !== "object") return [];
    const attributes = value.items.map(
      (item): Attribute => ({ name: literalText(item.key) ?? "", value: item.value, source, start: item.key.start }),
    );
    return [[name, { attributes, blocks: [] }]];
  });
  return bodies.length > 0 ? bodies : [[block.labels[0] ?? "", block]];
}

function asValue(scope: FileScope, declarations: UnitDeclarations): Value {
  const { source, remoteState, generates, dependencies, inputs } = declarations;
  const entries = evaluateBody({ attributes: scope.body.attributes, blocks: scope.blocks("dependencies") }, scope);
  const inputNames = inputs.flatMap(({ value }) => (value instanceof Map ? [...value.keys()] : []));
  const areListed = inputs.every(({ value }) => value instanceof Map);
  const dependency = (path: TerragruntSetting | undefined): Value =>
    new Map(Object.entries({ config_path: valueIn(path) ?? null, outputs: unknown() }));
  entries.set("locals", scope.locals());
  entries.set("generate", new Map([...generates].map(([name, { value }]) => [name, value])));
  entries.set("dependency", new Map([...dependencies].map(([name, { path }]) => [name, dependency(path)])));
  entries.set(
    "inputs",
    areListed ? new Map(inputNames.map((name) => [name, inputNamed(declarations, name) ?? null])) : unknown(),
  );
  if (source) entries.set("terraform", new Map([["source", valueIn(source) ?? null]]));
  if (remoteState) entries.set("remote_state", remoteState.value);
  return entries;
}
