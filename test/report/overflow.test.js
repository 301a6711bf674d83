import { expect, test } from "vitest";
import { readDetails } from "../../src/report/markdown.js";
import { COMMENT_LIMIT, fitMarkdown } from "../../src/report/overflow.js";
import { withRunError } from "../../src/report/run-error.js";
import { finding, LINKS, reportOf } from "./reports.js";

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const deletions = (count) => many(count, (index) => ({ address: `aws_instance.web[${index}]`, action: "delete" }));

function commentOf(...args) {
  const comment = fitMarkdown(reportOf(...args), LINKS, COMMENT_LIMIT);
  expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(COMMENT_LIMIT);
  expect(comment).toContain("/actions/runs/7");
  return comment;
}

test("a diff that does not fit is dropped whole, and the smaller ones and the addresses stay", () => {
  const comment = commentOf([
    { name: "huge", changes: deletions(50), diff: "- é\n".repeat(20_000) },
    { name: "small", diff: "+ kept" },
  ]);

  expect([...readDetails(comment).values()]).toEqual(["+ kept"]);
  expect(comment).toContain("aws_instance.web[49]");
});

test("addresses go next, but never the verdict, the count of deletions or a blocking hazard", () => {
  const findings = [...many(400, (line) => finding("zone", "warning", line + 1)), finding("zone", "error", 999)];

  const comment = commentOf([{ name: "zone", changes: deletions(5000) }], { findings });

  expect(comment).toMatch(/^### .*Ready to merge/);
  expect(comment).toContain("deletes 5000 resources");
  expect(comment).toContain("zone/main.tf:999");
  expect(comment).not.toContain("aws_instance.web[4999]");
});

test("three thousand layers with long names still fit", () => {
  const comment = commentOf(many(3000, (index) => ({ name: `${"deep/".repeat(30)}${index}` })));

  expect(comment).toMatch(/and \d+ more/);
});

test("an error of the run goes above the report, replaces an earlier one, and keeps the diffs", () => {
  const report = commentOf([{ name: "zone", diff: "+ kept" }]);

  const comment = withRunError(withRunError(report, "First", "u"), "Second", "u");

  expect(comment).toBe(withRunError(report, "Second", "u"));
  expect([...readDetails(comment).values()]).toEqual(["+ kept"]);
});
