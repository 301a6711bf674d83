import type { EngineName } from "../config/schema.js";
import { describeProblem } from "../repo/place.js";
import { graphJson, graphMermaid, graphTree } from "../report/graph.js";
import { printable } from "../report/terminal.js";
import { openRepository } from "./repository.js";

const FORMATS = { tree: graphTree, mermaid: graphMermaid, json: graphJson };

export async function graph(
  dir: string,
  options: { format: keyof typeof FORMATS; engine?: EngineName },
): Promise<number> {
  const { analysis } = await openRepository(dir, options.engine);
  console.log(FORMATS[options.format](analysis));
  const managed = analysis.layers.filter((layer) => layer.managed);
  const problems = [
    ...analysis.problems,
    ...managed.flatMap((layer) => layer.problems),
    ...analysis.layers.flatMap(analysis.unevaluatedIn),
  ];
  for (const text of new Set(problems.map(describeProblem))) {
    console.error(printable(text));
  }
  return 0;
}
