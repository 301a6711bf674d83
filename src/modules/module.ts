import { placeOf } from "../hcl/position.js";
import {
  type Attribute,
  attributeOf,
  type Block,
  type Expr,
  literalText,
  type ParsedFile,
  type Reference,
  type SourceFile,
  stepName,
} from "../hcl/syntax.js";
import type { Problem } from "../repo/place.js";
import type { Tree } from "../repo/tree.js";
import { readFile } from "./configuration-files.js";
import { isOverrideFile, overridden } from "./overrides.js";

interface RequiredProvider {
  /** `namespace/type` in lower case. The host is included only when it is not a public registry. */
  source: string;
  version: string | undefined;
}

/** The declarations of one directory, with override files merged in. */
export interface Module {
  dir: string;
  files: SourceFile[];
  variables: Map<string, Block>;
  locals: Map<string, Attribute>;
  outputs: Map<string, Block>;
  /** By `TYPE.NAME`, `data.TYPE.NAME` or `ephemeral.TYPE.NAME`. */
  resources: Map<string, Block>;
  calls: Map<string, Block>;
  /** By `NAME` or `NAME.ALIAS`. */
  providers: Map<string, Block>;
  requiredProviders: Map<string, RequiredProvider>;
  /** The `backend` or `cloud` block. */
  backend: Block | undefined;
  /** The `terraform` blocks. */
  settings: Block[];
  /** `moved`, `import`, `removed`, `check` and whatever a newer engine adds. */
  otherBlocks: Block[];
  problems: Problem[];
}

const LABEL_COUNTS = new Map(
  Object.entries({ resource: 2, data: 2, ephemeral: 2, variable: 1, output: 1, module: 1, provider: 1 }),
);

/** `written` holds files that a tool will generate. They are not looked up in the tree. */
export function loadModule(tree: Tree, dir: string, paths: string[], written?: Map<string, ParsedFile>): Module {
  const module: Module = {
    dir,
    files: [],
    variables: new Map(),
    locals: new Map(),
    outputs: new Map(),
    resources: new Map(),
    calls: new Map(),
    providers: new Map(),
    requiredProviders: new Map(),
    backend: undefined,
    settings: [],
    otherBlocks: [],
    problems: [],
  };
  for (const path of [...paths.filter((path) => !isOverrideFile(path)), ...paths.filter(isOverrideFile)]) {
    const file = written?.get(path) ?? readFile(tree, path, module.problems);
    if (!file) continue;
    module.files.push(file.source);
    for (const block of file.body.blocks) declare(module, block, isOverrideFile(path));
  }
  return module;
}

function declare(module: Module, block: Block, isOverride: boolean): void {
  const { type, labels } = block;
  const labelCount = LABEL_COUNTS.get(type) ?? labels.length;
  const name = labels.join(".");
  if (labels.length !== labelCount) {
    module.problems.push({
      ...placeOf(block),
      message: `A ${type} block takes ${labelCount === 1 ? "one label" : "two labels"}.`,
    });
  } else if (type === "resource") add(module.resources, name, block, isOverride);
  else if (type === "data" || type === "ephemeral") add(module.resources, `${type}.${name}`, block, isOverride);
  else if (type === "variable") add(module.variables, name, block, isOverride);
  else if (type === "output") add(module.outputs, name, block, isOverride);
  else if (type === "module") add(module.calls, name, block, isOverride);
  else if (type === "locals") for (const local of block.attributes) module.locals.set(local.name, local);
  else if (type === "terraform") {
    module.settings.push(block);
    for (const setting of block.blocks) declareSetting(module, setting);
  } else if (type === "provider") {
    const alias = literalText(attributeOf(block, "alias")?.value);
    add(module.providers, alias ? `${name}.${alias}` : name, block, isOverride);
  } else {
    module.otherBlocks.push(block);
    if (type === "check")
      for (const scoped of block.blocks) if (scoped.type === "data") declare(module, scoped, isOverride);
  }
}

/** A duplicate is left for the engine to reject, because it may be in a file that a script removes before init. */
function add(declarations: Map<string, Block>, name: string, block: Block, isOverride: boolean): void {
  const base = declarations.get(name);
  if (!base) declarations.set(name, block);
  else if (isOverride) declarations.set(name, overridden(base, block));
}

function declareSetting(module: Module, block: Block): void {
  if (block.type === "backend" || block.type === "cloud") module.backend = block;
  if (block.type !== "required_providers") return;
  for (const { name, value } of block.attributes) {
    const item = (key: string): string | undefined =>
      literalText(
        value.kind === "object" ? value.items.find((item) => literalText(item.key) === key)?.value : undefined,
      );
    module.requiredProviders.set(name, {
      source: providerSource(item("source") ?? name),
      version: item("version") ?? literalText(value),
    });
  }
}

export function providerSource(written: string): string {
  const source = written.toLowerCase().replace(/^registry\.(?:terraform\.io|opentofu\.org)\//, "");
  return source.includes("/") ? source : `hashicorp/${source}`;
}

export function sourceOfProvider(module: Module, localName: string): string {
  return module.requiredProviders.get(localName)?.source ?? providerSource(localName);
}

/** `aws.west` for `aws.west`, `"aws.west"` and OpenTofu's `aws.west[each.key]`. */
export function providerKey(expr: Expr | undefined): string | undefined {
  if (expr?.kind !== "reference") return literalText(expr);
  const alias = stepName(expr.steps[0]);
  return alias === undefined ? expr.name : `${expr.name}.${alias}`;
}

/** `count` or `for_each`. */
export function repetitionOf(block: Block): Attribute | undefined {
  return block.attributes.find(({ name }) => name === "count" || name === "for_each");
}

export function isMarked(block: Block, flag: "sensitive" | "ephemeral"): boolean {
  const value = attributeOf(block, flag)?.value;
  return value !== undefined && !(value.kind === "literal" && String(value.value) === "false");
}

/** The address within its module of the resource or module call that a reference starts with. */
export function addressIn({ name, steps }: Reference): string {
  if (name === "resource") return `${stepName(steps[0])}.${stepName(steps[1])}`;
  const first = `${name}.${stepName(steps[0])}`;
  return name === "data" || name === "ephemeral" ? `${first}.${stepName(steps[1])}` : first;
}
