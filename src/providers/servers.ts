/** A provider that talks to a server which a root can create. */
export interface Client {
  server: ServerKind;
  /** The settings and blocks that choose the server. Without any of them, the provider uses its environment. */
  target: RegExp;
}

/** A resource type that makes a server. Some make several kinds, and an argument says which. */
export interface ServerType {
  kind: ServerKind;
  when?: [argument: string, value: RegExp];
}

export type ServerKind =
  | "Kubernetes cluster"
  | "PostgreSQL server"
  | "MySQL server"
  | "MongoDB server"
  | "Redshift cluster"
  | "Vault server"
  | "Consul server"
  | "Databricks workspace"
  | "search cluster"
  | "Grafana server"
  | "RabbitMQ broker"
  | "Rancher server"
  | "Argo CD server"
  | "Keycloak server"
  | "directory";

const KUBERNETES: Client = {
  server: "Kubernetes cluster",
  target: /^(?:host|server|config_(?:paths?|context.*|raw)|kube_?config.*|context|exec|token|client_.*|from_env)$/,
};
const SEARCH: Client = { server: "search cluster", target: /^(?:url|endpoints)$/ };

/** By the last part of the provider's source. */
export const CLIENTS: ReadonlyMap<string, Client> = new Map(
  Object.entries({
    kubernetes: KUBERNETES,
    "kubernetes-alpha": KUBERNETES,
    helm: KUBERNETES,
    helmfile: KUBERNETES,
    kubectl: KUBERNETES,
    kustomization: KUBERNETES,
    k8s: KUBERNETES,
    flux: KUBERNETES,
    carvel: KUBERNETES,
    postgresql: { server: "PostgreSQL server", target: /^host$/ },
    mysql: { server: "MySQL server", target: /^endpoint$/ },
    mongodb: { server: "MongoDB server", target: /^(?:host|url|uri|connection_string)$/ },
    redshift: { server: "Redshift cluster", target: /^(?:host|data_api|temporary_credentials)$/ },
    vault: { server: "Vault server", target: /^address$/ },
    consul: { server: "Consul server", target: /^address$/ },
    databricks: { server: "Databricks workspace", target: /^(?:host|profile|account_id|azure_workspace_.*)$/ },
    elasticsearch: SEARCH,
    opensearch: SEARCH,
    elasticstack: SEARCH,
    grafana: { server: "Grafana server", target: /(?:^|_)url$|^cloud_/ },
    rabbitmq: { server: "RabbitMQ broker", target: /^endpoint$/ },
    rancher2: { server: "Rancher server", target: /^api_url$/ },
    argocd: {
      server: "Argo CD server",
      target: /^(?:server_addr|port_forward.*|core|kubernetes|config_path|context)$/,
    },
    keycloak: { server: "Keycloak server", target: /^url$/ },
    ad: { server: "directory", target: /^winrm_hostname$/ },
  }),
);

/** Resources that name their own target, whatever the provider's settings are. */
export const OWN_TARGET: RegExp = /^(?:kubeconfig|kube_config|elasticsearch_connection)$/;

/** Resource types that work without the provider's server. */
export const OFFLINE_TYPES: RegExp =
  /^(?:helm_template|kubectl_(?:file_documents|path_documents|filename_list|kustomize_documents)|kustomization_(?:build|overlay)|vault_policy_document|databricks_aws_.*_policy)$/;

/** Resource types that belong to an account, not to one of its servers. */
export const ACCOUNT_TYPES: RegExp = /^(?:databricks_mws|grafana_cloud)_/;

const ALWAYS: Partial<Record<ServerKind, string[]>> = {
  "Kubernetes cluster": [
    "alicloud_cs_kubernetes",
    "alicloud_cs_managed_kubernetes",
    "alicloud_cs_serverless_kubernetes",
    "aws_eks_cluster",
    "awscc_eks_cluster",
    "azurerm_kubernetes_cluster",
    "azurerm_redhat_openshift_cluster",
    "civo_kubernetes_cluster",
    "digitalocean_kubernetes_cluster",
    "eksctl_cluster",
    "exoscale_sks_cluster",
    "google_container_cluster",
    "huaweicloud_cce_cluster",
    "ibm_container_cluster",
    "ibm_container_vpc_cluster",
    "ionoscloud_k8s_cluster",
    "k0s_cluster",
    "k3d_cluster",
    "kind_cluster",
    "kops_cluster",
    "linode_lke_cluster",
    "minikube_cluster",
    "oci_containerengine_cluster",
    "openstack_containerinfra_cluster_v1",
    "opentelekomcloud_cce_cluster_v3",
    "ovh_cloud_project_kube",
    "rancher2_cluster",
    "rancher2_cluster_v2",
    "rhcs_cluster_rosa_classic",
    "rhcs_cluster_rosa_hcp",
    "rke_cluster",
    "scaleway_k8s_cluster",
    "stackit_ske_cluster",
    "talos_machine_bootstrap",
    "tencentcloud_kubernetes_cluster",
    "upcloud_kubernetes_cluster",
    "vultr_kubernetes",
    "yandex_kubernetes_cluster",
  ],
  "PostgreSQL server": [
    "aiven_pg",
    "azurerm_cosmosdb_postgresql_cluster",
    "azurerm_postgresql_flexible_server",
    "azurerm_postgresql_server",
    "google_alloydb_instance",
    "linode_database_postgresql",
    "linode_database_postgresql_v2",
    "yandex_mdb_postgresql_cluster",
  ],
  "MySQL server": [
    "aiven_mysql",
    "azurerm_mariadb_server",
    "azurerm_mysql_flexible_server",
    "azurerm_mysql_server",
    "linode_database_mysql",
    "linode_database_mysql_v2",
    "oci_mysql_mysql_db_system",
  ],
  "MongoDB server": ["aws_docdb_cluster", "mongodbatlas_advanced_cluster", "mongodbatlas_cluster"],
  "Redshift cluster": ["aws_redshift_cluster", "aws_redshiftserverless_workgroup"],
  "Vault server": ["hcp_vault_cluster"],
  "Consul server": ["hcp_consul_cluster"],
  "Databricks workspace": ["azurerm_databricks_workspace", "databricks_mws_workspaces"],
  "search cluster": ["aiven_opensearch", "aws_elasticsearch_domain", "aws_opensearch_domain", "ec_deployment"],
  "Grafana server": ["aws_grafana_workspace", "azurerm_dashboard_grafana", "grafana_cloud_stack"],
  "RabbitMQ broker": ["cloudamqp_instance"],
  directory: ["aws_directory_service_directory", "azurerm_active_directory_domain_service"],
};

function database(argument: string): ServerType[] {
  return [
    { kind: "PostgreSQL server", when: [argument, /postgres|^pg$/i] },
    { kind: "MySQL server", when: [argument, /mysql|mariadb|^aurora$/i] },
  ];
}

export const SERVER_TYPES: ReadonlyMap<string, ServerType[]> = new Map([
  ...Object.entries(ALWAYS).flatMap(([kind, types]) =>
    types.map((type): [string, ServerType[]] => [type, [{ kind: kind as ServerKind }]]),
  ),
  ["aws_db_instance", database("engine")],
  ["aws_rds_cluster", database("engine")],
  ["digitalocean_database_cluster", database("engine")],
  ["google_sql_database_instance", database("database_version")],
  ["ovh_cloud_project_database", database("engine")],
  ["vultr_database", database("database_engine")],
  ["alicloud_db_instance", database("engine")],
  ["scaleway_rdb_instance", database("engine")],
  ["aws_mq_broker", [{ kind: "RabbitMQ broker", when: ["engine_type", /rabbitmq/i] }]],
  [
    "helm_release",
    [
      { kind: "Vault server", when: ["chart", /(?:^|\/)vault$/] },
      { kind: "Consul server", when: ["chart", /(?:^|\/)consul$/] },
      { kind: "Grafana server", when: ["chart", /(?:^|\/)grafana$/] },
      { kind: "Rancher server", when: ["chart", /(?:^|\/)rancher$/] },
      { kind: "Argo CD server", when: ["chart", /(?:^|\/)argo-cd$/] },
      { kind: "Keycloak server", when: ["chart", /(?:^|\/)keycloakx?$/] },
    ],
  ],
]);

/** The default kubeconfig's path, in the form that `treePath` returns. */
export const DEFAULT_KUBECONFIG = "/~/.kube/config";
