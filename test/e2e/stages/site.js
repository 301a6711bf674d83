// A root from ./roots in a folder of its own, with a cloud to start its servers, run by a plain engine or by the CLI.
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { startCloud, TOKEN } from "../../../harness/servers/cloud.js";
import { freePort } from "../../../harness/servers/process.js";
import { startRancher } from "../../../harness/servers/rancher.js";
import { cleanEnv, run, runCli, tempDir, testWith, toolPath, writeFiles } from "../../support/tools.js";

const ROOTS = join(import.meta.dirname, "roots");
export const KUBERNETES = ["kube-apiserver", "etcd", "provider-kubernetes"];
export const CONFIG_MAPS = "/api/v1/namespaces/default/configmaps";

/** Declares a story for each of `engines`, or for each in LAYERGATE_TEST_ENGINES, such as "terraform,tofu". */
export function story(name, { engines, needs = [] }, body) {
  for (const engine of process.env.LAYERGATE_TEST_ENGINES?.split(",") ?? engines) {
    testWith(engine, "isolation", ...needs)(`${engine}: ${name}`, () => body(engine));
  }
}

/** The files of a root, with the server module and the variables that all roots share. */
export function rootFiles(name) {
  const under = (dir, prefix) =>
    readdirSync(join(ROOTS, dir), { recursive: true })
      .filter((path) => /\.\w+$/.test(path))
      .map((path) => [prefix + path, readFileSync(join(ROOTS, dir, path), "utf8")]);
  const variables = readFileSync(join(ROOTS, "variables.tf"), "utf8");
  return Object.fromEntries([["variables.tf", variables], ...under("modules", "modules/"), ...under(name, "")]);
}

/** A Rancher stand-in that is already there, for this test. */
export async function runningRancher() {
  const rancher = await startRancher({ token: TOKEN });
  onTestFinished(rancher.stop);
  return rancher;
}

export async function openSite(engine, files, variables = {}) {
  const cloud = await startCloud();
  onTestFinished(cloud.stop);
  const env = cleanEnv();
  const calls = join(env.HOME, "calls");
  writeFiles(env.HOME, {
    "bin/cloud": cloud.script,
    [`bin/${engine}`]: `#!/bin/sh\necho "$*" >> "${calls}"\nexec "${toolPath(engine)}" "$@"\n`,
  });
  const values = { ports: [await freePort(), await freePort()], token: TOKEN };

  const site = {
    dir: tempDir(files),
    env,
    cloud,
    server: (index = 0) => cloud.server(values.ports[index]),
    write: (changes) => writeFiles(site.dir, changes),
    edit: (file, from, to) => {
      const text = readFileSync(join(site.dir, file), "utf8");
      expect(text).toContain(from);
      site.write({ [file]: text.replace(from, () => to) });
    },
    set: (changes) => site.write({ "terraform.tfvars.json": JSON.stringify(Object.assign(values, changes)) }),
    replaceServer: async () => site.set({ ports: [await freePort(), values.ports[1]] }),

    stateAddresses: () =>
      JSON.parse(readFileSync(join(site.dir, "terraform.tfstate"), "utf8"))
        .resources.filter(({ mode, instances }) => mode === "managed" && instances.length > 0)
        .map(({ module, type, name }) => [module, type, name].filter(Boolean).join(".")),

    /** Moves to a new folder with only the code and the state, as the next job would have. */
    checkOutAgain: () => {
      const filter = (path) => !/\/(out|\.terraform)$/.test(path);
      const dir = tempDir();
      cpSync(site.dir, dir, { recursive: true, filter });
      rmSync(site.dir, { recursive: true });
      site.dir = dir;
    },

    plain: async (command, ...args) => {
      const options = { cwd: site.dir, env };
      if (!readdirSync(site.dir).includes(".terraform")) await run(engine, ["init"], options);
      const result = await run(engine, [command, "-no-color", "-input=false", ...args], options);
      return { ...result, text: result.all.replace(/\s+/g, " ") };
    },

    /** Runs the CLI. `plans` and `applies` are the command lines that the engine was given meanwhile. */
    layergate: async (args, options) => {
      writeFiles(env.HOME, { calls: "" });
      const result = await runCli([...args.split(" "), "--engine", engine], { cwd: site.dir, env, ...options });
      expect(result.all).not.toContain(TOKEN);
      const lines = readFileSync(calls, "utf8").split("\n");
      const named = (command) => lines.filter((line) => line.startsWith(`${command} `));
      return { ...result, text: result.all.replace(/\s+/g, " "), plans: named("plan"), applies: named("apply") };
    },

    /** Applies every step, and holds the result to a plain plan. */
    converge: async () => {
      const result = await site.layergate("apply --auto-approve");
      expect(result.exitCode, result.all).toBe(0);
      const plan = await site.plain("plan", "-detailed-exitcode");
      expect(plan.exitCode, plan.all).toBe(0);
      return result;
    },
  };
  site.set(variables);
  return site;
}
