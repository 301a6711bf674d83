import { startProviderMirror } from "../harness/servers/provider-mirror.js";

/** Runs `work(source, env)` with providers that an init must download, as on a new runner, and with ones on disk. */
export async function forEachProviderSource(scratch, env, work) {
  const mirror = await startProviderMirror(scratch, { level: 6 });
  try {
    mirror.pack("registry.terraform.io/hashicorp/random");
    await work("provider downloaded", { ...env, ...mirror.env });
  } finally {
    mirror.stop();
  }
  await work("provider on disk", env);
}
