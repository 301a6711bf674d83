// Starting a real server on loopback, and stopping it again.
import { randomInt } from "node:crypto";
import { rmSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";

const START_LIMIT_MS = 120_000;

/**
 * Below the range that the kernel hands to clients, so that no connection takes the port before its server starts.
 * Always even, because Vault also takes the port after its own.
 */
export async function freePort() {
  for (;;) {
    const port = 2 * randomInt(5_000, 16_000);
    const server = createServer();
    const isFree = await new Promise((resolve) => {
      server.once("error", () => resolve(false));
      server.listen(port, "127.0.0.1", () => server.close(() => resolve(true)));
    });
    if (isFree) return port;
  }
}

/** Resolves once `isReady` does, with the function that stops the program and removes `dir`. */
export async function startProcess(program, args, { dir, isReady, signal = "SIGKILL", ...options }) {
  const child = execa(program, args, { env: { HOME: dir }, extendEnv: false, reject: false, all: true, ...options });
  let ended = false;
  const end = child.finally(() => {
    ended = true;
  });
  const stop = async () => {
    child.kill(signal);
    await end;
    rmSync(dir, { recursive: true, force: true });
  };
  const deadline = Date.now() + START_LIMIT_MS;
  while (!(await isReady().catch(() => false))) {
    if (ended || Date.now() > deadline) {
      await stop();
      throw new Error(`${program} did not start:\n${(await end).all?.slice(-2000)}`);
    }
    await setTimeout(100);
  }
  return stop;
}
