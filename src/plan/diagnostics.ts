import { posix } from "node:path";
import * as z from "zod";

const position = z.object({ line: z.number(), column: z.number() });

export const diagnosticSchema = z.object({
  severity: z.string(),
  summary: z.string(),
  detail: z.string().default(""),
  address: z.string().optional(),
  /** The file is relative to the layer's directory. */
  range: z.object({ filename: z.string(), start: position, end: position }).optional(),
  snippet: z
    .object({
      context: z.string().nullish(),
      code: z.string(),
      start_line: z.number(),
      values: z.array(z.object({ traversal: z.string(), statement: z.string() })).nullish(),
    })
    .optional(),
});

/** As the engine gave it: any of its text may hold a secret. */
export type Diagnostic = z.infer<typeof diagnosticSchema>;

export function errorsIn(diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.filter((diagnostic) => diagnostic.severity === "error");
}

/** For commands that have no JSON output, and for whatever a wrapper or a crash prints. */
export function errorsFromText(text: string): Diagnostic[] {
  const [before = "", ...errors] = text.split(/^(?:│ )?Error: /m);
  // A warning that follows an error is not part of it.
  const blocks = errors.length > 0 ? errors.map((error) => error.split(/^(?:│ )?Warning: /m)[0] ?? "") : [before];
  return blocks
    .map((block) => block.replace(/^[│╷╵] ?/gm, "").trim())
    .filter((block) => block !== "")
    .map((block) => {
      const [summary = "", ...rest] = block.split(/\n[ \t]*\n/);
      const source = sourceIn(rest[0] ?? "");
      return { severity: "error", summary, detail: rest.slice(source ? 1 : 0).join("\n\n"), ...source };
    });
}

/** Quoted source lines are kept apart from the detail, because those from a var file must not be shown. */
function sourceIn(paragraph: string): Pick<Diagnostic, "range" | "snippet"> | undefined {
  const [, filename, line, context] = /^\s*on (.+?) line (\d+)(?:, in (.*))?:$/m.exec(paragraph) ?? [];
  if (!filename) return undefined;
  const start = { line: Number(line), column: 1 };
  const code = [...paragraph.matchAll(/^\s*\d+: ?(.*)$/gm)].map(([, text]) => text).join("\n");
  return { range: { filename, start, end: start }, snippet: { context, code, start_line: start.line } };
}

/**
 * Formats an error as the engine does, with paths from the checkout's top. Without values it gives only summary and
 * place.
 */
export function formatDiagnostic(diagnostic: Diagnostic, layerDir: string, withValues: boolean): string {
  const { summary, detail, address, range, snippet } = diagnostic;
  const place: string[] = [];
  if (address) place.push(`  with ${address},`);
  if (range) {
    const file = posix.isAbsolute(range.filename) ? range.filename : posix.join(layerDir, range.filename);
    place.push(`  on ${file} line ${range.start.line}${snippet?.context ? `, in ${snippet.context}` : ""}`);
  }
  // A var file that does not parse has secrets that nothing has read yet, so its lines are never quoted.
  if (withValues && snippet && /\.(tf|tofu)(\.json)?$/.test(range?.filename ?? "")) {
    place.push(...snippet.code.split("\n").map((line, offset) => `  ${snippet.start_line + offset}: ${line}`));
    place.push(...(snippet.values ?? []).map(({ traversal, statement }) => `    ${traversal} ${statement}`));
  }
  return [`Error: ${summary}`, place.join("\n"), withValues ? detail.trim() : ""].filter(Boolean).join("\n\n");
}
