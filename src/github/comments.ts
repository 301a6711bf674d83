import type { EventTime } from "../rollout/records/ledger.js";
import { type GitHub, secondOf } from "./client.js";
import { findOwn, NO_RETRY, writeOnce } from "./own-posts.js";

export const COMMENT_MARKER = "<!-- layergate -->";

interface OwnComment {
  id: number;
  body: string;
  updated: number;
}

export async function findComment(
  github: GitHub,
  pull: number,
  marker: string = COMMENT_MARKER,
): Promise<{ own?: OwnComment; newest: number }> {
  const { octokit, repo } = github;
  const comments = await octokit.paginate(octokit.issues.listComments, { ...repo, issue_number: pull, per_page: 100 });
  const own = await findOwn(github, comments, marker);
  return {
    own: own && { id: own.id, body: own.body ?? "", updated: secondOf(own.updated_at) },
    newest: comments.reduce((newest, { id }) => Math.max(newest, id), 0),
  };
}

/**
 * Creates our comment or edits it in place, and returns when it appeared. `compose` gets the present text, if there
 * is one, and returns nothing to leave things as they are.
 */
export function writeComment(
  github: GitHub,
  pull: number,
  compose: (present?: string) => string | undefined,
  marker: string = COMMENT_MARKER,
): Promise<EventTime | undefined> {
  const { octokit, repo } = github;
  return writeOnce(async () => {
    const { own, newest } = await findComment(github, pull, marker);
    const text = compose(own?.body);
    if (text === undefined) return undefined;
    const body = `${marker}\n${text}`;
    const { data } = own
      ? await octokit.issues.updateComment({ ...repo, comment_id: own.id, body })
      : await octokit.issues.createComment({ ...repo, issue_number: pull, body, ...NO_RETRY });
    return { second: secondOf(data.updated_at), comment: Math.max(newest, data.id) };
  });
}

/** One answer for each command, however often its run is repeated. */
export async function reply(github: GitHub, pull: number, command: number, text: string): Promise<void> {
  await writeComment(github, pull, () => text, `<!-- layergate reply ${command} -->`);
}

export async function acknowledge({ octokit, repo }: GitHub, comment: number): Promise<void> {
  await octokit.reactions.createForIssueComment({ ...repo, comment_id: comment, content: "eyes" });
}
