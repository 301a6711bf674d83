import { expect, test } from "vitest";
import { argumentIn } from "../../../src/rollout/commands/remarks.js";

const KNOWN = ["network", "zone", "envs/dev/app", "envs/prod/app", "envs/prod/db", "dns:dev", "dns:prod", "."];

test.for([
  ["a name", "network", "network"],
  ["the top layer's name", ".", "."],
  ["a name in a sentence", "Only the network, please.", "network"],
  ["a name in a list", "Thanks!\n\n- `envs/dev/app`", "envs/dev/app"],
  ["a name with a trailing slash", "./network/", "./network/"],
  ["a name in capitals", "Network", "Network"],
  ["a name in bold", "__network__", "__network__"],
  ["Atlantis's option", "-p network", "-p"],
  ["any other option", "--dry-run", "--dry-run"],
  ["a part of a name", "just prod for now", "prod"],
  ["a part of a name before a hyphen", "dev-only please", "dev-only"],
  ["a glob", "envs/*/app", "envs/*/app"],
  ["a glob that spells no part", "only net* please", "net*"],
  ["a typing error alone on its line", "netwrok", "netwrok"],
  ["a typing error in a list", "1. zoen", "zoen"],
  ["a name after a quotation", "> Ready?\n\nzone", "zone"],
])("%s below a command may be meant as part of it", ([, remarks, word]) => {
  expect(argumentIn(remarks, KNOWN)).toBe(word);
});

test.for([
  "",
  "Thanks!",
  "done",
  "LGTM, ship it 🚀",
  "As we agreed on Monday .",
  "---",
  "* **Thanks**",
  "On Monday the bot wrote:\n> `zone` is ready to apply",
  "See https://example.test/envs/prod/12",
  "<!-- zone\nnetwork -->",
])("%j below a command is only a remark", (remarks) => {
  expect(argumentIn(remarks, KNOWN)).toBeUndefined();
});
