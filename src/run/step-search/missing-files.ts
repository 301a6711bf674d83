import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { TOP } from "../../modules/evaluation/file-functions.js";
import { hasMarks, textsIn, type Value } from "../../modules/evaluation/value.js";
import { KUBECONFIG_SETTING } from "../../providers/host-types.js";
import { relativePath } from "../../repo/paths.js";
import type { ProviderBoundary } from "../../stages/boundaries/boundary.js";
import { settingsOfProvider } from "../../stages/code/reads.js";
import { LiveValues } from "../../stages/plans/live-values.js";
import { isStored } from "../../stages/plans/state-objects.js";
import type { SearchContext } from "./search-context.js";

function kubeconfigsIn(name: string, value: Value): string[] {
  if (value instanceof Map) return [...value].flatMap(([key, item]) => kubeconfigsIn(key, item));
  return KUBECONFIG_SETTING.test(name) ? textsIn(value).filter((text) => text !== "") : [];
}

/** Whether the provider reads a file that is not there. It would then fall back to a default server. */
export function lacksFile(
  boundary: ProviderBoundary,
  { root, stored, workDir, checkout, env }: SearchContext,
): boolean {
  const { provider, causes, kind } = boundary;
  if (kind === "implicit-server" || !causes.some(({ node }) => isStored(node, stored))) {
    return false;
  }
  const values = LiveValues.stored(root.top, stored).instancesOf(provider.instance)?.[0];
  const kubeconfigs = settingsOfProvider(provider).flatMap(({ attribute: { name, value } }) =>
    values ? kubeconfigsIn(name, values.of(value)) : [],
  );
  const home = env.HOME ?? homedir();
  const treeDir = root.top.setup.workDir;
  const written =
    kind === "file" ? boundary.paths.map((path) => (path.startsWith("/") ? path : relativePath(treeDir, path))) : [];
  return [...kubeconfigs, ...written]
    .map((path) => path.replace(TOP, () => checkout).replace(/^\/?~(?=\/)/, () => home))
    .some((path) => !hasMarks(path) && !existsSync(resolve(workDir, path)));
}
