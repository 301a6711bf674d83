import { spawn } from "node:child_process";
import { buffer } from "node:stream/consumers";
import { allows } from "./hub.js";

export const GIT_PATH = /^\/([^/]+\/[^/]+?)(?:\.git)?(\/info\/refs|\/git-upload-pack|\/git-receive-pack)$/;

const refusal = (status, text, headers) => ({
  status,
  headers: { "content-type": "text/plain", ...headers },
  raw: text,
});

/** Serves the bare repository as GitHub serves a private one: `contents: read` to fetch, `write` to push. */
export async function answerGit(hub, request, grant, { headers, payload }) {
  const { pathname, search } = new URL(request.url);
  const [, fullName, service] = GIT_PATH.exec(pathname);
  if (!grant) return refusal(401, "Invalid username or token.", { "www-authenticate": 'Basic realm="GitHub"' });
  if (fullName !== hub.fullName || !allows(grant, "contents:read")) return refusal(404, "Repository not found.");
  if (request.url.includes("git-receive-pack") && !allows(grant, "contents:write")) {
    return refusal(403, "Write access to repository not granted.");
  }
  const backend = spawn("git", ["http-backend"], {
    stdio: ["pipe", "pipe", "ignore"],
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: hub.repository.path,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: headers["git-protocol"],
      REMOTE_USER: "x-access-token",
      REQUEST_METHOD: request.method,
      PATH_INFO: service,
      QUERY_STRING: search.slice(1),
      CONTENT_TYPE: headers["content-type"],
      CONTENT_LENGTH: String(payload.length),
      HTTP_CONTENT_ENCODING: headers["content-encoding"],
    },
  });
  // The backend may answer without reading its input.
  backend.stdin.on("error", () => {}).end(payload);
  const output = await buffer(backend.stdout);
  const end = output.indexOf("\r\n\r\n");
  const lines = output.subarray(0, end).toString().split("\r\n");
  const { Status = "200", ...fields } = Object.fromEntries(lines.map((line) => line.split(": ")));
  return { status: Number.parseInt(Status, 10), headers: fields, raw: output.subarray(end + 4) };
}
