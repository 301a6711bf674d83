import { expect, test } from "vitest";
import { readCommit } from "../../src/report/markdown.js";
import { COMMENT_LIMIT, fitMarkdown } from "../../src/report/overflow.js";
import { withRunError } from "../../src/report/run-error.js";
import { LINKS, reportOf } from "./reports.js";

const { commit } = reportOf([]);
const PLANTED = `<!-- layergate commit ${"d".repeat(40)} -->`;
const commentWith = (diff, limit = COMMENT_LIMIT) => fitMarkdown(reportOf([{ name: "zone", diff }]), LINKS, limit);
const failed = (comment, message = "GitHub did not answer.") => withRunError(comment, message, LINKS.repository);

test.for([
  ["as it was written", commentWith("+ a.b")],
  ["with the line ends that GitHub's editor gives it", `${commentWith("+ a.b")}\n`.replaceAll("\n", "\r\n")],
  ["cut down to the least", commentWith("+ a.b", 1)],
  ["with another marker in a plan's text", commentWith(`+ a.b\n${PLANTED}`)],
  ["below a run's error", failed(commentWith("+ a.b"))],
  ["below a second error, which has another marker", failed(failed(commentWith("+ a.b")), PLANTED)],
])("a comment gives its commit %s", ([, comment]) => {
  expect(readCommit(comment)).toBe(commit);
});

test.for([
  ["that is empty", ""],
  ["whose only marker is in a plan's text", commentWith(PLANTED).replace(`<!-- layergate commit ${commit} -->`, "")],
  ["that is only a run's error", failed("", PLANTED)],
])("a comment %s gives no commit", ([, comment]) => {
  expect(readCommit(comment)).toBeUndefined();
});
