import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import graphlib from "@dagrejs/graphlib";
import { build } from "esbuild";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/setup/catalogue.js";

const TOP_DOWN = [
  "action",
  "cli",
  "github",
  "report",
  "ledger",
  "run",
  "engine",
  "rollout",
  "analysis",
  "hazards",
  "stages",
  "layers",
  "plan",
  "providers",
  "modules",
  "config",
  "repo",
  "hcl",
];

const SRC = join(ROOT, "src");
const partOf = (path) => path.split(sep)[0];
const files = readdirSync(SRC, { recursive: true }).filter((path) => path.endsWith(".ts"));
const imports = files.flatMap((file) => {
  const { importedFiles } = ts.preProcessFile(readFileSync(join(SRC, file), "utf8"));
  return importedFiles.map(({ fileName }) => ({ file, name: fileName }));
});
const partsImporting = (pattern) =>
  new Set(imports.filter(({ name }) => pattern.test(name)).map(({ file }) => partOf(file)));

test("every folder of src has its place in the layout", () => {
  expect(new Set(files.map(partOf))).toEqual(new Set(TOP_DOWN));
});

test("imports point down the layout only", () => {
  const upward = imports.filter(({ file, name }) => {
    const target = relative(SRC, join(SRC, dirname(file), name));
    return (
      name.startsWith(".") && name.endsWith(".js") && TOP_DOWN.indexOf(partOf(target)) < TOP_DOWN.indexOf(partOf(file))
    );
  });
  expect(upward).toEqual([]);
});

test("only the action and github/ use GitHub's API", () => {
  expect(partsImporting(/^@(actions|octokit)\/|\/github\//)).toEqual(new Set(["action", "github"]));
});

test("only engine/ starts programs, apart from git in repo/ and the action's worker", () => {
  expect(partsImporting(/^(execa|node:child_process)$/)).toEqual(new Set(["action", "engine", "repo"]));
  expect(imports.filter(({ file, name }) => partOf(file) === "action" && /^execa$|child_process/.test(name))).toEqual([
    { file: join("action", "step", "steps.ts"), name: "node:child_process" },
  ]);
});

test("no files import each other in a circle, not even for types", () => {
  const graph = new graphlib.Graph();
  for (const { file, name } of imports) {
    if (name.startsWith(".")) graph.setEdge(file, join(dirname(file), name).replace(/\.js$/, ".ts"));
  }
  expect(graphlib.alg.findCycles(graph)).toEqual([]);
});

test("no type, interface or class name is declared twice", () => {
  const filesByName = new Map();
  for (const file of files) {
    const visit = (node) => {
      if (ts.isTypeAliasDeclaration(node) || ts.isInterfaceDeclaration(node) || ts.isClassDeclaration(node)) {
        filesByName.set(node.name.text, [...(filesByName.get(node.name.text) ?? []), file]);
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, readFileSync(join(SRC, file), "utf8"), ts.ScriptTarget.Latest));
  }
  expect([...filesByName].filter(([, declaredIn]) => declaredIn.length > 1)).toEqual([]);
});

test("the rules in rollout/ import nothing that reads, writes or waits", () => {
  const packages = imports.filter(({ file, name }) => partOf(file) === "rollout" && !name.startsWith("."));
  const waiting = files.filter(
    (file) => partOf(file) === "rollout" && /\b(async|await) /.test(readFileSync(join(SRC, file), "utf8")),
  );

  expect(new Set(packages.map(({ name }) => name))).toEqual(
    new Set(["@dagrejs/graphlib", "fastest-levenshtein", "node:crypto", "node:path", "node:util", "zod"]),
  );
  expect(waiting).toEqual([]);
});

test("scan loads neither the schema library nor the rules of a rollout", async () => {
  const entry = "src/cli/scan.ts";
  const options = { absWorkingDir: ROOT, bundle: true, platform: "node", write: false, metafile: true };
  const { inputs } = (await build({ ...options, entryPoints: [entry] })).metafile;
  const loaded = new Set([entry]);
  for (const file of loaded)
    for (const { path, kind } of inputs[file]?.imports ?? []) if (kind === "import-statement") loaded.add(path);
  expect(loaded).toContain("src/analysis/analyse.ts");
  expect([...loaded].filter((file) => /^node_modules\/zod\/|^src\/rollout\//.test(file))).toEqual([]);
});
