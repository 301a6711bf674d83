import { createHash } from "node:crypto";
import { hasMarks, unknown } from "../../modules/evaluation/value.js";

// These functions take the parts that identify a state from a URL, and drop credentials. They cannot use `new URL`,
// because the text may have unknown parts.

const CREDENTIAL_PARAMETER =
  /(?:token|secret|pass(?:word|wd)?|signature|auth(?:orization)?|credentials?|(?:api|access|secret)[-_]?key)$|^(?:x-amz-.*|sig|s[etpv])$/i;

/** Without the scheme, the user and the password. A password may hold any character, so the last `@` ends it. */
function withoutUser(url: string): string {
  return url.replace(/^[\w+]+:\/\//, "").replace(/^(?:[^/:]*:(?!\d+\/).*|[^/]*)@/s, "");
}

function hashed(text: string): string {
  return hasMarks(text) ? unknown().mark : createHash("sha256").update(text).digest("hex").slice(0, 12);
}

/** The path is kept, because one Rancher or gateway host serves many clusters or stores under different paths. */
export function serverOf(url: string | undefined): string | undefined {
  if (!url) return undefined;
  const { host, path } = partsOf(url);
  return [host, ...path].join("/");
}

function partsOf(url: string): { host: string; path: string[]; query: string } {
  const [address = "", query = ""] = withoutUser(url).split("?");
  // A remaining `@` may still be part of a credential, so the address is kept only as a hash.
  const [host = "", ...path] = address.includes("@") ? ["", hashed(address)] : address.split("/");
  const usualPort = url.startsWith("http://") ? /:80$/ : /:443$/;
  return { host: host.toLowerCase().replace(usualPort, ""), path: path.filter(Boolean), query };
}

/** The host and the path of an HTTP address. */
export function resourceOf(url: string): { container: string[]; key: string } {
  const { host, path, query } = partsOf(url);
  // Known credential parameters are dropped. The rest are hashed, because any of them may be a credential too.
  const parameters = query.split("&").filter((each) => each && !CREDENTIAL_PARAMETER.test(each.split("=")[0] ?? ""));
  const suffix = parameters.length > 0 ? `?${hashed(parameters.sort().join("&"))}` : "";
  const key = path.join("/") || (hasMarks(host) ? host : "");
  return { container: [host], key: key + suffix };
}

/** The server and the database of a connection string, in either of libpq's forms. */
export function databaseOf(connection: string): string[] {
  const isUrl = /^\w+:\/\//.test(connection);
  const rest = isUrl ? connection.replace(/^\w+:\/\/(?:.*@)?/s, "") : connection;
  const [, server, database] = isUrl ? (/^([^/?]*)\/?([^?]*)/.exec(rest) ?? []) : [];
  const pairs = rest.matchAll(/\b(\w+) *= *(?:'((?:\\.|[^'\\])*)'|([^\s&]*))/g);
  const keywords = new Map([...pairs].map(([, key, quoted, plain]) => [key, quoted ?? plain]));
  const [, named, port] = /^(.*?)(?::(\d+))?$/s.exec(server ?? "") ?? [];
  const host = (keywords.get("host") || named || unknown().mark).toLowerCase();
  const address = `${host}:${keywords.get("port") || port || 5432}`.replace(/:5432$/, "");
  return [address, keywords.get("dbname") || database || unknown().mark];
}
