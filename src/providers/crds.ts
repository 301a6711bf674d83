/** API groups that every cluster serves. Other groups under k8s.io, such as the Gateway API's, come as CRDs. */
const BUILT_IN =
  /^(?:|apps|autoscaling|batch|extensions|policy|(?:admissionregistration|apiextensions|apiregistration|authentication|authorization|certificates|coordination|discovery|events|flowcontrol\.apiserver|internal\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage|storagemigration)\.k8s\.io)$/;

/** API groups that come with a managed cluster. */
const FROM_PLATFORM =
  /(?:^|\.)(?:gke\.io|openshift\.io)$|^(?:cloud\.google\.com|monitoring\.googleapis\.com|eks\.amazonaws\.com|crd\.k8s\.amazonaws\.com|vpcresources\.k8s\.aws|azmonitoring\.coreos\.com)$/;

/** Charts whose names do not reveal the API groups of their CRDs. */
const CHART_GROUPS: [chart: RegExp, group: RegExp][] = [
  [/^(?:kube-prometheus(?:-stack)?|prometheus-operator(?:-crds)?)$/, /^monitoring\.coreos\.com$/],
  [/^argo-?(?:cd|workflows|rollouts|events)$/, /^argoproj\.io$/],
  [/^aws-load-balancer-controller$/, /^(?:elbv2|gateway)\.k8s\.aws$/],
  [/^(?:base|istio-base)$/, /\.istio\.io$/],
  [/^(?:flux2?|flux-operator)$/, /\.fluxcd\.io$|^fluxcd\./],
  [/^(?:eck-operator(?:-crds)?)$/, /\.k8s\.elastic\.co$/],
  [/^(?:gateway-helm|gateway-api(?:-crds)?)$/, /^gateway\.(?:networking\.k8s|envoyproxy)\.io$/],
  [/^(?:vpa|vertical-pod-autoscaler)$/, /^autoscaling\.k8s\.io$/],
  [/^snapshot-controller$/, /^snapshot\.storage\.k8s\.io$/],
  [/^secrets-store-csi-driver$/, /^secrets-store\.csi\.x-k8s\.io$/],
  [/^sealed-secrets$/, /^bitnami\.com$/],
  [/^cloudnative-pg$/, /^postgresql\.cnpg\.io$/],
  [/^postgres-operator$/, /^acid\.zalan\.do$/],
  [/^tigera-operator$/, /projectcalico\.org$/],
  [/^vault-secrets-operator$/, /^secrets\.hashicorp\.com$/],
  [/^(?:kong|ingress)$/, /^configuration\.konghq\.com$/],
  [/^external-dns$/, /^externaldns\.k8s\.io$/],
  [/^actions-runner-controller$/, /^actions\.summerwind\.(?:dev|net)$/],
  [/^victoria-metrics-(?:operator|k8s-stack)$/, /^operator\.victoriametrics\.com$/],
  [/^kuberay-operator$/, /^ray\.io$/],
  [/^spark-operator$/, /^sparkoperator\.k8s\.io$/],
  [/^datadog(?:-operator|-crds)$/, /^datadoghq\.com$/],
  [/^jaeger-operator$/, /^jaegertracing\.io$/],
  [/^rancher$/, /\.cattle\.io$/],
];

/** Widely used API groups whose charts have the same name. */
const NAMED_BY_CHART =
  /(?:^|\.)(?:cert-manager|cilium|crossplane|external-secrets|karpenter|keda|knative|kyverno|linkerd|longhorn|metallb|opentelemetry|rook|strimzi|tekton|traefik|velero)\./;

/** Words that say nothing about which product a name belongs to. */
const COMMON_WORDS = new Set(
  `acme addon addons agent amazon amazonaws api app apps aws azure base chart charts cloud cluster com config
  configuration controller core crd crds csi data dev driver eks example extensions external gateway gcp gke google
  helm infra ingress install internal k8s kube kubernetes main manager metrics module modules monitoring net network
  networking operator org platform policy provider release secret secrets security server service services sigs stack
  storage store system terraform this`.split(/\s+/),
);

export function isCustomGroup(group: string): boolean {
  return !BUILT_IN.test(group);
}

export function comesWithPlatform(group: string): boolean {
  return FROM_PLATFORM.test(group);
}

/** Whether `chartServes` knows the group's usual chart. */
export function isWellKnown(group: string): boolean {
  return NAMED_BY_CHART.test(group) || CHART_GROUPS.some(([, groups]) => groups.test(group));
}

/**
 * Whether a chart installs the group's CRDs, judged by `CHART_GROUPS` or by a distinctive word that both names share.
 */
export function chartServes(chart: string, group: string): boolean {
  const name = chart
    .toLowerCase()
    .replace(/\/+$/, "")
    .replace(/^.*\/|-v?\d[\w.-]*\.tgz$/g, "");
  return CHART_GROUPS.some(([charts, groups]) => charts.test(name) && groups.test(group)) || sharesWord(name, group);
}

export function sharesWord(name: string, group: string): boolean {
  const dashed = `-${wordsOf(name).join("-")}-`;
  const labels = group.split(".").slice(0, -1);
  // Common words are distinctive together, as in `external-secrets`.
  const phrases = labels.filter((label) => label.includes("-") && label !== "x-k8s");
  const words = labels.flatMap(wordsOf).filter((word) => word.length > 2 && !COMMON_WORDS.has(word));
  return [...phrases, ...words].some((word) => dashed.includes(`-${word}-`));
}

function wordsOf(name: string): string[] {
  return name.toLowerCase().split(/[^a-z\d]+/);
}
