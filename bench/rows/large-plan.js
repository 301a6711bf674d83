import { writeFiles } from "../../harness/environment.js";
import { pullRequest, withRepository } from "../action.js";
import { printAmount, times } from "../measure.js";
import { twins } from "../repositories.js";

// Many blocks, since the engine's time grows with the square of one block's instances.
const [BLOCKS, INSTANCES, VALUES] = [50, 100, 20];

const block = (number) => `resource "terraform_data" "r${number}" {
  count = ${INSTANCES}
  input = { for key in range(${VALUES}) : "key\${key}" => sha1("${number} \${count.index} \${key}") }
  triggers_replace = sensitive(sha1("${number} \${count.index}"))
}\n`;

/** Every resource is there with other values, so that the plan holds each three times. An apply would take minutes. */
function state() {
  const instance = (number, index) => {
    const value = Object.fromEntries(times(VALUES, (key) => [`key${key}`, `old value ${key} of ${number}.${index}`]));
    const input = { value, type: ["map", "string"] };
    return { index_key: index, schema_version: 0, attributes: { id: `${number}.${index}`, input, output: input } };
  };
  const resources = times(BLOCKS, (number) => ({
    mode: "managed",
    type: "terraform_data",
    name: `r${number}`,
    provider: 'provider["terraform.io/builtin/terraform"]',
    instances: times(INSTANCES, (index) => instance(number, index)),
  }));
  return JSON.stringify({ version: 4, serial: 1, lineage: "large", resources });
}

export async function largePlan(scratch) {
  writeFiles(scratch, { "large.tfstate": state() });
  const { plain } = twins({ large: "" }, scratch, () => times(BLOCKS, block).join(""));
  const { megabytes, comment } = await withRepository({ "README.md": "" }, (story) => pullRequest(story, plain));
  printAmount(`the action's peak memory on 5,000 replacements of ${VALUES} values each`, "MB", megabytes, 500);
  printAmount("its comment", "characters", comment, 65_536);
}
