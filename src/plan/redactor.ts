export const MASK = "(sensitive)";

/**
 * A shorter secret is masked only as a whole value. Inside text it would match by chance, and the masks would reveal
 * it.
 */
const SHORTEST_IN_TEXT = 4;
const SHORTEST_BASE64 = 8;
const NO_SECRET = new Set(["", "true", "false", "null"]);

/** Masks known secrets in text, in time that does not grow with their number. */
export class Redactor {
  private readonly secrets = new Set<string>();
  private readonly forms = new Set<string>();
  private readonly lengthsByStart = new Map<string, Set<number>>();

  constructor(secrets: Iterable<string> = []) {
    this.add(secrets);
  }

  add(secrets: Iterable<string>): void {
    for (const secret of secrets) {
      if (NO_SECRET.has(secret.trim()) || this.secrets.has(secret)) continue;
      this.secrets.add(secret);
      if (secret.length >= SHORTEST_IN_TEXT) for (const form of formsOf(secret)) this.index(unwrapped(form));
    }
  }

  /** For one value of a plan. */
  value(text: string): string {
    return this.secrets.has(text) ? MASK : this.text(text);
  }

  /** Masks only the instance keys, since the rest of an address is code and cannot hold a secret. */
  address(address: string): string {
    return address.replace(/\["((?:[^"\\]|\\.)*)"\]/g, (_, key: string) => `["${this.value(key)}"]`);
  }

  text(text: string): string {
    if (this.forms.size === 0) return text;
    const searched = unwrapped(text);
    let result = "";
    let end = 0;
    for (let at = 0; at + SHORTEST_IN_TEXT <= searched.length; at++) {
      const lengths = this.lengthsByStart.get(searched.slice(at, at + SHORTEST_IN_TEXT));
      if (!lengths) continue;
      for (const length of lengths) {
        if (at + length <= end || at + length > searched.length) continue;
        if (!this.forms.has(searched.slice(at, at + length))) continue;
        // Overlapping secrets become one mask, so that no part of either is left visible.
        if (at >= end) result += text.slice(end, at) + MASK;
        end = at + length;
      }
    }
    return result + text.slice(end);
  }

  private index(form: string): void {
    if (form.length < SHORTEST_IN_TEXT) return;
    this.forms.add(form);
    const start = form.slice(0, SHORTEST_IN_TEXT);
    this.lengthsByStart.set(start, (this.lengthsByStart.get(start) ?? new Set<number>()).add(form.length));
  }
}

/** The engine wraps its plain-text errors at spaces, also at those inside a secret. */
function unwrapped(text: string): string {
  return text.replaceAll("\n", " ");
}

function formsOf(secret: string): string[] {
  const json = JSON.stringify(secret).slice(1, -1);
  const goJson = json.replace(/[<>&]/g, (character) => `\\u00${hex(character)}`);
  const url = encodeURIComponent(Buffer.from(secret).toString());
  const goUrl = url.replace(/[!'()*]/g, (character) => `%${hex(character).toUpperCase()}`);
  const goUserInfo = goUrl.replace(/%(24|26|2B|2C|3B|3D)/g, decodeURIComponent);
  const lines = secret.split("\n").map((line) => line.trim());
  return [
    secret.trim(),
    json,
    goJson,
    JSON.stringify(json).slice(1, -1),
    JSON.stringify(goJson).slice(1, -1),
    url,
    goUrl,
    goUrl.replaceAll("%20", "+"),
    goUserInfo,
    ...base64Forms(secret),
    ...lines.filter((line) => /[\p{L}\p{N}]/u.test(line) && !line.endsWith(":")),
  ];
}

function hex(character: string): string {
  return character.charCodeAt(0).toString(16);
}

/**
 * Inside a longer base64 text, a secret has one of three alignments. Its edge characters depend on the bytes around it,
 * so they are cut off.
 */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const inside = [0, 1, 2].map((shift) =>
    Buffer.concat([Buffer.alloc(shift), bytes])
      .toString("base64")
      .slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3)),
  );
  return [bytes.toString("base64"), ...inside]
    .filter((form) => form.length >= SHORTEST_BASE64)
    .flatMap((form) => [form, form.replaceAll("+", "-").replaceAll("/", "_")]);
}
