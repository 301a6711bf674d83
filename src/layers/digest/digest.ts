import { createHash } from "node:crypto";
import { posix } from "node:path";
import { isGlob, nameMatcher, tidyName } from "../../config/globs.js";
import { isConfigurationFile } from "../../modules/configuration-files.js";
import type { Module } from "../../modules/module.js";
import { localPathOf } from "../../modules/module-loader.js";
import { perObject, remember } from "../../repo/memo.js";
import { joinPath, pathIn, pathsUnder, relativePath } from "../../repo/paths.js";
import type { Tree } from "../../repo/tree.js";
import { filesUnder, submoduleHolding } from "../../repo/walk.js";
import type { LayerDraft } from "../layer-draft.js";
import { LOCK_FILE } from "../root-declarations.js";
import { filesBehind, likelyInputs } from "./files-behind.js";
import { type NamedPath, pathsNamedIn, wordsOfCommand } from "./named-paths.js";

const VERSION_FILES = [".terraform-version", ".opentofu-version", ".terragrunt-version"];
const watched = perObject((_: Tree) => new Map<string, string[]>());

/**
 * A hash of everything that a layer reads. Moving the layer does not change it: files are named relative to the layer,
 * unless the config names them from the top, and upstream layers are named by their state.
 */
export function digestOf(tree: Tree, draft: LayerDraft, upstreamStates: string[]): string {
  const { dir, root, settings, entry } = draft;
  // Evaluation has a budget, so its results can depend on earlier calls. A fresh root keeps the digest repeatable.
  const named = [...pathsNamedIn(draft.freshRoot()), ...hookPaths(draft)];
  const read = new Set([
    ...root.localModules.flatMap((module) => codeOf(tree, module)),
    ...draft.settingFiles,
    ...(draft.unit?.files() ?? []),
    pathIn(dir, LOCK_FILE),
    ...[...new Set(named.map((each) => filesBehind(tree, root.top.setup.workDir, each)))].flat(),
    // Terragrunt lays a unit's own files over its source.
    ...(draft.unit ? named.flatMap((each) => filesBehind(tree, dir, each)) : []),
    ...unnamedInputs(tree, draft),
  ]);
  const line = (name: string, path: string): string[] => {
    const id = tree.contentId(path);
    return id === undefined ? [] : [`${name}\0${id}`];
  };
  const lines = [
    ...[...read].flatMap((path) => line(relativePath(dir, path), path)),
    ...(entry.watch ?? [])
      .flatMap((glob) => watchedBy(tree, dir, glob))
      .flatMap((path) => line(path.startsWith(`${dir}/`) ? relativePath(dir, path) : `/${path}`, path)),
    ...root.localModules.flatMap((module) => linkedCalls(tree, dir, module)),
    ...VERSION_FILES.flatMap((name) => line(name, nearest(tree, dir, name))),
  ];
  const inputs = settings.inputs.map(({ kind, name, output }) => [kind, name, output]);
  const config = [{ ...settings, inputs }, upstreamStates, entry["not-needs"]];
  return createHash("sha256")
    .update(JSON.stringify([config, lines.sort()]))
    .digest("hex");
}

/** The files of both engines count, because the choice of engine may depend on what is installed. */
function codeOf(tree: Tree, module: Module): string[] {
  const callees = [...module.calls.values()].flatMap((call) => localPathOf(module, call) ?? []);
  return [
    ...tree.list(module.dir).flatMap((name) => (isConfigurationFile(name) ? pathIn(module.dir, name) : [])),
    ...callees.flatMap((path) => submoduleHolding(tree, path) ?? []),
  ];
}

/**
 * The targets of module calls that go through a symlink. Pointing a link at another module must change the digest, even
 * when that module's files are already in it.
 */
function linkedCalls(tree: Tree, dir: string, module: Module): string[] {
  return [...module.calls.values()].flatMap((call) => {
    const path = localPathOf(module, call);
    const real = path && tree.realPath(path);
    return real && real !== path ? `${relativePath(dir, path)}\0${relativePath(dir, real)}` : [];
  });
}

function hookPaths({ dir, root, settings: { before = "", ready = "" } }: LayerDraft): NamedPath[] {
  const from = relativePath(root.top.setup.workDir, dir);
  const words = wordsOfCommand(`${before} ${ready}`).filter((word) => /[./]/.test(word) && !word.startsWith("/"));
  return words.map((word) => ({ path: joinPath(from, word), use: "maybe", home: dir }));
}

/**
 * Files that the layer may read although nothing names them: a `before` script can read any file, and `TF_CLI_ARGS` can
 * pass any var file. The files of other variants are left out.
 */
function unnamedInputs(tree: Tree, { dir, variant = "", otherVariants, entry }: LayerDraft): string[] {
  const isVarFile = (file: string): boolean => /\.tfvars(?:\.json)?$/.test(file);
  if (!entry.before && (entry["var-files"] || !pathsUnder(tree.files(), dir).some(isVarFile))) return [];
  return likelyInputs(tree, dir).filter((file) => {
    const words = relativePath(dir, file).split(/[/.]/);
    const isOthers = otherVariants.some((other) => words.includes(other)) && !words.includes(variant);
    return !isOthers && (entry.before !== undefined || isVarFile(file));
  });
}

/**
 * A glob is relative to the repository's top. If it starts with `./` or `../`, or matches nothing, it is also tried
 * relative to the layer.
 */
function watchedBy(tree: Tree, dir: string, written: string): string[] {
  const find = (glob: string): string[] =>
    remember(watched(tree), glob, () => {
      const segments = glob.split("/");
      const base = segments.slice(0, isGlob(glob) ? segments.findIndex(isGlob) : undefined).join("/") || ".";
      const matches = nameMatcher([glob, `${glob}/**`]);
      return filesUnder(tree, base).filter((file) => !isGlob(glob) || matches(file));
    });
  const fromTop = find(tidyName(written));
  return fromTop.length > 0 && !/^\.\.?\//.test(written) ? fromTop : [...fromTop, ...find(joinPath(dir, written))];
}

function nearest(tree: Tree, dir: string, name: string): string {
  const path = pathIn(dir, name);
  return dir === "." || tree.realPath(path) !== undefined ? path : nearest(tree, posix.dirname(dir), name);
}
