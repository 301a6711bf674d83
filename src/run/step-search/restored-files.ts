import { existsSync, mkdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { ResourceNode } from "../../modules/instance.js";
import { FILE_TYPES } from "../../providers/host-types.js";
import type { StateObject } from "../../stages/plans/state-objects.js";

/** Files that an earlier job's apply wrote and this checkout lacks, written again from the state. */
export class RestoredFiles {
  private readonly made: { file: string; firstDir: string | undefined }[] = [];

  restore({ stored, workDir }: { stored: StateObject[]; workDir: string }, nodes: Iterable<ResourceNode>): void {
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
        // The directory is not empty, because an apply has put other files there.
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
