import { setMaxListeners } from "node:events";
import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { EngineName } from "../config/schema.js";
import type { Layer } from "../layers/layer.js";
import { CommandRunner } from "./command-runner.js";
import type { Engine } from "./engine.js";
import { engineEnvironment } from "./engine-environment.js";
import { directLauncher, terragruntLauncher } from "./launcher.js";
import { LayerDirectory } from "./layer-directory.js";
import { LayerEngine } from "./layer-engine.js";
import { ProviderCache } from "./provider-cache.js";
import { watchTerragruntCache } from "./terragrunt-cache.js";

export interface EnginesOptions {
  root: string;
  layers: Layer[];
  env: NodeJS.ProcessEnv;
  /** No engine or hook gets a variable that holds one of these. */
  secrets: string[];
  signal: AbortSignal;
}

/** The engines of one job, with what they share: the provider cache and a private temporary directory. */
export class Engines {
  private readonly env: NodeJS.ProcessEnv;
  private readonly temporaryDir: string;
  private readonly directories = new Map<string, LayerDirectory>();
  private providers?: ProviderCache;
  private terragruntCaches?: (() => void)[];

  constructor(private readonly options: EnginesOptions) {
    // A runner empties `RUNNER_TEMP` even after a job is killed, so no plan file is left behind.
    this.temporaryDir = realpathSync(mkdtempSync(join(options.env.RUNNER_TEMP || tmpdir(), "layergate-")));
    this.env = engineEnvironment(options.env, options.secrets);
    setMaxListeners(0, options.signal);
  }

  open(layer: Layer, wanted: EngineName | undefined): Engine {
    const { terragrunt } = layer.settings;
    const privateDir = mkdtempSync(join(this.temporaryDir, "layer-"));
    const launcher = (terragrunt ? terragruntLauncher : directLauncher)(wanted, this.env, privateDir);
    const directory = this.directoryOf(layer);
    this.providers ??= new ProviderCache(this.env, this.temporaryDir);
    if (terragrunt) {
      // Terragrunt also inits the units that this one depends on.
      const units = this.options.layers.filter(({ settings }) => settings.terragrunt);
      this.terragruntCaches ??= units.map((unit) => watchTerragruntCache(this.directoryOf(unit).path));
    }
    const commands = new CommandRunner({ launcher, layer, directory, privateDir, signal: this.options.signal });
    return new LayerEngine(layer, commands, directory, this.providers);
  }

  private directoryOf({ dir }: Layer): LayerDirectory {
    let directory = this.directories.get(dir);
    if (!directory) {
      // Digests are computed on first use, and must not see the lock file that an init writes.
      for (const layer of this.options.layers) if (layer.dir === dir) layer.digest();
      directory = new LayerDirectory(join(this.options.root, dir));
      this.directories.set(dir, directory);
    }
    return directory;
  }

  /** Returns a function that replaces the paths that differ between checkouts and runs with fixed names. */
  normaliser(): (text: string) => string {
    const { root } = this.options;
    const escaped = (path: string): string => path.replace(/[^\w/]/g, "\\$&");
    const temporary = new RegExp(`${escaped(this.temporaryDir)}(/layer-\\w+)?`, "g");
    const checkout = new RegExp(`(?<![\\w.-])(${escaped(realpathSync(root))}|${escaped(root)})(?![\\w.-])`, "g");
    // Terragrunt names its copies by hashes of absolute paths.
    const unitCopy = /\.terragrunt-cache\/[\w-]{27}\/[\w-]{27}/g;
    return (text) =>
      text.includes("/")
        ? text.replace(temporary, "<temporary>").replace(checkout, "<checkout>").replace(unitCopy, "<copy>")
        : text;
  }

  async close(): Promise<void> {
    for (const directory of this.directories.values()) directory.restore();
    await rm(this.temporaryDir, { recursive: true, force: true });
    for (const clean of this.terragruntCaches ?? []) clean();
  }
}
