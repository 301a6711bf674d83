import manifest from "../../package.json" with { type: "json" };
import type { Analysis } from "../analysis/analyse.js";
import type { EngineName } from "../config/schema.js";
import { blocks, type Finding } from "../hazards/finding.js";
import { plural } from "../hazards/names.js";
import { findingsText, problemText } from "../report/findings-text.js";
import { sarifLog } from "../report/sarif.js";
import { painter } from "../report/terminal.js";
import { openRepository } from "./repository.js";

type Format = "text" | "json" | "sarif";

function summary({ layers, problems }: Analysis, findings: Finding[]): string {
  const counts = (["error", "warning", "note"] as const).flatMap((level) => {
    const count = findings.filter(({ severity }) => severity === level).length;
    return count === 0 ? [] : plural(count, level);
  });
  const unread =
    problems.length === 0 ? "" : ` ${plural(problems.length, "problem")} kept part of the code from being read.`;
  if (layers.length === 0) return "No layers found: no directory here holds a root module.";
  return `Scanned ${plural(layers.length, "layer")}: ${counts.join(", ") || "no hazards"}.${unread}`;
}

function text(analysis: Analysis, findings: Finding[]): string {
  const paint = painter(process.stdout);
  const problems = analysis.problems.map((problem) => problemText(problem, paint)).join("\n");
  return [findingsText(findings, paint, analysis.tree), problems, summary(analysis, findings)]
    .filter((part) => part !== "")
    .join("\n\n");
}

const RENDERERS: Record<Format, (analysis: Analysis, findings: Finding[]) => string> = {
  text,
  json: ({ problems }, findings) => JSON.stringify({ version: 1, findings, problems }, null, 2),
  sarif: ({ problems }, findings) => JSON.stringify(sarifLog(findings, problems, manifest.version), null, 2),
};

/** A scan fails when a managed layer has a blocking hazard, or a broken file that may hide one. */
function fails({ layers, codeProblemsOf }: Analysis, findings: Finding[]): boolean {
  const managed = layers.filter((layer) => layer.managed);
  const names = new Set(managed.map(({ name }) => name));
  return (
    findings.some((finding) => blocks(finding) && finding.layers.some((name) => names.has(name))) ||
    managed.some((layer) => codeProblemsOf(layer).length > 0)
  );
}

export async function scan(dir: string, options: { format: Format; engine?: EngineName }): Promise<number> {
  const { analysis } = await openRepository(dir, options.engine);
  const findings = analysis.findings();
  console.log(RENDERERS[options.format](analysis, findings));
  return fails(analysis, findings) ? 1 : 0;
}
