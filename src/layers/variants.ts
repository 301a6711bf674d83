import { isGlob } from "../config/globs.js";
import { placeInLayers } from "../config/places.js";
import type { Config, LayerEntry } from "../config/schema.js";
import { joinPath, pathsUnder } from "../repo/paths.js";
import type { Problem } from "../repo/place.js";
import type { Tree } from "../repo/tree.js";
import { type ConfigEntry, entriesFor, mergeEntries } from "./config-entries.js";

const PLACEHOLDER = "{variant}";

/** What the config says of one state of a directory. Files are relative to the directory. */
export interface Variant {
  name: string;
  variant: string | undefined;
  /** The names of the directory's other variants. */
  others: string[];
  entries: ConfigEntry[];
  entry: LayerEntry;
  workspace: string | undefined;
  backendFile: string | undefined;
  varFiles: string[];
  problems: Problem[];
}

/** A directory's variants are its workspaces, else its backend files, else its var files. With none it is one layer. */
export function variantsOf(tree: Tree, config: Config, dir: string): Variant[] {
  const { workspaces = [], backend, "var-files": varFiles = [] } = mergeEntries(entriesFor(config, dir));
  const patterns = backend?.includes(PLACEHOLDER) ? [backend] : varFiles;
  const names = workspaces.length > 0 ? workspaces : patterns.flatMap((pattern) => namesMatching(tree, dir, pattern));
  if (names.length === 0) return [variantOf(tree, config, dir, undefined, [])];
  return [...new Set(names)].map((name) => variantOf(tree, config, dir, name, names));
}

function namesMatching(tree: Tree, dir: string, pattern: string): string[] {
  if (!pattern.includes(PLACEHOLDER)) return [];
  const path = joinPath(dir, pattern);
  const [before = "", ...after] = path.split(PLACEHOLDER);
  const [first, ...rest] = [before, ...after].map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const matcher = new RegExp(`^${first}([^/]+)${rest.join("\\1")}$`);
  const files = pathsUnder(tree.files(), before.slice(0, Math.max(before.lastIndexOf("/"), 0)) || ".");
  return files.flatMap((file) => matcher.exec(file)?.[1] ?? []);
}

function variantOf(tree: Tree, config: Config, dir: string, variant: string | undefined, all: string[]): Variant {
  const name = variant === undefined ? dir : `${dir}:${variant}`;
  const entries = entriesFor(config, dir, name);
  const entry = mergeEntries(entries);
  const problems: Problem[] = [];

  function fileFor(key: "backend" | "var-files", pattern: string): string[] {
    const file = variant === undefined ? pattern : pattern.replaceAll(PLACEHOLDER, variant);
    if (tree.realPath(joinPath(dir, file)) !== undefined) return [file];
    // A missing file is accepted when `before` may write it, or when its absolute path is outside the repository.
    if ((entry.before || file.startsWith("/")) && !file.includes(PLACEHOLDER)) return [file];
    const { glob = "" } = entries.findLast(({ settings }) => settings[key]) ?? {};
    // An entry for many directories may cover some that have no such file for any variant.
    if (isGlob(glob) && pattern.includes(PLACEHOLDER) && namesMatching(tree, dir, pattern).length === 0) return [];
    const message = `${name} has no file ${joinPath(dir, file)}. Add it, or change "${key}".`;
    problems.push({ ...placeInLayers(config, [glob, key]), message });
    return [];
  }

  return {
    name,
    variant,
    others: all.filter((other) => other !== variant),
    entries,
    entry,
    workspace: entry.workspaces?.length ? variant : undefined,
    backendFile: entry.backend && fileFor("backend", entry.backend)[0],
    varFiles: (entry["var-files"] ?? []).flatMap((pattern) => fileFor("var-files", pattern)),
    problems,
  };
}
