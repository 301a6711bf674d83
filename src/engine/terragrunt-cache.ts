import { existsSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** Older versions run a unit that has no `source` in its own directory. */
const WORKING_DIRS = [".terragrunt-cache", ".terraform"];

/**
 * Returns a function that removes what Terragrunt adds to a unit's directory. The cache cannot be moved to a temporary
 * directory, because a unit with no remote state keeps its state there. A cache that existed before, or that now holds
 * a state, is kept.
 */
export function watchTerragruntCache(unitDir: string): () => void {
  const paths = WORKING_DIRS.map((name) => join(unitDir, name));
  const wasThere = new Set(paths.filter((path) => existsSync(path)));
  return () => {
    for (const path of paths.filter((each) => existsSync(each))) {
      const inside = entriesIn(path);
      const holdsState = inside.some((file) => file.endsWith(".tfstate") && basename(dirname(file)) !== ".terraform");
      // The providers are links into the job's cache. Once their folder is removed, Terragrunt runs init again.
      const providers = inside.filter((file) => file.endsWith(join(".terraform", "providers")));
      const dangling = providers.filter((dir) => entriesIn(dir, true).some((link) => !existsSync(link)));
      for (const gone of wasThere.has(path) || holdsState ? dangling : [path])
        rmSync(gone, { recursive: true, force: true });
    }
  };
}

function entriesIn(dir: string, withinDataDir = false): string[] {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const path = join(dir, entry.name);
    const descend = entry.isDirectory() && (withinDataDir || basename(dir) !== ".terraform");
    return descend ? [path, ...entriesIn(path, withinDataDir)] : [path];
  });
}
