import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { from, output, reads, running, shim, startJob } from "../support/runner.js";
import { cleanEnv, tempDir, testWith } from "../support/tools.js";

/** `up` runs `command` in its apply, once the init of `reader` has ended. */
async function applyBoth(command, files) {
  const root = tempDir({
    "up/main.tf": output("o", "1") + running("r", `until grep -q reader $HOME/inits; do sleep 0.05; done; ${command}`),
    "reader/main.tf": reads("up") + output("o", from("up", "o")),
    ...files,
  });
  const env = cleanEnv("terraform");
  shim(env, "terraform", '$REAL "$@"; code=$?; [ $1 != init ] || basename $PWD >> $HOME/inits; exit $code');
  await startJob(root, env, { plansDownstream: true }).applied("up", "reader");
  return { root, inits: readFileSync(join(env.HOME, "inits"), "utf8").trim().split("\n") };
}

testWith("terraform")("a reader is initialised once, while its upstream applies", async () => {
  expect((await applyBoth("true")).inits).toEqual(["up", "reader"]);
});

testWith("terraform")("a reader whose backend file the upstream rewrites uses the new one", async () => {
  const { root, inits } = await applyBoth(`echo 'path = "new.tfstate"' > ../reader/backend.hcl`, {
    ".layergate.yml": "layers:\n  reader:\n    backend: backend.hcl\n",
    "reader/backend.tf": 'terraform {\n  backend "local" {}\n}\n',
    "reader/backend.hcl": 'path = "old.tfstate"\n',
  });
  expect(inits).toEqual(["up", "reader", "reader"]);
  expect(["old", "new"].map((name) => existsSync(join(root, `reader/${name}.tfstate`)))).toEqual([false, true]);
});
