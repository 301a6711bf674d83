import type { ServerKind } from "./servers.js";

/** What a widely used module does, for the time before `init`, when it cannot be read. */
export interface KnownModule {
  /** Matched against the source in lower case. The first entry that matches counts. */
  source: RegExp;
  /** The providers that reach a server, by type. Undefined when it may use any. */
  uses?: string[];
  /** Inputs, any of which makes it use the kubernetes provider too. */
  kubernetesWith?: string[];
  creates?: ServerKind;
  /** It has no managed resources: its outputs come from its inputs and from what exists already. */
  readsOnly?: true;
  /** The data source that its token outputs come from. */
  token?: string;
}

const AWS = ["aws"];
const AZURE = ["azurerm", "azapi", "azuread"];
const GOOGLE = ["google", "google-beta"];
const GKE = "terraform-google-modules/(?:terraform-google-)?kubernetes-engine";

const KNOWN_MODULES: readonly KnownModule[] = [
  { source: /\/modules\/remote-state\b|\/modules\/iam-roles\b/, uses: [], readsOnly: true },
  {
    source:
      /(?:^|[/-])(?:labels?|naming|context|tags|tagging|regions?|utils|subnets\/cidr|dir\/template)(?:\/\w+|\.git)?(?:\?|$)/,
    uses: [],
    readsOnly: true,
  },
  { source: /terraform-aws-modules\/.*\/modules\/aws-auth\b/, uses: ["kubernetes"] },
  {
    source: /terraform-aws-modules\/(?:eks\/aws|terraform-aws-eks(?:\.git)?)(?:\?|$)/,
    uses: AWS,
    kubernetesWith: [
      "manage_aws_auth_configmap",
      "create_aws_auth_configmap",
      "manage_aws_auth",
      "worker_groups",
      "node_groups",
      "map_roles",
    ],
    creates: "Kubernetes cluster",
  },
  { source: /terraform-aws-modules\//, uses: AWS },
  { source: /aws-ia\/(?:terraform-aws-)?eks-(?:blueprints-addons|data-addons)/, uses: [...AWS, "helm", "kubernetes"] },
  { source: /aws-ia\/(?:terraform-aws-)?eks-blueprints-addon\b/, uses: [...AWS, "helm"] },
  { source: /aws-ia\/(?:terraform-aws-)?eks-blueprints-teams/, uses: [...AWS, "kubernetes"] },
  { source: /cloudposse\/(?:terraform-aws-)?eks-cluster\b/, uses: AWS, creates: "Kubernetes cluster" },
  { source: new RegExp(`${GKE}.*/modules/auth\\b`), uses: GOOGLE, readsOnly: true, token: "google_client_config" },
  { source: new RegExp(`${GKE}.*/modules/(?:workload-identity|acm|asm)\\b`), uses: [...GOOGLE, "kubernetes"] },
  {
    source: new RegExp(`${GKE}(?:/google|\\.git)?(?://modules/[\\w-]*cluster[\\w-]*/?)?(?:\\?|$)`),
    uses: GOOGLE,
    kubernetesWith: ["configure_ip_masq", "stub_domains", "upstream_nameservers"],
    creates: "Kubernetes cluster",
  },
  { source: /terraform-google-modules\/|^googlecloudplatform\/[\w-]+\/google|cloud-foundation-fabric/, uses: GOOGLE },
  {
    source: /^azure\/(?:aks|avm-res-containerservice-managedcluster)\/azurerm/,
    uses: AZURE,
    creates: "Kubernetes cluster",
  },
  { source: /^azure\/[\w-]+\/azurerm/, uses: AZURE },
];

export function knownModule(source: string): KnownModule | undefined {
  const plain = source.toLowerCase().replace(/^registry\.(?:terraform\.io|opentofu\.org)\//, "");
  return KNOWN_MODULES.find((known) => known.source.test(plain));
}

/**
 * Provider settings that only label resources. An unread module's outputs are assumed to be known when used in them.
 */
export const LABEL_SETTINGS: ReadonlySet<string> = new Set(["default_tags", "default_labels", "ignore_tags"]);

/** An unread module's output of one of these names is taken to repeat its input of that name. */
export const REPEATED_INPUTS: ReadonlySet<string> = new Set(["region", "location", "zone", "environment"]);
