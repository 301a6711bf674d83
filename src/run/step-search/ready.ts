import { setTimeout as sleep } from "node:timers/promises";
import { Cancelled, type Engine } from "../../engine/engine.js";
import type { Layer } from "../../layers/layer.js";
import { UserError } from "../../repo/user-error.js";

const READY_LIMIT_MS = 5 * 60_000;
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [250, 5_000];

export interface ReadyOptions {
  layer: Layer;
  engine: Pick<Engine, "runHook">;
  signal: AbortSignal;
  /** Called once, before the first attempt. */
  onReadyCommand(command: string): void;
}

/** Runs the layer's `ready` command until it succeeds. */
export async function waitUntilReady(options: ReadyOptions, limitMs = READY_LIMIT_MS): Promise<void> {
  const { layer, engine, signal, onReadyCommand } = options;
  const command = layer.settings.ready;
  if (command === undefined) return;
  const deadline = Date.now() + limitMs;
  onReadyCommand(command);
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const { ok, output, cannotStart } = await engine.runHook(command, deadline - Date.now());
    if (ok) return;
    if (signal.aborted) throw new Cancelled();
    if (cannotStart || Date.now() + pause >= deadline) {
      const cause = cannotStart ? "cannot be run" : `did not succeed within ${limitMs / 1000} s`;
      throw new UserError(
        `The step was applied, but the \`ready\` command of \`${layer.name}\` ${cause}: ${command}\nFix the command or the server, then plan again.\n\n${output}`.trim(),
      );
    }
    await sleep(pause, undefined, { signal }).catch(() => undefined);
  }
}
