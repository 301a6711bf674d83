// Small repositories for tests of the analysis.
import { analyse } from "../../src/analysis/analyse.js";
import { loadConfig } from "../../src/config/load.js";
import { storedTree } from "../../src/repo/stored-tree.js";

/** A tree of `{ path: text }` that is never written out. `{ link: target }` in place of a text is a symbolic link. */
export function treeOf(files) {
  const dirs = new Map();
  for (const [path, content] of Object.entries(files)) {
    const names = path.split("/");
    for (const [index, name] of names.entries()) {
      const dir = names.slice(0, index).join("/") || ".";
      const kind = index < names.length - 1 ? "directory" : typeof content === "string" ? "file" : "link";
      dirs.set(dir, (dirs.get(dir) ?? new Map()).set(name, kind));
    }
  }
  return storedTree({
    entries: (dir) => dirs.get(dir) ?? new Map(),
    linkTarget: (path) => files[path].link,
    text: (path) => files[path],
    contentId: (path) => `id ${files[path]}`,
  });
}

export function analysed(files) {
  const tree = treeOf(files);
  return analyse(tree, loadConfig(tree));
}

export const layerNamed = (analysis, name) => analysis.layers.find((layer) => layer.name === name);

/** The upstreams of each layer that has any. */
export function edgesOf(files) {
  const downstream = analysed(files).layers.filter(({ needs }) => needs.length > 0);
  return Object.fromEntries(downstream.map(({ name, needs }) => [name, needs.map(({ layer }) => layer)]));
}

const lines = (settings) =>
  Object.entries(settings)
    .map(([name, value]) => `${name} = "${value}"\n`)
    .join("");

export const backend = (type, settings = {}) => `terraform {\nbackend "${type}" {\n${lines(settings)}}\n}\n`;

/** `more` is further arguments of the data source, as code. */
export const remoteState = (name, type, settings, more = "") =>
  `data "terraform_remote_state" "${name}" {\nbackend = "${type}"\nconfig = {\n${lines(settings)}}\n${more}\n}\n`;

export const s3 = (key) => backend("s3", { bucket: "b", key });
export const readS3 = (name, key, more) => remoteState(name, "s3", { bucket: "b", key }, more);
export const output = (name, value = '"x"') => `output "${name}" {\nvalue = ${value}\n}\n`;
