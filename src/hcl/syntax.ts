export interface SourceFile {
  path: string;
  text: string;
}

/** Offsets into the file's text. */
interface Span {
  start: number;
  end: number;
}

/** `[*]` or `.*`: the steps after it apply to each element. */
export const SPLAT: unique symbol = Symbol("splat");

/** An attribute name, an index, or a splat. */
export type TraversalStep = string | Expr | typeof SPLAT;

export interface ForExpr extends Span {
  kind: "for";
  keyName: string | undefined;
  valueName: string;
  collection: Expr;
  /** Set when the result is an object. */
  key: Expr | undefined;
  value: Expr;
  condition: Expr | undefined;
  grouped: boolean;
}

export type Reference = Span & { kind: "reference"; name: string; steps: TraversalStep[] };
export type Call = Span & { kind: "call"; name: string; args: Expr[]; spread: boolean };
export type ObjectExpr = Span & { kind: "object"; items: { key: Expr; value: Expr }[] };

/** Template directives have no nodes of their own: `%{if}` is a conditional, and `%{for}` a `join` over a `for`. */
export type Expr =
  | (Span & { kind: "literal"; value: string | number | boolean | null })
  | (Span & { kind: "template"; parts: Expr[] })
  | (Span & { kind: "access"; of: Expr; steps: TraversalStep[] })
  | (Span & { kind: "operation"; operator: string; operands: Expr[] })
  | (Span & { kind: "conditional"; condition: Expr; whenTrue: Expr; whenFalse: Expr })
  | (Span & { kind: "tuple"; items: Expr[] })
  | Reference
  | Call
  | ObjectExpr
  | ForExpr;

export interface Attribute {
  name: string;
  value: Expr;
  source: SourceFile;
  start: number;
}

export interface Body {
  attributes: Attribute[];
  blocks: Block[];
}

export interface Block extends Body, Span {
  type: string;
  labels: string[];
  source: SourceFile;
}

export interface SyntaxFault {
  offset: number;
  message: string;
}

/** After a syntax error, the body holds the top-level items that could still be read. */
export interface ParsedFile {
  source: SourceFile;
  body: Body;
  fault?: SyntaxFault;
}

export function attributeOf(body: Body, name: string): Attribute | undefined {
  return body.attributes.find((attribute) => attribute.name === name);
}

export function literalText(expr: Expr | undefined): string | undefined {
  return expr?.kind === "literal" && typeof expr.value === "string" ? expr.value : undefined;
}

/** The name that a step selects, when it is written out: `.name`, `["name"]` or `[0]`. */
export function stepName(step: TraversalStep | undefined): string | undefined {
  if (typeof step === "string") return step;
  return typeof step === "object" && step.kind === "literal" ? String(step.value) : undefined;
}

export function childrenOf(expr: Expr): Expr[] {
  switch (expr.kind) {
    case "literal":
      return [];
    case "template":
      return expr.parts;
    case "reference":
      return expr.steps.filter((step) => typeof step === "object");
    case "access":
      return [expr.of, ...expr.steps.filter((step) => typeof step === "object")];
    case "operation":
      return expr.operands;
    case "conditional":
      return [expr.condition, expr.whenTrue, expr.whenFalse];
    case "tuple":
      return expr.items;
    case "call":
      return expr.args;
    case "object":
      return expr.items.flatMap((item) => [item.key, item.value]);
    case "for":
      return [expr.collection, expr.key, expr.value, expr.condition].filter((child) => child !== undefined);
  }
}

/** Visits an expression and all inside it. */
export function eachExpr(expr: Expr, visit: (expr: Expr) => void): void {
  visit(expr);
  if (expr.kind !== "literal") for (const child of childrenOf(expr)) eachExpr(child, visit);
}

export function contains(expr: Expr, test: (expr: Expr) => boolean): boolean {
  return test(expr) || (expr.kind !== "literal" && childrenOf(expr).some((child) => contains(child, test)));
}

/** The attributes of a body and of all blocks inside it. */
export function allAttributes(body: Body): Attribute[] {
  return body.blocks.length === 0 ? body.attributes : body.attributes.concat(body.blocks.flatMap(allAttributes));
}
