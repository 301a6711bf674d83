// Small real roots for stories. They use only the engine's built-in resource, so they need no provider.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** State in files outside every checkout. */
export function localStates(dir) {
  const path = (key) => join(dir, `${key}.tfstate`);
  return {
    type: "local",
    settings: (key) => `path = "${path(key)}"`,
    read: async (key) => (existsSync(path(key)) ? readFileSync(path(key), "utf8") : ""),
  };
}

/** State in PostgreSQL, with real locking. `prefix` keeps stories that share a server apart. */
export function postgresStates(server, prefix) {
  const schema = (key) => `${prefix}_${key}`;
  return {
    type: "pg",
    settings: (key) => `conn_str = "${server.url}"\n    schema_name = "${schema(key)}"`,
    read: (key) => server.query(`select data from "${schema(key)}".states`).catch(() => ""),
  };
}

export class Roots {
  constructor(states) {
    this.states = states;
  }

  /**
   * The files of a root whose output `value` is the `value` of each state that it `reads` and its own, joined by "+".
   * A `tag` changes a resource and no output. `onApply` is a shell command. `key` names its state.
   */
  root(dir, { value = dir, reads = [], tag, onApply, extra = "", key = dir.split("/").at(-1) } = {}) {
    const { type, settings } = this.states;
    const parts = [...reads.map((upstream) => `\${data.terraform_remote_state.${upstream}.outputs.value}`), value];
    const remoteState = (upstream) =>
      `data "terraform_remote_state" "${upstream}" {\n  backend = "${type}"\n  config = {\n    ${settings(upstream)}\n  }\n}`;
    const blocks = [
      `terraform {\n  backend "${type}" {\n    ${settings(key)}\n  }\n}`,
      ...reads.map(remoteState),
      `resource "terraform_data" "${key}" {\n  input = "${parts.join("+")}"\n}`,
      `output "value" {\n  value = terraform_data.${key}.input\n}`,
      tag && `resource "terraform_data" "tag" {\n  input = "${tag}"\n}`,
      onApply &&
        `resource "terraform_data" "command" {\n  provisioner "local-exec" {\n    command = ${JSON.stringify(onApply)}\n  }\n}`,
      extra,
    ];
    return { [`${dir}/main.tf`]: `${blocks.filter(Boolean).join("\n\n")}\n` };
  }

  /** `app` reads `mesh`, which reads `zone`. `changes` has more options for each. */
  chain(changes = {}) {
    return {
      ...this.root("zone", changes.zone),
      ...this.root("mesh", { reads: ["zone"], ...changes.mesh }),
      ...this.root("app", { reads: ["mesh"], ...changes.app }),
    };
  }

  async state(key) {
    return JSON.parse((await this.states.read(key)) || "{}");
  }

  /** The output `value` as the real state has it. Undefined before the first apply and after a destroy. */
  async applied(key) {
    return (await this.state(key)).outputs?.value?.value;
  }
}

/** `extra` for a root whose provider is configured from one of its own resources. */
export const PROVIDER_FROM_RESOURCE = `terraform {
  required_providers {
    postgresql = { source = "cyrilgdn/postgresql" }
  }
}

resource "terraform_data" "server" {
  input = "127.0.0.1"
}

locals {
  database_host = terraform_data.server.output
}

provider "postgresql" {
  host = local.database_host
}

resource "postgresql_database" "orders" {
  name = "orders"
}`;
