import { startKubernetes } from "../../harness/servers/kubernetes.js";
import { pullRequest, withRepository } from "../action.js";
import { checkOut, LAYERGATE, printRatio, race, timed } from "../measure.js";
import { twins } from "../repositories.js";

const COUNT = 200;
const TOKEN = "made-up-token";
const BARE = ["sh", "-ec", "cd one; terraform init; terraform plan -out=plan; terraform show -json plan"];

const configMaps = (url) => (value) =>
  `provider "kubernetes" {
  host     = "${url}"
  token    = "${TOKEN}"
  insecure = true
}
resource "kubernetes_config_map_v1" "this" {
  count = ${COUNT}
  metadata { name = "map-\${count.index}" }
  data = { value = "${value}" }
}\n`;

const builtIns = (value) => `resource "terraform_data" "this" {\n  count = ${COUNT}\n  input = "${value}"\n}\n`;

/** The resources exist, and the pull request updates each of them. */
async function besideBareEngine(states, env, body) {
  const [before, after] = ["old", "new"].map((value) => twins({ one: "" }, states, () => body(value)).plain);
  await timed([...LAYERGATE, "apply", "--auto-approve"], checkOut(states, before), env, `${COUNT} added`, 1);
  return withRepository(before, (story) =>
    race(
      async () => (await pullRequest(story, after)).seconds,
      () => timed(BARE, checkOut(states, after), env, `${COUNT} to change`, 1),
    ),
  );
}

export async function oneLayer(scratch, env) {
  const beside = "bare init, plan and `show -json`";
  const cluster = await startKubernetes({ token: TOKEN });
  try {
    const seconds = await besideBareEngine(`${scratch}/cluster`, env, configMaps(cluster.url));
    printRatio(`one layer of ${COUNT} Kubernetes objects, the whole action`, beside, seconds, 1.15);
  } finally {
    await cluster.stop();
  }
  const seconds = await besideBareEngine(`${scratch}/built-in`, env, builtIns);
  printRatio(`one layer of ${COUNT} \`terraform_data\`, the whole action`, beside, seconds, 1.15);
}
