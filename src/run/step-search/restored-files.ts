import { existsSync, mkdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { TOP } from "../../modules/evaluation/file-functions.js";
import { hasMarks, textsIn, type Value } from "../../modules/evaluation/value.js";
import type { ResourceNode } from "../../modules/instance.js";
import { FILE_TYPES, KUBECONFIG_SETTING } from "../../providers/host-types.js";
import { relativePath } from "../../repo/paths.js";
import type { ProviderBoundary } from "../../stages/boundaries/boundary.js";
import { settingsOfProvider } from "../../stages/code/reads.js";
import { LiveValues } from "../../stages/plans/live-values.js";
import { isStored, type StateObject } from "../../stages/plans/state-objects.js";
import type { SearchContext } from "./search-context.js";

/** Files that an earlier job's apply wrote and this checkout lacks, written again from the state. */
export class RestoredFiles {
  private readonly made: { file: string; firstDir: string | undefined }[] = [];

  restore({ stored, workDir }: SearchContext, nodes: Iterable<ResourceNode>): void {
    const blocks = new Set([...nodes].filter(({ type }) => FILE_TYPES.has(type)).map(({ address }) => address));
    for (const { attributes } of stored.filter(({ block }) => blocks.has(block))) {
      const file = resolve(workDir, String(attributes.filename));
      const content = existsSync(file) ? undefined : contentOf(attributes, workDir);
      if (content === undefined) continue;
      this.made.push({ file, firstDir: mkdirSync(dirname(file), { recursive: true }) });
      writeFileSync(file, content, { mode: Number.parseInt(String(attributes.file_permission ?? "0600"), 8) });
    }
  }

  remove(): void {
    for (const { file, firstDir } of this.made.splice(0).reverse()) {
      rmSync(file, { force: true });
      try {
        for (let dir = dirname(file); firstDir && dir.startsWith(firstDir); dir = dirname(dir)) rmdirSync(dir);
      } catch {
        // An apply has put other files there.
      }
    }
  }
}

function contentOf(attributes: StateObject["attributes"], workDir: string): string | Buffer | undefined {
  const { content, sensitive_content: sensitive, content_base64: encoded, source } = attributes;
  const text = content ?? sensitive;
  if (typeof text === "string") return text;
  if (typeof encoded === "string") return Buffer.from(encoded, "base64");
  const original = typeof source === "string" ? resolve(workDir, source) : undefined;
  return original && existsSync(original) ? readFileSync(original) : undefined;
}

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
