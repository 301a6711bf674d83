import { RULE_LEVELS } from "../config/rules.js";
import { CODE_RULES } from "../hazards/code/code-findings.js";
import type { Finding } from "../hazards/finding.js";
import type { Place, Problem } from "../repo/place.js";
import { urlPath } from "./markdown-text.js";

function locationOf({ file, line, column }: Place): object {
  return {
    physicalLocation: {
      artifactLocation: { uri: urlPath(file), uriBaseId: "%SRCROOT%" },
      region: { startLine: line, startColumn: column },
    },
  };
}

/** In a SARIF message, square brackets make a link and braces a placeholder. */
function messageOf(text: string): { text: string } {
  return { text: text.replace(/[[\]\\]/g, "\\$&").replace(/[{}]/g, "$&$&") };
}

function resultOf(finding: Finding): object {
  const { rule, severity, subject, message, chain, fix, handled, confidence, layers } = finding;
  const steps = chain.map((hop) => ({ location: { ...locationOf(hop), message: messageOf(hop.address) } }));
  const sentences = [
    confidence === "probable" ? "Probable, as it rests on a remote module that is not installed:" : [],
    message,
    handled ? "Layergate applies this in stages." : [],
    `Fix: ${fix}`,
  ];
  return {
    ruleId: rule,
    ruleIndex: CODE_RULES.findIndex(({ name }) => name === rule),
    // Code scanning fails a check on an error, and a probable finding never blocks.
    level: severity === "error" && confidence === "probable" ? "warning" : severity,
    message: messageOf(sentences.flat().join(" ")),
    locations: [locationOf(finding)],
    codeFlows: steps.length > 1 ? [{ threadFlows: [{ locations: steps }] }] : undefined,
    partialFingerprints: { "subject/v1": `${finding.file}:${subject}` },
    properties: { layers, handled, confidence },
  };
}

/** A SARIF 2.1.0 log. Files that could not be read are notifications of the run, not results. */
export function sarifLog(findings: Finding[], problems: Problem[], version: string): object {
  const rules = CODE_RULES.map(({ name, summary }) => ({
    id: name,
    shortDescription: { text: summary },
    fullDescription: { text: summary },
    help: { text: `${summary} To silence it, write \`# layergate:ignore ${name}\` and the reason above the block.` },
    defaultConfiguration: { level: RULE_LEVELS[name] },
  }));
  const toolExecutionNotifications = problems.map((problem) => ({
    level: "error",
    message: messageOf(problem.message),
    locations: [locationOf(problem)],
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Layergate", version, rules } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        columnKind: "utf16CodeUnits",
        results: findings.map(resultOf),
      },
    ],
  };
}
