import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import type { Analysis } from "../../analysis/analyse.js";
import { CONFIG_FILE, configText } from "../../config/defaults.js";
import type { EngineName } from "../../config/schema.js";
import { isOutside, pathIn } from "../../repo/paths.js";
import { describeProblem } from "../../repo/place.js";
import { repositoryInfoOf } from "../../repo/repository-info.js";
import type { Tree } from "../../repo/tree.js";
import { UserError } from "../../repo/user-error.js";
import { graphTree } from "../../report/graph.js";
import { printable } from "../../report/terminal.js";
import { listNames, plural } from "../../report/words.js";
import { openRepository } from "../repository.js";
import { configTextOf, SCHEMA_LINE } from "./config-text.js";
import { type ConfigProposal, proposalsFor } from "./proposals.js";
import { outdated, toolsOf } from "./tools.js";
import { WORKFLOW_FILE, workflowFor } from "./workflow.js";

export async function init(dir: string, options: { engine?: EngineName }): Promise<number> {
  const { root, analysis: before } = await openRepository(dir, options.engine);
  const { defaultBranch, pathToTop } = await repositoryInfoOf(root);
  const proposals = proposalsFor(before);
  const config = configTextOf(options.engine, proposals);
  const tools = toolsOf(before);
  const done: string[] = [];

  const workflow = workflowIn(before.tree);
  if (!workflow && create(root, WORKFLOW_FILE, workflowFor(defaultBranch, tools))) {
    const names = [...tools.engines.map(({ name }) => name), ...(tools.terragrunt ? ["terragrunt"] : [])];
    done.push(`Wrote ${WORKFLOW_FILE}, for the branch ${defaultBranch}. It installs ${names.join(" and ")}.`);
  } else done.push(`Kept ${workflow ?? WORKFLOW_FILE} as it is.`);

  const hasConfig = configText(before.tree) !== undefined;
  if (config === "") done.push(hasConfig ? `Kept ${CONFIG_FILE} as it is.` : "No config is needed.");
  else if (create(root, CONFIG_FILE, SCHEMA_LINE + config)) done.push(`Wrote ${CONFIG_FILE}.`);
  else done.push(`Kept ${CONFIG_FILE} as it is. It may need this too:\n\n${config.replace(/^(?=.)/gm, "    ")}`);

  const { analysis } = await openRepository(dir, options.engine);
  const checks = [
    ...(pathToTop
      ? [`GitHub reads these files only at the repository's top. Run init in ${resolve(root, pathToTop)}.`]
      : []),
    ...outdated(tools),
    ...toCheck(analysis, proposals),
  ];
  const parts = [
    found(analysis),
    done.join("\n"),
    checks.length > 0 ? `Check:\n${checks.map((line) => `  - ${line}`).join("\n")}` : "",
    nextSteps(workflow ?? WORKFLOW_FILE, defaultBranch),
  ];
  console.log(printable(parts.filter(Boolean).join("\n\n")));
  return 0;
}

/** A workflow of any name that already runs Layergate. */
function workflowIn(tree: Tree): string | undefined {
  const dir = posix.dirname(WORKFLOW_FILE);
  const files = tree.list(dir).map((name) => pathIn(dir, name));
  return files.find(
    (file) => /\.ya?ml$/.test(file) && /^[^#\n]*uses: *["']?[\w.-]+\/layergate[@/]/m.test(tree.read(file) ?? ""),
  );
}

/** Returns false when the file already exists. */
function create(root: string, file: string, text: string): boolean {
  const path = join(root, file);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    throw new UserError(
      `${file} cannot be written (${code}). Check that its folder is a folder that you may write to.`,
    );
  }
}

function found(analysis: Analysis): string {
  const { length } = analysis.layers;
  if (length === 0) return graphTree(analysis);
  const hazards = analysis.findings().length;
  const scan = hazards === 0 ? "" : `\n\n\`layergate scan\` explains the ${plural(hazards, "hazard")} in them.`;
  return `Found ${plural(length, "layer")}, in this order:\n\n${graphTree(analysis).replace(/^/gm, "  ")}${scan}`;
}

function toCheck({ layers }: Analysis, proposals: ConfigProposal[]): string[] {
  const managed = layers.filter((layer) => layer.managed);
  const asked = new Set(proposals.filter(({ question }) => question).map(({ dir }) => dir));
  const problems = managed.filter(({ dir }) => !asked.has(dir)).flatMap((layer) => layer.problems);
  const local = managed.filter(
    ({ state, problems }) => state.localPath && !isOutside(state.localPath) && problems.length === 0,
  );
  const lines = [
    ...proposals.flatMap(({ dir, question, guess }) =>
      question
        ? `${dir}: say in ${CONFIG_FILE} ${question}.`
        : guess
          ? `${dir}: ${CONFIG_FILE} assumes that ${guess}.`
          : [],
    ),
    ...problems.map(describeProblem),
  ];
  if (local.length > 0) {
    const names = listNames(local.map(({ name }) => name));
    lines.push(
      `The action will not apply ${names}, whose state is a file in the checkout. Set a remote backend, or list it under "exclude" in ${CONFIG_FILE}.`,
    );
  }
  return [...new Set(lines)];
}

function nextSteps(workflow: string, branch: string): string {
  return `Next:
  1. In ${workflow}, sign in to your cloud before the Layergate step.
  2. Merge it into ${branch}. Comments such as /layergate apply work only once it is there.
  3. Require the status: in Settings > Rules > Rulesets, add a branch ruleset for ${branch},
     turn on "Require status checks to pass", and add the check named layergate.`;
}
