import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import type { EngineName } from "../../config/schema.js";
import type { Tools } from "./tools.js";

export const WORKFLOW_FILE = ".github/workflows/layergate.yml";

const ENGINE_STEP = /^ *- uses: (hashicorp\/setup-terraform@.*)\n/m;
const SETUP_TOFU = "opentofu/setup-opentofu@a1320f892987e89d278cc92dc5adc984fb93aca4 # v2.0.2";
const SETUP_TERRAGRUNT = "gruntwork-io/terragrunt-action@ad66bd184abd991249047d1f61bce1f29aaed2a6 # v3.3.0";

/** examples/layergate.yml, with the repository's default branch and the steps that install its tools. */
export function workflowFor(defaultBranch: string, { engines, terragrunt }: Tools): string {
  // The bundler copies the example next to the bundle.
  const example = readFileSync(join(__dirname, "../../../examples/layergate.yml"), "utf8");
  // GitHub reads a branch filter as a pattern, so its special characters are escaped.
  const branch = defaultBranch.replace(/[!+]/g, "\\$&");
  const branches = stringify([branch], { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 }).trim();
  return example
    .replace("branches: [main]", () => `branches: ${branches}`)
    .replace(ENGINE_STEP, (_, setupTerraform: string) => {
      const setups: Record<EngineName, string> = { terraform: setupTerraform, tofu: SETUP_TOFU };
      const steps = engines.map(({ name, version }) => step(setups[name], { [`${name}_version`]: version }));
      if (terragrunt) steps.push(step(SETUP_TERRAGRUNT, { tg_version: terragrunt, tf_path: engines[0]?.name }));
      return steps.join("");
    });
}

function step(action: string, inputs: Record<string, string | undefined>): string {
  const given = Object.entries(inputs).flatMap(([name, value]) => (value ? `    ${name}: "${value}"` : []));
  const lines = [`- uses: ${action}`, ...(given.length > 0 ? ["  with:", ...given] : [])];
  return lines.map((line) => `      ${line}\n`).join("");
}
