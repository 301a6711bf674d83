import { attributeOf, literalText } from "../hcl/syntax.js";
import { readFile } from "../modules/configuration-files.js";
import { moduleValues } from "../modules/evaluation/module-values.js";
import { hasMarks, textsIn } from "../modules/evaluation/value.js";
import { isMarked, providerSource } from "../modules/module.js";
import type { Root } from "../modules/root.js";
import { pathIn } from "../repo/paths.js";
import type { Tree } from "../repo/tree.js";
import type { Layer } from "./layer.js";

export const LOCK_FILE = ".terraform.lock.hcl";

export function outputsOf(root: Root): Layer["outputs"] {
  return [...root.top.module.outputs].map(([name, block]) => ({ name, sensitive: isMarked(block, "sensitive") }));
}

export function providerVersionsOf(tree: Tree, dir: string, root: Root): Layer["providerVersions"] {
  const constraints = new Map<string, Set<string>>();
  for (const module of root.localModules) {
    for (const { source, version } of module.requiredProviders.values()) {
      if (version) constraints.set(source, (constraints.get(source) ?? new Set<string>()).add(version));
    }
  }
  const versions = Object.fromEntries([...constraints].map(([source, all]) => [source, [...all].join(", ")]));
  // A missing or broken lock file is left for the engine to report.
  for (const block of readFile(tree, pathIn(dir, LOCK_FILE), [])?.body.blocks ?? []) {
    const version = literalText(attributeOf(block, "version")?.value);
    if (block.type === "provider" && version) versions[providerSource(block.labels[0] ?? "")] = version;
  }
  return versions;
}

/** The texts that the code or the var files give to sensitive and ephemeral variables, in any module. */
export function secretsInCode(root: Root): string[] {
  const texts = root
    .instances()
    .flatMap((instance) =>
      [...instance.module.variables]
        .filter(([, block]) => isMarked(block, "sensitive") || isMarked(block, "ephemeral"))
        .flatMap(([name]) => textsIn(moduleValues(instance).variable(name))),
    );
  return [...new Set(texts)].filter((text) => !hasMarks(text) && text !== "true" && text !== "false");
}
