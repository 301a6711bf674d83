import { Document, isSeq, visit } from "yaml";
import type { EngineName } from "../../config/schema.js";
import type { ConfigProposal } from "./proposals.js";

const SCHEMA_URL = "https://raw.githubusercontent.com/layergate/layergate/v1/layergate.schema.json";

export const SCHEMA_LINE = `# yaml-language-server: $schema=${SCHEMA_URL}\n`;

/** Returns an empty string when no config is needed. An entry that has a question is written commented out. */
export function configTextOf(engine: EngineName | undefined, proposals: ConfigProposal[]): string {
  const entries = proposals.flatMap(({ dir, entry, question }) => {
    const lines = yamlOf({ [dir]: entry })
      .trimEnd()
      .split("\n");
    return question ? [`# Say ${question}, then uncomment this.`, ...lines.map((line) => `# ${line}`)] : lines;
  });
  const lines = [
    ...(engine ? [`engine: ${engine}`] : []),
    ...(entries.length > 0 ? ["layers:", ...entries.map((line) => `  ${line}`)] : []),
  ];
  return lines.map((line) => `${line}\n`).join("");
}

function yamlOf(value: unknown): string {
  const document = new Document(value);
  visit(document, (_, node) => {
    if (isSeq(node)) node.flow = true;
  });
  return document.toString({ flowCollectionPadding: false, lineWidth: 0 });
}
