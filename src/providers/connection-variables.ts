import { CLIENTS, type ServerKind } from "./servers.js";

/** The variable names for servers whose variables do not start with the provider's name. */
const BY_SERVER: Partial<Record<ServerKind, RegExp>> = {
  "Kubernetes cluster": /^KUBE(?:_|CONFIG|RNETES_SERVICE_)/,
  "PostgreSQL server": /^PG[A-Z]+$/,
  "Rancher server": /^RANCHER_/,
};

/** The provider whose environment variables a state backend also reads. */
export const PROVIDER_OF_BACKEND: ReadonlyMap<string, string> = new Map(
  Object.entries({ pg: "postgresql", kubernetes: "kubernetes", consul: "consul" }),
);

/** The environment variables that can tell a provider with no settings where to connect. */
export function connectionVariables(providerType: string, env: NodeJS.ProcessEnv): string[] {
  const server = CLIENTS.get(providerType)?.server;
  const pattern = server && BY_SERVER[server];
  const isForProvider = (name: string): boolean =>
    pattern?.test(name) ?? name.startsWith(`${providerType.toUpperCase()}_`);
  return Object.keys(env).filter((name) => env[name] && isForProvider(name));
}
