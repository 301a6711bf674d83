import { allAttributes, type Block, type Call, contains, type Expr, literalText } from "../../hcl/syntax.js";
import type { Module } from "../../modules/module.js";
import { perObject } from "../../repo/memo.js";

const FILE_FUNCTION = /^(?:core::)?(?:file(?:base64|exists|set|md5|sha\d+|base64sha\d+)?|templatefile)$/;
const PATH_NAME =
  /(?:^|_)(?:(?:file)?paths?|files?|filenames?|dir|directory|folder|sources?|chart|context|dockerfile|scripts?|commands?|program|inline|args|playbook|pattern|template|repository)(?:_|$)|Path|File/;

export function isFileCall(expr: Expr): expr is Call {
  return expr.kind === "call" && FILE_FUNCTION.test(expr.name);
}

/** Whether an argument's name suggests that a provider takes its value for a path. */
export function isPathName(name: string): boolean {
  return PATH_NAME.test(name);
}

function looksLikePath(expr: Expr): boolean {
  if (expr.kind === "object") return expr.items.some(({ key }) => isPathName(literalText(key) ?? ""));
  return expr.kind === "reference" ? expr.name === "path" : /^\.\.?\//.test(literalText(expr) ?? "");
}

/** The places in a module that may name a file. They are found once for all instances, since most modules have few. */
export const pathSitesIn = perObject((module: Module) => {
  const [calling, naming, blocks] = [new Set<Expr>(), new Set<Expr>(), new Set<Block>()];
  const { resources, providers, calls, outputs, variables, settings, otherBlocks, locals } = module;
  for (const block of [resources, providers, calls, outputs, variables, settings, otherBlocks].flatMap((all) => [
    ...all.values(),
  ])) {
    const reachesProvider = !["output", "variable", "terraform"].includes(block.type);
    for (const { name, value } of allAttributes(block)) {
      if (contains(value, isFileCall)) calling.add(value);
      // What a remote module does with an input cannot be seen, so each may be a path.
      const mayName = block.type === "module" ? name !== "source" : isPathName(name) || contains(value, looksLikePath);
      if (reachesProvider && mayName) naming.add(value);
      if (calling.has(value) || naming.has(value)) blocks.add(block);
    }
  }
  return { calling, naming, blocks, locals: [...locals.values()].filter(({ value }) => contains(value, isFileCall)) };
});
