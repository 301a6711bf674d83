import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse } from "../../src/analysis/analyse.ts";
import { DEFAULTS } from "../../src/config/defaults.ts";
import { workTree } from "../../src/repo/work-tree.ts";
import { orderingCause } from "../../src/stages/boundaries/boundary.ts";
import { boundariesOf, nodesAt } from "../../src/stages/boundaries/from-code.ts";
import { numberStages } from "../../src/stages/numbering.ts";
import {
  CLUSTER,
  CONNECTED,
  call,
  data,
  locals,
  NAMESPACE,
  output,
  provider,
  resource,
  scanned,
  variable,
} from "../hazards/support.js";
import { tempDir } from "../support/tools.js";

const stagesOf = (files) => scanned(files).stages.map((stage) => stage.join(" "));
const rootOf = (files) => {
  const { analysis } = scanned(files);
  return analysis.rootOf(analysis.layers[0]);
};
const addresses = ({ stages }) => stages.map((stage) => stage.map(({ address }) => address).join(" "));
const NODES = data("kubernetes_nodes.all");

test("what reads a data source behind a boundary is behind it too, and the data source adds no stage", () => {
  const code =
    CLUSTER + CONNECTED + NODES + resource("aws_route53_record.a", "records = data.kubernetes_nodes.all.nodes");
  expect(stagesOf(code)).toEqual(["aws_eks_cluster.main", "aws_route53_record.a"]);
});

test("with only data sources behind a boundary, a run has an empty last stage that the graph leaves out", () => {
  const root = rootOf(CLUSTER + CONNECTED + NODES);
  expect(addresses(numberStages(root, boundariesOf(root)))).toEqual(["aws_eks_cluster.main", ""]);
  expect(stagesOf(CLUSTER + CONNECTED + NODES)).toEqual(["aws_eks_cluster.main"]);
});

test("all in a module follows its call's depends_on, but only what reads an input follows that", () => {
  const files = (line) => ({
    "main.tf": CLUSTER + CONNECTED + NAMESPACE + call("m", "./m", line),
    "m/main.tf": variable("x", "default = 1") + resource("aws_a.reads", "x = var.x") + resource("aws_b.other"),
  });
  expect(stagesOf(files("x = kubernetes_namespace.app.id"))[0]).toBe("aws_eks_cluster.main module.m.aws_b.other");
  expect(stagesOf(files("depends_on = [kubernetes_namespace.app]"))[0]).toBe("aws_eks_cluster.main");
});

test("a module with unknown keys comes later, with all that reads it", () => {
  const files = {
    "main.tf":
      CLUSTER +
      data("aws_subnets.s", "x = aws_eks_cluster.main.id") +
      call("m", "./m", "count = length(data.aws_subnets.s.ids)") +
      resource("aws_a.after", "x = module.m[0].fixed"),
    "m/main.tf": resource("aws_b.inside") + output("fixed", "1"),
  };
  expect(stagesOf(files)).toEqual(["aws_eks_cluster.main", "aws_a.after module.m.aws_b.inside"]);
});

test("unread modules stand for what is in them", () => {
  const code =
    call("vpc", "acme/vpc/aws") +
    call("eks", "acme/eks/aws", "vpc = module.vpc.id") +
    call("addons", "acme/addons/aws") +
    provider("helm", "kubernetes = module.eks.access");
  expect(stagesOf(code)).toEqual(["module.eks module.vpc", "module.addons"]);
});

test("a boundary that the defaults switch off is kept for a run, and left out of the graph", () => {
  const code = CLUSTER + variable("on", "default = 0") + resource("kubernetes_namespace.app", "count = var.on");
  expect(boundariesOf(rootOf(code))).toMatchObject([{ kind: "implicit-server", switchedOff: true }]);
  expect(stagesOf(code)).toHaveLength(1);
});

test("a cause says what is read of it, and through which data sources", () => {
  const code =
    resource("aws_eks_cluster.main", "count = 1") +
    NAMESPACE +
    data("aws_eks_cluster.d", "name = aws_eks_cluster.main[0].name") +
    provider("kubernetes", "host = data.aws_eks_cluster.d.endpoint");
  const [{ causes, behind }] = boundariesOf(rootOf(code));
  expect(causes).toMatchObject([
    { key: "0", selection: [{ name: "name" }], ordering: false, through: [{ address: "data.aws_eks_cluster.d" }] },
  ]);
  expect(behind.map(({ address }) => address)).toEqual(["kubernetes_namespace.app"]);
});

test("the config's stages put their targets first, with what those need", () => {
  const files = {
    "main.tf":
      resource("aws_vpc.a") +
      call("m", "./m", 'for_each = toset(["k"])', "x = aws_vpc.a.id") +
      call("mm", "./m", "x = 1") +
      resource("aws_b.second"),
    "m/main.tf": variable("x") + resource("aws_c.in", "x = var.x"),
    ".layergate.yml": `layers:\n  ".":\n    stages: [['module.m["k"]'], [aws_b.second]]\n`,
  };
  expect(stagesOf(files)).toEqual(["aws_vpc.a module.m.aws_c.in", "aws_b.second", "module.mm.aws_c.in"]);
});

test("a long chain of locals and a deep diamond are followed to their end", () => {
  const chain = Array.from({ length: 3000 }, (_, n) => `l${n + 1} = [local.l${n}, local.l${n}]`);
  const code =
    CLUSTER +
    NAMESPACE +
    locals("l0 = data.aws_subnets.s.ids", ...chain) +
    data("aws_subnets.s", "x = aws_eks_cluster.main.id") +
    provider("kubernetes", "host = local.l3000") +
    resource("aws_a.each", "for_each = toset(flatten(local.l3000))");
  expect(stagesOf(code)).toEqual(["aws_eks_cluster.main", "aws_a.each kubernetes_namespace.app"]);
});

test("whatever boundaries are added, even contradicting ones, nothing comes before what it depends on", () => {
  const SIZE = 7;
  const pairs = fc.array(fc.tuple(fc.nat(SIZE - 1), fc.nat(SIZE - 1)), { maxLength: 8 });
  const property = fc.property(pairs, pairs, (edges, learned) => {
    const needs = (n) => edges.filter(([from, to]) => from === n && to < n).map(([, to]) => to);
    const root = rootOf(
      Array.from({ length: SIZE }, (_, n) =>
        resource(`aws_a.r${n}`, `x = [${needs(n).map((to) => `aws_a.r${to}.id`)}]`),
      ).join(""),
    );
    const node = (n) => nodesAt(root, `aws_a.r${n}`)[0];
    const boundaries = learned.map(([late, early]) => ({
      kind: "learned",
      causes: [orderingCause(node(early))],
      behind: [node(late)],
    }));
    const { stages, stageOf } = numberStages(root, boundaries);

    expect(stages.flat()).toHaveLength(SIZE);
    expect(stages.filter((stage) => stage.length === 0)).toEqual([]);
    for (let n = 0; n < SIZE; n++)
      for (const to of needs(n)) expect(stageOf(node(n))).toBeGreaterThanOrEqual(stageOf(node(to)));
    const [[late, early] = []] = learned;
    if (late > early) expect(stageOf(node(late))).toBeGreaterThan(stageOf(node(early)));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

const providerLevels = (depth) =>
  Array.from({ length: depth }, (_, n) =>
    ["a", "b"].map(
      (side) =>
        provider("aws", `alias = "${side}${n}"`, `x = [data.aws_d.a${n + 1}.id, data.aws_d.b${n + 1}.id]`) +
        data(`aws_d.${side}${n}`, `provider = aws.${side}${n}`),
    ),
  )
    .flat()
    .join("") +
  CLUSTER +
  data(`aws_d.a${depth}`, "x = aws_eks_cluster.main.id") +
  data(`aws_d.b${depth}`);

test("a diamond of providers and data sources leaves one cause", () => {
  expect(boundariesOf(rootOf(providerLevels(40)))[0].causes).toHaveLength(1);
});

test("providers that are chained past the limit are a problem of their layer alone", () => {
  const tree = workTree(
    tempDir({ "deep/main.tf": providerLevels(101), "fine/main.tf": CLUSTER + CONNECTED + NAMESPACE }),
  );
  const analysis = analyse(tree, DEFAULTS);
  const [deep, fine] = analysis.layers;
  expect(deep.problems).toMatchObject([
    { file: "deep/main.tf", message: expect.stringContaining("limit of 100 deep") },
  ]);
  expect([analysis.problems, fine.problems]).toEqual([deep.problems, []]);
  expect(analysis.findings().map(({ file }) => file)).toContain("fine/main.tf");
  expect(() => analysis.rootAfterInit(deep, tempDir({}), {})).toThrow("limit of 100 deep");
});
