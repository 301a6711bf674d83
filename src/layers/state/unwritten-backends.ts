import { parseFile } from "../../hcl/parse.js";
import { placeOf } from "../../hcl/position.js";
import type { Block } from "../../hcl/syntax.js";
import { NO_NAMES } from "../../modules/evaluation/constant.js";
import { evaluateBody } from "../../modules/evaluation/evaluate.js";
import { unknown, type Value } from "../../modules/evaluation/value.js";
import { perObject } from "../../repo/memo.js";
import { pathIn } from "../../repo/paths.js";
import type { Tree } from "../../repo/tree.js";
import type { LayerDraft } from "../layer-draft.js";
import { locate, type StateLocation } from "./location.js";

// Clues to where a root with no backend block keeps its state. They are used to find its downstream layers, and never
// as its address.

const TEMPLATE = /(?:\.tf\.|^backend\b).*(?<![a-z])(?:example|sample|(?:tf)?tpl|tmpl|template|dist)$/;
const PLACEHOLDER = /<[^>]*>|\{\{.*?\}\}|\$\w+|__\w+?__|[A-Z][A-Z\d_-]{2,}[A-Z\d]/g;
const MADE_UP = /^(?:your|my|example|(?:change|replace|update)[_-]?me)(?![a-z])/;
const SCRIPT = /\.(?:sh|bash|ps1|mk|ya?ml)$|(?:^|\/)(?:Makefile|Jenkinsfile)$/;
const WRITTEN_BLOCK = /\bbackend +\\?"(\w+)\\?" *\{|\bcloud *\{/g;

/** Where the templates in a root's directory, such as `backend.tf.example`, would put its state. */
export function templateLocations({ dir, root, settings }: LayerDraft): StateLocation[] {
  const { module, setup } = root.top;
  // A template that the code itself renders is meant for other roots.
  const isOwn = (name: string): boolean => TEMPLATE.test(name) && !module.files.some(({ text }) => text.includes(name));
  return setup.tree
    .list(dir)
    .filter(isOwn)
    .flatMap((name) => backendBlocksIn(setup.tree, pathIn(dir, name)))
    .flatMap((block) => {
      const type = block.labels[0] ?? block.type;
      const backend = { type, settings: withoutPlaceholders(evaluateBody(block, NO_NAMES)), place: placeOf(block) };
      return locate(backend, settings.workspace ?? "default", dir) ?? [];
    });
}

/** The backends for which the repository's scripts and workflows write a block. */
export const scriptedBackends = perObject((tree: Tree) => {
  const texts = tree.files().flatMap((file) => (SCRIPT.test(file) ? (tree.read(file) ?? []) : []));
  return new Set(texts.flatMap((text) => [...text.matchAll(WRITTEN_BLOCK)].map(([, type = "remote"]) => type)));
});

function backendBlocksIn(tree: Tree, path: string): Block[] {
  return parseFile({ path, text: tree.read(path) ?? "" })
    .body.blocks.flatMap(({ type, blocks }) => (type === "terraform" ? blocks : []))
    .filter(({ type }) => type === "backend" || type === "cloud");
}

function withoutPlaceholders(value: Value): Value {
  if (value instanceof Map) return new Map([...value].map(([name, item]) => [name, withoutPlaceholders(item)]));
  if (typeof value !== "string") return value;
  return MADE_UP.test(value) ? unknown() : value.replace(PLACEHOLDER, () => unknown().mark);
}
