import type { Finding } from "../hazards/finding.js";
import { listNames } from "../hazards/names.js";
import type { Place, Problem } from "../repo/place.js";
import type { Tree } from "../repo/tree.js";
import { type Paint, printable } from "./terminal.js";

const COLOURS = { error: "red", warning: "yellow", note: "cyan" } as const;
const WIDTH = 100;
const HOPS_SHOWN = 12;

function oneLine(text: string): string {
  return printable(text).replaceAll("\n", "\\n");
}

function located({ file, line, column }: Place): string {
  return oneLine([file, line, column].filter((part) => part !== undefined).join(":"));
}

/** Lines after the first are indented past the label. What stands in backticks is not broken, so it can be copied. */
function paragraph(label: string, text: string): string[] {
  const lines: string[] = [];
  for (const word of oneLine(text).match(/(?:`[^`]*`|\S)+/g) ?? []) {
    const last = lines.at(-1);
    const fits = last !== undefined && `  ${label}${last} ${word}`.length <= WIDTH;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
  }
  return lines.map((line, index) => `  ${index === 0 ? label : " ".repeat(label.length)}${line}`);
}

/** The source line, with a mark under the name or the block's head that starts at the column. */
function excerpt(tree: Tree | undefined, { file, line, column }: Place, mark: (text: string) => string): string[] {
  const source = tree?.read(file)?.split("\n", line)[line - 1];
  if (!source?.trim()) return [];
  const at = column === undefined ? source.search(/\S/) : column - 1;
  const from = at > WIDTH / 2 ? at - WIDTH / 4 : 0;
  const shown = (text: string): string => printable(text).replaceAll("\t", "  ");
  const [before, rest] = [shown(source.slice(from, at)), shown(source.slice(at, from + WIDTH))];
  const marked = /^[\w-]+(?: +"[^"]*")+|^[\p{L}\p{N}_.-]+/u.exec(rest)?.[0] ?? "^";
  const gutter = " ".repeat(String(line).length);
  return [
    `  ${line} | ${before}${rest}`.trimEnd(),
    `  ${gutter} | ${" ".repeat([...before].length)}${mark("^".repeat([...marked].length))}`,
  ];
}

function chainLines({ chain }: Finding, paint: Paint): string[] {
  const hops = chain.map(
    ({ address, file, line }) => `${oneLine(address)} ${paint("dim", `(${located({ file, line })})`)}`,
  );
  const left = hops.length - HOPS_SHOWN;
  if (left > 1) hops.splice(HOPS_SHOWN / 2, left, `(${left} more)`);
  return hops.map((hop, index) => `  ${index === 0 ? "Chain:  " : "      ->"} ${hop}`);
}

function findingText(finding: Finding, paint: Paint, tree: Tree | undefined): string {
  const { severity, rule, message, fix, handled, confidence, layers } = finding;
  const colour = (text: string): string => paint(COLOURS[severity], text);
  const doubt = confidence === "probable" ? " (probable: it rests on a module that is not installed)" : "";
  return [
    `${paint("bold", `${located(finding)}:`)} ${colour(severity)}: ${paint("bold", rule)}${doubt}`,
    ...excerpt(tree, finding, colour),
    ...paragraph("", message),
    ...chainLines(finding, paint),
    ...(layers.some((name) => name !== ".") ? paragraph("Layers:  ", listNames(layers)) : []),
    ...(handled ? paragraph("Handled: ", "Layergate applies this in stages.") : []),
    ...paragraph("Fix:     ", fix),
  ].join("\n");
}

/** As a compiler prints them. With a tree, each shows its source line. */
export function findingsText(findings: Finding[], paint: Paint, tree?: Tree): string {
  return findings.map((finding) => findingText(finding, paint, tree)).join("\n\n");
}

/** With no source line: a broken var file is where secrets stand. */
export function problemText(problem: Problem, paint: Paint): string {
  return `${paint("bold", `${located(problem)}:`)} ${paint("red", "error")}: ${oneLine(problem.message)}`;
}
