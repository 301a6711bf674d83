import { blocks, type Finding } from "../hazards/finding.js";
import { listItems } from "../hazards/names.js";
import type { Place } from "../repo/place.js";
import type { GateState } from "../rollout/status/gate.js";
import { checkMarkdown, checksLeftOut } from "./check-markdown.js";
import type { ReportedCheck } from "./checks.js";
import { isCut } from "./cut-diff.js";
import { fold } from "./folds.js";
import { commitLink, type Links, remoteRunLines, runLink, runUrl } from "./links.js";
import { code, fenced, htmlCode, mermaidLabel, prose, shorten, urlPath } from "./markdown-text.js";
import type { ReportedFinding } from "./reported-findings.js";
import type { Row } from "./rows.js";
import type { DestructiveChange, Detail, Report } from "./view.js";
import { listNames, lossesAmong, plural, totals } from "./words.js";

/** How much of each part to show. */
export interface SizeLimits {
  /** The diffs and outputs of checks to keep, by key, each cut to its room. Undefined for one that only another run has. */
  diffs: Map<string, string | undefined>;
  addresses: number;
  /** Findings shown with their chain and fix. Blocking ones come first, and the rest of those get a line each. */
  findings: number;
  blockingLines: number;
  /** For table rows, errors, notices and the like. */
  items: number;
  /** For one error or sentence. */
  characters: number;
}

const GATE_ICONS: Record<GateState, string> = { success: "✅", pending: "⏳", failure: "❌" };
const SEVERITY_ICONS: Record<Finding["severity"], string> = { error: "🛑", warning: "⚠️", note: "ℹ️" };
const STATUS_ICONS: Record<Row["status"], string> = {
  applied: "✅",
  unchanged: "✅",
  forgotten: "✅",
  abandoned: "➖",
  "left-behind": "⚠️",
  faulty: "❌",
  failed: "❌",
  applying: "🔄",
  waiting: "⏳",
  previewed: "⏳",
  "no-upstream-state": "⏳",
  unplanned: "⏳",
  planned: "📋",
};
const LEADS: Record<Detail["kind"], string> = { diff: "The plan of ", preview: "The preview of ", error: "" };
export const LONGEST_REASON = 1000;
/** A larger graph is unreadable at a comment's width. */
const MAX_GRAPH_EDGES = 60;
const MAX_RUN_LINKS = 10;
/** More would take the room of the real plans. Each preview's own fold, or the log, has the rest. */
const MAX_PREVIEWED_LOSSES = 50;
const COMMIT_MARKER = /<!-- layergate commit (\w+) -->\s*$/;

/** The commit that a comment from this module is about. Only its very end counts, where no plan's text can be. */
export function readCommit(body: string): string | undefined {
  return COMMIT_MARKER.exec(body)?.[1];
}

function firstOf<T>(items: T[], most: number, render: (item: T) => string): string[] {
  const lines = items.slice(0, most).map(render);
  return items.length > most ? [...lines, `- and ${items.length - most} more`] : lines;
}

function quoted(alert: string, lines: string[]): string {
  return [`[!${alert}]`, ...lines].map((line) => `> ${line}`.trimEnd()).join("\n");
}

class Markdown {
  constructor(
    private readonly report: Report,
    private readonly links: Links,
    private readonly limits: SizeLimits,
  ) {}

  render(record: string): string {
    const { gate, verdict, details } = this.report;
    const sections = [
      `### ${GATE_ICONS[gate]} ${this.text(verdict.headline)}`,
      `**Next:** ${this.text(verdict.next)}`,
      this.destructiveChanges(),
      this.notices(),
      ...this.findings(),
      ...details
        .filter(({ kind }) => kind === "error")
        .slice(0, this.limits.items)
        .map(this.detail),
      ...this.checks(({ result }) => result === "barring"),
      this.table(),
      ...this.unchanged(),
      this.dormantHazards(),
      this.providerMoves(),
      this.graph(),
      ...this.diffs("diff", "plan"),
      ...this.diffs("preview", "preview"),
      checksLeftOut(this.report.checks, this.limits.diffs),
      record,
      this.footer(),
      `<!-- layergate commit ${this.report.commit} -->`,
    ];
    return sections.filter(Boolean).join("\n\n");
  }

  private text(words: string): string {
    return prose(shorten(words, this.limits.characters));
  }

  private link({ file, line }: Place, commit: string = this.report.commit): string {
    return `[${code(`${file}:${line}`)}](${this.links.repository}/blob/${commit}/${urlPath(file)}#L${line})`;
  }

  private notices(): string {
    const lines = firstOf(this.report.notices, this.limits.items, (notice) => `- ${this.text(notice)}`);
    return lines.length > 0 ? quoted("IMPORTANT", lines) : "";
  }

  private lossLine = ({ action, address, layer, place, source }: DestructiveChange): string => {
    const where = `${code(address)} in ${code(layer)}${place ? ` (${this.link(place, place.commit)})` : ""}`;
    if (source === "may") return `- **may replace** ${where}, previewed: a value that forces it is not known yet`;
    return `- **${action}** ${where}${source === "preview" ? ", previewed" : ""}`;
  };

  private destructiveChanges(): string {
    const from = (wanted: DestructiveChange["source"]): DestructiveChange[] =>
      this.report.destructive.filter(({ source }) => source === wanted);
    const [planned, previewed, may] = [from("plan"), from("preview"), from("may")];
    const counted = (changes: DestructiveChange[], verb: (action: string) => string): string[] =>
      lossesAmong(changes).map(({ action, count }) => `${verb(action)} ${plural(count, "resource")}`);
    const part = (lead: string, counts: string[], changes: DestructiveChange[], most: number): string[] => {
      const addresses = most > 0 ? firstOf(changes, most, this.lossLine) : [];
      return counts.length > 0 ? ["", `**${lead} ${listItems(counts)}.**`, ...addresses] : [];
    };
    const { addresses } = this.limits;
    const now = counted(planned, (action) => `${action}s`);
    const later = [...counted(previewed, String), ...counted(may, () => "may replace")];
    const lines = [
      ...part("Applying", now, planned, addresses),
      ...part("As previewed, later steps", later, [...previewed, ...may], Math.min(addresses, MAX_PREVIEWED_LOSSES)),
    ];
    return lines.length > 0 ? quoted("CAUTION", lines.slice(1)) : "";
  }

  private findingTitle(finding: ReportedFinding): string {
    const marks = [finding.previewed && "previewed", finding.confidence === "probable" && "probable"].filter(Boolean);
    const doubt = marks.length > 0 ? ` (${marks.join(", ")})` : "";
    return `${SEVERITY_ICONS[finding.severity]} **${code(finding.rule)}**${doubt} at ${this.link(finding)}`;
  }

  private findings(): string[] {
    const active = this.report.findings.filter(({ dormant }) => !dormant);
    const blocking = active.filter(blocks);
    const all = [...blocking, ...active.filter((finding) => !blocks(finding))];
    const inFull = all.slice(0, this.limits.findings).map((finding) => {
      const hops = finding.chain.slice(0, this.limits.items);
      const chain = hops.map((hop) => `${code(hop.address)} (${this.link(hop)})`).join(" → ");
      const lines = [
        `${this.findingTitle(finding)}: ${this.text(finding.message)}`,
        ...(finding.handled ? ["- **Handled:** Layergate applies this layer in stages."] : []),
        `- **Fix:** ${this.text(finding.fix)}`,
        ...(chain ? [`- **Chain:** ${chain}`] : []),
      ];
      // A colour is kept for what the reviewer has to act on.
      if (finding.handled || finding.severity === "note") return lines.join("\n");
      return quoted(blocks(finding) ? "CAUTION" : "WARNING", lines);
    });
    const brief = blocking.slice(inFull.length);
    const unlisted = all.length - inFull.length - brief.length;
    return [
      ...inFull,
      firstOf(brief, this.limits.blockingLines, (finding) => `- ${this.findingTitle(finding)}`).join("\n"),
      unlisted > 0 ? `${plural(unlisted, "more hazard")}, none of them blocking.` : "",
    ];
  }

  private dormantHazards(): string {
    const dormant = this.report.findings.filter((finding) => finding.dormant);
    const line = (finding: Finding): string =>
      `- ℹ️ ${code(finding.rule)} at ${this.link(finding)}: stages handle it, and no change here needs a stage for it.`;
    return firstOf(dormant, Math.min(this.limits.findings, this.limits.items), line).join("\n");
  }

  private row = ({ layer, stage, status, state, barred, counts, preview, why, waits }: Row): string => {
    const { add, change, destroy } = preview ?? totals(counts ?? {});
    const hasLosses = preview ? preview.hasLosses : destroy !== 0;
    const numbers = counts || preview ? [add, change, hasLosses ? `**${destroy}**` : destroy] : ["", "", ""];
    const step = stage ? `${code(layer)}<br>${stage}` : code(layer);
    const label = `${STATUS_ICONS[barred ? "failed" : status]}&nbsp;${prose(state)}${preview ? `,<br>${preview.label}` : ""}`;
    const cells = [step, label, ...numbers, this.text(why)];
    return `| ${[...cells, this.text(waits.join("; "))].join(" | ")} |`;
  };

  private table(): string {
    const { rows } = this.report;
    if (rows.length === 0) return "";
    const hidden = rows.length - this.limits.items;
    return [
      "| Step | State | Add | Change | Destroy | Why it is here | Waits for |",
      "| --- | --- | --: | --: | --: | --- | --- |",
      ...rows.slice(0, this.limits.items).map(this.row),
      ...(hidden > 0 ? [`| and ${hidden} more | | | | | | |`] : []),
    ].join("\n");
  }

  private names(label: string, layers: string[]): string {
    const hidden = layers.length - this.limits.items;
    const names = [...layers.slice(0, this.limits.items).map(code), ...(hidden > 0 ? [`${hidden} more`] : [])];
    return names.length > 0 ? `**${label}:** ${names.join(", ")}` : "";
  }

  private unchanged(): string[] {
    const { unchanged, unchangedInPreviews, rows } = this.report;
    // Its plan is empty today, but its preview is not.
    const inTable = new Set(rows.map(({ layer }) => layer));
    const quiet = unchanged.filter((layer) => !inTable.has(layer));
    return [this.names("No changes", quiet), this.names("No changes, as previewed", unchangedInPreviews)];
  }

  private providerMoves(): string {
    const lines = firstOf(
      this.report.providerMoves,
      this.limits.items,
      ({ provider, from, to, layers }) =>
        `- ${code(provider)} ${code(from)} → ${code(to)} in ${this.text(listNames(layers))}`,
    );
    return lines.length > 0 ? ["**Provider versions**", ...lines].join("\n") : "";
  }

  private graph(): string {
    const { edges } = this.report;
    if (edges.length === 0 || edges.length > Math.min(MAX_GRAPH_EDGES, this.limits.items)) return "";
    const names = [...new Set(edges.flat())];
    const nodes = names.map((name, index) => `  n${index}[${mermaidLabel(name)}]`);
    const arrows = edges.map(([from, to]) => `  n${names.indexOf(from)} --> n${names.indexOf(to)}`);
    return fenced("mermaid", ["flowchart LR", ...nodes, ...arrows].join("\n"));
  }

  private detail = ({ key, layer, kind, title, reason, text, run, remoteRun }: Detail): string => {
    if (text === undefined) {
      const where = `[the run that made it](${runUrl(this.links, run ?? this.links.run)})`;
      return `${kind === "preview" ? LEADS[kind] : ""}${code(layer)}: ${prose(title)}. The details are in ${where}.`;
    }
    const isError = kind === "error";
    const block = isError
      ? { language: "text", text: shorten(text, this.limits.characters) }
      : { language: "diff", text };
    return fold({
      key,
      open: isError,
      title: `${LEADS[kind]}${htmlCode(layer)}: ${prose(title)}`,
      lines: reason ? [prose(shorten(reason, LONGEST_REASON))] : remoteRunLines("Planned remotely in", remoteRun),
      code: kind === "preview" && text === "" ? undefined : block,
    });
  };

  private checks(isWanted: (check: ReportedCheck) => boolean): string[] {
    return checkMarkdown(this.report.checks.filter(isWanted), this.limits.diffs, this.links);
  }

  private diffs(wanted: Detail["kind"], noun: string): string[] {
    const diffs = this.report.details.filter(({ kind }) => kind === wanted);
    const kept = diffs.filter(({ key }) => this.limits.diffs.has(key));
    const dropped = diffs.filter(({ key }) => !this.limits.diffs.has(key));
    const checksOn = ({ layer }: Detail): string[] =>
      this.checks((check) => check.layer === layer && check.of === wanted && check.result !== "barring");
    const shown = kept.flatMap((detail) => {
      const text = this.limits.diffs.get(detail.key);
      const note = `The ${noun} of ${code(detail.layer)} is cut to fit. ${this.whereToRead([detail])}`;
      return [this.detail({ ...detail, text }), text && isCut(text) ? note : "", ...checksOn(detail)];
    });
    const note = `${plural(dropped.length, noun)} did not fit here. ${this.whereToRead(dropped)}`;
    return [...shown, dropped.length > 0 ? note : "", ...dropped.flatMap(checksOn)];
  }

  /** A job summary has a limit too, and holds only the plans of its own run. The log has every address. */
  private whereToRead(details: Detail[]): string {
    const runs = [...new Set(details.map(({ run }) => run ?? this.links.run))];
    const links = runs.slice(0, MAX_RUN_LINKS).map((run) => runLink(this.links, run));
    const others = runs.length > links.length ? [plural(runs.length - links.length, "earlier run")] : [];
    return `Every change is in the log of ${listItems([...links, ...others])}, and the job summary there has as much as fits in 1 MB.`;
  }

  private footer(): string {
    const thisRun = `[this run](${runUrl(this.links, this.links.run)})`;
    return `<sub>Layergate, for commit ${commitLink(this.links, this.report.commit)}, from ${thisRun}.</sub>`;
  }
}

/** `record` is the section on what was applied, which has its own rules for what fits. */
export function renderMarkdown(report: Report, links: Links, limits: SizeLimits, record: string): string {
  return new Markdown(report, links, limits).render(record);
}
