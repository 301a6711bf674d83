import { listNames, plural } from "../../hazards/names.js";
import type { ApproverNeed, LackingApprovals } from "./approvals.js";

const NEEDS_LISTED = 6;

function describeNeed({ anyOf, file }: ApproverNeed): string {
  const who = listNames(anyOf, 8).replace(/ and (?=`[^`]*`$|\d+ more$)/, " or ");
  return file === undefined ? who : `${who} (for \`${file.replaceAll("`", "'")}\`)`;
}

/** As in "an approval from `@ada` or `@acme/ops`, and one from `@bo` (for `dns/main.tf`)". */
export function approvalFrom({ approvers }: LackingApprovals): string | undefined {
  const listed = approvers.slice(0, NEEDS_LISTED).map(describeNeed).join(", and one from ");
  const rest = approvers.length - NEEDS_LISTED;
  return listed ? `an approval from ${listed}${rest > 0 ? `, and from ${rest} more` : ""}` : undefined;
}

/** Sentences on those who are asked for, and whose approval would not be recognised. Each starts with a space. */
export function whyUnrecognised(lacking: LackingApprovals | undefined): string {
  const { approvers = [], unreadTeams = [] } = lacking ?? {};
  const hasOnlyEmails = approvers.some(({ anyOf }) => !anyOf.some((name) => name.startsWith("@")));
  return [
    unreadTeams.length > 0 &&
      ` The token cannot read ${listNames(unreadTeams)}, so no approval counts for ${unreadTeams.length > 1 ? "those teams" : "that team"}. Check the name, and give the input \`teams-token\` a token with the organisation permission \`Members: read\`.`,
    hasOnlyEmails && " No reviewer can be matched to an email address, so give that owner's `@name` in CODEOWNERS.",
  ]
    .filter(Boolean)
    .join("");
}

/** A review after the merge may not be had. The sentence starts with a space. */
export function wayAfterMerge(lacking: LackingApprovals | undefined): string {
  return lacking?.merged && lacking.approvers.length > 0
    ? " If the merged pull request cannot get that approval, run the workflow on the default branch instead."
    : "";
}

/** The reply to a command. With `sincePlan`, only approvals that came after the plan of a repair were counted. */
export function describeLacking(layer: string, lacking: LackingApprovals, sincePlan = false): string {
  const { needed, given, draft } = lacking;
  const when = sincePlan ? "given after the plan of its repair was shown" : "of the head commit";
  const from = approvalFrom(lacking);
  const moves = [
    (given < needed || from) && "get a review from someone with write access",
    draft && "mark it as ready for review",
  ];
  const next = moves.filter(Boolean).join(", and ");
  const sentences = [
    given < needed && `\`${layer}\` needs ${plural(needed, "approval")} ${when}, and has ${given}.`,
    from && `\`${layer}\` needs ${from}${sincePlan ? `, ${when}` : ""}.${whyUnrecognised(lacking)}`,
    draft && `\`${layer}\` is not applied while the pull request is a draft.`,
    `${next.charAt(0).toUpperCase()}${next.slice(1)}, then comment again.${wayAfterMerge(lacking)}`,
  ];
  return sentences.filter(Boolean).join(" ");
}
