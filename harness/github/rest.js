import { allows } from "./hub.js";
import { OPERATIONS, Refusal } from "./operations.js";

const ROUTES = Object.keys(OPERATIONS).map((route) => {
  return { route, pattern: new RegExp(`^${route.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`) };
});

/** The route that a request takes and its path parameters, when the stand-in has one. */
export function matchRoute(method, path) {
  const match = ROUTES.find(({ pattern }) => pattern.test(`${method} ${path}`));
  if (!match) return undefined;
  const params = Object.entries(match.pattern.exec(`${method} ${path}`).groups ?? {});
  return { route: match.route, params: Object.fromEntries(params.map(([k, v]) => [k, decodeURIComponent(v)])) };
}

function pageOf(list, { url, query }, headers) {
  const size = Math.min(Number(query.per_page ?? 30), 100);
  const number = Number(query.page ?? 1);
  const last = Math.ceil(list.length / size);
  const link = (page, relation) => {
    const target = new URL(url);
    target.searchParams.set("page", page);
    return `<${target}>; rel="${relation}"`;
  };
  if (number < last) headers.link = `${link(number + 1, "next")}, ${link(last, "last")}`;
  return list.slice((number - 1) * size, number * size);
}

export function answerRest(hub, request, grant) {
  const headers = {};
  const need = (permission) => {
    if (allows(grant, permission)) return;
    headers["x-accepted-github-permissions"] = permission.replace("-", "_").replace(":", "=");
    throw new Refusal(403, "Resource not accessible by integration");
  };
  try {
    if (!grant) throw new Refusal(401, "Bad credentials");
    const { route, params } = request;
    if (!route || (params.repo && `${params.owner}/${params.repo}` !== hub.fullName))
      throw new Refusal(404, "Not Found");
    const [status, reply] = OPERATIONS[route](hub, {
      ...request,
      need,
      author: grant.author,
      page: (list) => pageOf(list, request, headers),
    });
    return { status, headers, reply };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { status: error.status, headers, reply: { message: error.message, status: String(error.status) } };
  }
}
