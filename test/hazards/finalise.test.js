import { expect, test } from "vitest";
import {
  backend,
  CLUSTER,
  CONNECTED,
  call,
  NAMESPACE,
  output,
  provider,
  remoteState,
  resource,
  scanned,
  variable,
} from "./support.js";

const IGNORE = "layergate:ignore provider-from-resource";
const HOST = "host = aws_eks_cluster.main.endpoint";
const rules = (files) => scanned(files).findings.map(({ rule }) => rule);
const level = (name) => ({
  "main.tf": CONNECTED + CLUSTER + NAMESPACE,
  ".layergate.yml": `hazards:\n  provider-from-resource: ${name}\n`,
});

test.each([
  ["above the block", `# ${IGNORE} staged\n${CONNECTED}`],
  ["among the comments above it", `// ${IGNORE} staged\n// and more\n${CONNECTED}`],
  ["in a block comment", `/*\n * ${IGNORE}\n */\n${CONNECTED}`],
  ["on its first line", CONNECTED.replace("{", `{ # ${IGNORE}`)],
  ["inside it", provider("kubernetes", `${HOST} #${IGNORE}`)],
  ["in a list of rules", `# layergate:ignore expiring-token, provider-from-resource both\n${CONNECTED}`],
  ["in a file with a byte order mark and CRLF", `\uFEFF# ${IGNORE}\n${CONNECTED}`.replaceAll("\n", "\r\n")],
])("a comment %s silences the finding, and leaves the stages", (_, code) => {
  const { findings, stages } = scanned(code + CLUSTER + NAMESPACE);
  expect([findings, stages.length]).toEqual([[], 2]);
});

test("a comment property silences it in JSON syntax", () => {
  const json = JSON.stringify(
    { provider: { kubernetes: { "//": IGNORE, host: "${aws_eks_cluster.main.endpoint}" } } },
    null,
    2,
  );
  expect(rules({ "p.tf.json": json, "main.tf": CLUSTER + NAMESPACE })).toEqual([]);
});

test.each([
  ["for another rule", `# layergate:ignore provider-from-file\n${CONNECTED}`],
  ["for a rule that only starts the same", `# ${IGNORE}s\n${CONNECTED}`],
  ["with no rule", `# layergate:ignore\n${CONNECTED}`],
  ["for the block before", `# ${IGNORE}\n${provider("aws")}${CONNECTED}`],
  ["for the block after", `${CONNECTED}# ${IGNORE}\n`],
])("a comment %s does not", (_, code) => {
  expect(rules(code + CLUSTER + NAMESPACE)).toEqual(["provider-from-resource"]);
});

test("a comment silences the one reference below it, or all in the block below it", () => {
  const comment = "# layergate:ignore missing-output";
  const [a, b] = ["a", "b"].map((name) => `${name} = data.terraform_remote_state.net.outputs.${name}`);
  const left = (code) =>
    scanned({ "net/main.tf": backend("net"), "app/main.tf": remoteState("net") + code }).findings.map(
      ({ subject }) => subject,
    );
  expect(left(resource("aws_vpc.x", comment, a, b))).toEqual(["net.b"]);
  expect(left(`${comment}\n${resource("aws_vpc.x", a, b)}`)).toEqual([]);
});

test("the config sets a rule's level, and off leaves the stages", () => {
  expect(scanned(level("error")).findings).toMatchObject([{ severity: "error" }]);
  const { findings, stages } = scanned(level('"off"'));
  expect([findings, stages.length]).toEqual([[], 2]);
});

test("of layers that share a place, one that is certain makes the finding certain", () => {
  const app = (host) => call("app", "../modules/app", `host = ${host}`);
  const { findings } = scanned({
    "a/main.tf": call("eks", "acme/eks/aws") + app("module.eks.host"),
    "b/main.tf": CLUSTER + app("aws_eks_cluster.main.endpoint"),
    "c/main.tf": app('"fixed"') + output("x", "1"),
    "modules/app/main.tf": variable("host") + provider("kubernetes", "host = var.host") + NAMESPACE,
  });
  expect(findings.find(({ rule }) => rule === "provider-from-resource")).toMatchObject({
    confidence: "certain",
    layers: ["a", "b"],
  });
});
