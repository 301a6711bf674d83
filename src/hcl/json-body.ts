import { Cursor, ParseError } from "./cursor.js";
import { expression } from "./expression.js";
import { jsonDocument } from "./json.js";
import { type Block, type Body, type Expr, eachExpr, literalText, type ObjectExpr, type SourceFile } from "./syntax.js";
import { bareTemplate } from "./template.js";

type BlockTypes = Record<string, number>;

const IN_RESOURCE: BlockTypes = { dynamic: 1, provisioner: 1, connection: 0, lifecycle: 0 };

/** JSON cannot tell a block from an object. These are the blocks, with their label counts, by the enclosing block. */
const BLOCKS: Record<string, BlockTypes> = {
  "": {
    ...{ resource: 2, data: 2, ephemeral: 2, action: 2, provider: 1, variable: 1, output: 1, module: 1, check: 1 },
    ...{ terraform: 0, locals: 0, moved: 0, import: 0, removed: 0 },
    ...{ dependency: 1, dependencies: 0, include: 0, remote_state: 0, generate: 1 },
  },
  terraform: { backend: 1, cloud: 0, required_providers: 0 },
  check: { data: 2, assert: 0 },
  resource: IN_RESOURCE,
  data: IN_RESOURCE,
  ephemeral: IN_RESOURCE,
  provider: { dynamic: 1 },
  dynamic: { content: 0 },
  content: { dynamic: 1 },
};

/** Arguments whose strings are expressions with no `${}` around them, as `block.argument`. */
const BARE =
  /^(?:(?:resource|data|ephemeral|import)\.provider|(?!locals\.)\w+\.depends_on|module\.providers|variable\.type|dynamic\.iterator|provisioner\.when|(?:moved|import|removed)\.(?:from|to))$/;
/** Arguments whose strings are not templates. */
const VERBATIM = /^(?:variable|backend|cloud|required_providers)\.|^output\.description$/;

export function readJsonBody(cursor: Cursor, source: SourceFile, body: Body): void {
  const document = jsonDocument(cursor);
  const isVarFile = !/\.(?:tf|tofu|hcl)\.json$/.test(source.path);
  for (const object of objectsIn(document)) {
    if (!isVarFile) fill(body, "", object, source);
    else
      body.attributes.push(
        ...object.items.map(({ key, value }) => ({ name: nameOf(key), value, source, start: key.start })),
      );
  }
}

function nameOf(key: Expr): string {
  return literalText(key) ?? "";
}

function objectsIn(expr: Expr): ObjectExpr[] {
  if (expr.kind === "object") return [expr];
  if (expr.kind === "tuple") return expr.items.flatMap(objectsIn);
  if (expr.kind === "literal" && expr.value === null) return [];
  throw new ParseError("Expected a JSON object here.", expr.start);
}

function fill(body: Body, type: string, object: ObjectExpr, source: SourceFile): void {
  const blockTypes = BLOCKS[type] ?? {};
  for (const { key, value } of object.items) {
    const name = nameOf(key);
    if (name === "//") continue;
    if (Object.hasOwn(blockTypes, name)) addBlocks(body, name, blockTypes[name] ?? 0, [], key, value, source);
    else body.attributes.push({ name, value: argument(`${type}.${name}`, value), source, start: key.start });
  }
}

function addBlocks(
  body: Body,
  type: string,
  count: number,
  labels: string[],
  key: Expr,
  value: Expr,
  source: SourceFile,
): void {
  const objects = objectsIn(value);
  for (const object of objects) {
    if (labels.length < count) {
      for (const item of object.items) {
        const label = nameOf(item.key);
        if (label !== "//") addBlocks(body, type, count, [...labels, label], item.key, item.value, source);
      }
    } else {
      const { start } = objects.length > 1 ? object : key;
      const block: Block = { type, labels, attributes: [], blocks: [], source, start, end: object.end };
      fill(block, type, object, source);
      body.blocks.push(block);
    }
  }
}

function template(cursor: Cursor): Expr {
  return bareTemplate(cursor, expression);
}

function argument(path: string, value: Expr): Expr {
  if (BARE.test(path))
    return reparsed(value, (cursor) => (cursor.text.startsWith("${") ? template(cursor) : expression(cursor)));
  return VERBATIM.test(path) ? value : reparsed(value, template);
}

/** Parses each string inside. Escapes shift offsets, so every node gets the position of its whole string. */
function reparsed(expr: Expr, parse: (cursor: Cursor) => Expr): Expr {
  if (expr.kind === "tuple") return { ...expr, items: expr.items.map((item) => reparsed(item, parse)) };
  if (expr.kind === "object") {
    const items = expr.items.filter(({ key }) => nameOf(key) !== "//");
    return {
      ...expr,
      items: items.map(({ key, value }) => ({ key: reparsed(key, parse), value: reparsed(value, parse) })),
    };
  }
  const text = literalText(expr);
  if (text === undefined) return expr;
  try {
    const result = parse(new Cursor(text));
    eachExpr(result, (node) => Object.assign(node, { start: expr.start, end: expr.end }));
    return result;
  } catch (error) {
    throw error instanceof ParseError ? new ParseError(error.message, expr.start) : error;
  }
}
