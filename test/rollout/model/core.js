import { createRequire } from "node:module";
import { join } from "node:path";
import { writeFiles } from "../../../harness/environment.js";
import { compileInto } from "../../support/compile.js";

const ENTRIES = [
  ...["admission", "assess", "branch", "branch-scope", "branch-turn", "gate", "locks"].map((name) => `rollout/${name}`),
  ...["pull-scope", "pull-turn", "reconcile", "records", "results", "turns"].map((name) => `rollout/${name}`),
  "run/loop",
  "config/defaults",
];

/** All that the pure core exports, compiled into `dir` with at most one edit. */
export async function loadCore(dir, edit) {
  compileInto(dir, ENTRIES, edit);
  // Node's own import, since vitest's would make every call between modules several times slower.
  writeFiles(dir, { "load.cjs": "module.exports = (path) => import(path);" });
  const load = createRequire(import.meta.url)(join(dir, "load.cjs"));
  return Object.assign({}, ...(await Promise.all(ENTRIES.map((name) => load(join(dir, `${name}.js`))))));
}
