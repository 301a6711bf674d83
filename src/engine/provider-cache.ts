import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import pLimit from "p-limit";
import type { Diagnostic } from "../plan/diagnostics.js";
import { EngineError } from "./engine.js";
import type { LayerDirectory } from "./layer-directory.js";

export interface InstallRequest {
  /** Equal for layers that are expected to get the same providers. */
  requirements: string;
  directory: LayerDirectory;
  /** Unset for a Terragrunt unit. */
  dataDir?: string;
  init(args: string[], environment: Record<string, string>): Promise<void>;
}

/** The result of an init that used the registry. Layers with the same requirements link to its providers. */
interface InstalledProviders {
  providers?: string;
  lock: string | undefined;
}

/**
 * Downloads each provider once. Inits that share a plugin cache corrupt it when they run at once, and overwrite
 * providers that a plan is running. So only one at a time may write to the cache, and never over what is there.
 * Layers with the requirements of an earlier one need neither cache nor registry, and init in parallel.
 */
export class ProviderCache {
  private readonly oneAtATime = pLimit(1);
  private readonly resolved = new Map<string, Promise<InstalledProviders | undefined>>();
  private readonly useCache: Record<string, string>;
  private readonly setInCliConfig: boolean;

  constructor(
    env: NodeJS.ProcessEnv,
    private readonly temporaryDir: string,
  ) {
    this.setInCliConfig = cliConfigs(env).some((text) => /^\s*plugin_cache_dir\s*=/m.test(text));
    const dir = env.TF_PLUGIN_CACHE_DIR
      ? resolve(env.TF_PLUGIN_CACHE_DIR)
      : this.setInCliConfig
        ? ""
        : join(temporaryDir, "providers");
    if (dir) mkdirSync(dir, { recursive: true });
    // Without this setting the engine downloads every provider that no lock file lists. Lock files are still checked.
    this.useCache = { TF_PLUGIN_CACHE_DIR: dir, TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: "true" };
  }

  async install(request: InstallRequest): Promise<void> {
    const { requirements, directory, dataDir } = request;
    const key = JSON.stringify([requirements, directory.originalLock, dataDir === undefined]);
    const earlier = this.resolved.get(key);
    const found = earlier && (await earlier);
    if (found && (await this.reuse(request, found))) return;
    const resolving = this.oneAtATime(() => this.fromCache(request));
    const orNothing = resolving.catch(() => undefined);
    if (!found) this.resolved.set(key, orNothing);
    await resolving;
  }

  private async fromCache({ directory, dataDir, init }: InstallRequest): Promise<InstalledProviders> {
    try {
      await init([], this.useCache);
    } catch (error) {
      if (!(error instanceof EngineError && error.diagnostics.some(isChecksumError))) throw error;
      // A lock file from another platform has only the archive's checksum, and the cache does not keep archives.
      await init([], { TF_PLUGIN_CACHE_DIR: this.privateCache() });
    }
    return { providers: dataDir && join(dataDir, "providers"), lock: directory.readLock() };
  }

  /** Returns false when the layer needs other providers after all, because of a remote module or its state. */
  private async reuse(request: InstallRequest, earlier: InstalledProviders): Promise<boolean> {
    const { directory, dataDir, init } = request;
    if (!dataDir || !earlier.providers) {
      // Terragrunt's cache would remember `-plugin-dir` after the job. With the same lock file, our cache has every
      // provider.
      if (directory.originalLock !== undefined) await this.fromCache(request);
      return directory.originalLock !== undefined;
    }
    const before = directory.readLock();
    if (directory.originalLock !== undefined) directory.writeLock(earlier.lock);
    mkdirSync(earlier.providers, { recursive: true });
    try {
      const cache = this.setInCliConfig ? this.privateCache() : "";
      await init([`-plugin-dir=${earlier.providers}`], { TF_PLUGIN_CACHE_DIR: cache });
      if (selections(directory.readLock()) === selections(earlier.lock)) return true;
    } catch (error) {
      if (!(error instanceof EngineError && error.diagnostics.some(isAboutProviders))) throw error;
    }
    directory.writeLock(before);
    // The engine remembers `-plugin-dir` in this file.
    for (const name of ["plugin_path", "providers"]) rmSync(join(dataDir, name), { recursive: true, force: true });
    return false;
  }

  private privateCache(): string {
    return mkdtempSync(join(this.temporaryDir, "providers-"));
  }
}

function cliConfigs(env: NodeJS.ProcessEnv): string[] {
  const usual = [".terraformrc", ".tofurc", ".config/opentofu/tofurc"].map((name) => join(env.HOME ?? "", name));
  const files = env.TF_CLI_CONFIG_FILE ? [env.TF_CLI_CONFIG_FILE] : usual;
  return files.filter((file) => existsSync(file)).map((file) => readFileSync(file, "utf8"));
}

function selections(lock = ""): string {
  return (lock.match(/^\s*(provider|version|constraints)\b.*/gm) ?? []).join();
}

function isChecksumError({ summary, detail }: Diagnostic): boolean {
  return /checksums?\s/.test(`${summary} ${detail}`);
}

function isAboutProviders({ summary }: Diagnostic): boolean {
  return /provider/i.test(summary);
}
