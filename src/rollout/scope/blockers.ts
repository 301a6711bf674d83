import type { Analysis } from "../../analysis/analyse.js";
import { blocks, type Finding } from "../../hazards/finding.js";
import type { Problem } from "../../repo/place.js";
import type { ScopedLayer } from "../records/scope.js";

// Lines shift and directories move, so neither is part of what makes a fault the same one.
const problemKey = ({ file, message }: Problem): string => JSON.stringify([file, message]);

function hazardKeys({ rule, subject, layers }: Finding, stateOf: Map<string, string>): string[] {
  return layers.flatMap((name) => (stateOf.has(name) ? JSON.stringify([rule, subject, stateOf.get(name)]) : []));
}

/** What a change has broken outside any layer. A problem inside a layer fails only that layer, and only if it is managed. */
export function newProblems(head: Pick<Analysis, "layers" | "problems">, base: Pick<Analysis, "problems">): Problem[] {
  const known = new Set([...base.problems, ...head.layers.flatMap(({ problems }) => problems)].map(problemKey));
  return head.problems.filter((problem) => !known.has(problemKey(problem)));
}

/** The errors that a change brings into the layers that it reaches, in words. */
export function newHazards(
  findings: Finding[],
  reached: ScopedLayer[],
  base: Pick<Analysis, "layers" | "findings">,
): string[] {
  const errors = findings.filter(blocks);
  if (errors.length === 0) return [];
  const now = new Map(reached.map(({ name, state }) => [name, state]));
  const states = new Set(now.values());
  const before = new Map(base.layers.flatMap(({ name, state }) => (states.has(state.id) ? [[name, state.id]] : [])));
  const old = new Set(
    base
      .findings([...before.keys()])
      .filter(blocks)
      .flatMap((finding) => hazardKeys(finding, before)),
  );
  return errors
    .filter((finding) => hazardKeys(finding, now).some((key) => !old.has(key)))
    .map(({ rule, file, line }) => `\`${rule}\` at \`${file}:${line}\`.`);
}
