import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/setup/catalogue.js";
import { RULE_LEVELS } from "../../src/config/rules.ts";
import { CODE_RULES } from "../../src/hazards/code/code-findings.ts";
import { findingsText } from "../../src/report/findings-text.ts";
import { scanned } from "./support.js";

const read = (name) => readFileSync(join(ROOT, `docs/rules/${name}.md`), "utf8");
const section = (page, title) => page.split(/^## /m).find((part) => part.startsWith(`${title}\n`));

/** A file is a code block whose first line is a comment with its path. */
const filesIn = (text) =>
  Object.fromEntries(
    [...text.matchAll(/^```(?:hcl|yaml)\n(# (\S+)\n.*?)^```/gms)].map(([, code, path]) => [path, code]),
  );

test("the index lists every rule with its level", () => {
  const rows = [...read("README").matchAll(/^\| \[([\w-]+)\]\(\1\.md\) +\| (\w+) +\|/gm)];
  expect(Object.fromEntries(rows.map(([, name, level]) => [name, level]))).toEqual(RULE_LEVELS);
});

describe.each(CODE_RULES.map(({ name, summary }) => [name, summary]))("%s", (name, summary) => {
  test("has a test file, and a page that opens with its summary and level", () => {
    expect(existsSync(join(ROOT, `test/hazards/code/${name}.test.js`))).toBe(true);
    expect(read(name).replace(/\s+/g, " ")).toContain(`# ${name} ${summary} Level: ${RULE_LEVELS[name]}.`);
  });

  test("gives the output that its page shows, and none after the page's fix", () => {
    const example = section(read(name), "Example");
    const { findings, analysis } = scanned(filesIn(example));
    expect(findings.map(({ rule }) => rule)).toEqual([name]);
    expect(example).toContain(`\`\`\`text\n${findingsText(findings, (_, text) => text, analysis.tree)}\n\`\`\``);

    const fixed = scanned({ ...filesIn(example), ...filesIn(section(read(name), "Fix")) });
    expect(fixed.findings.map(({ rule }) => rule)).not.toContain(name);
  });
});
