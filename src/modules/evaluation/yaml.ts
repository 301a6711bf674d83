import type { Tags } from "yaml";

/** The engines read `yes` and `off` as booleans, as YAML 1.1 does, but have none of its dates, times or bytes. */
function isPlain(tag: Tags[number]): boolean {
  return (
    typeof tag === "object" && /:(?:map|seq|str|null|bool|int|float|merge)$/.test(tag.tag) && tag.format !== "TIME"
  );
}

export function decodeYaml(text: string): unknown {
  // The library is loaded on first use, since loading takes a tenth of a small scan. `import()` would need a promise.
  const { parse } = require("yaml") as typeof import("yaml");
  return parse(text, {
    version: "1.1",
    customTags: (tags) => tags.filter(isPlain),
    merge: true,
    uniqueKeys: false,
    logLevel: "error",
  });
}
