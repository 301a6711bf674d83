/** Resources that hold a value, a file or a delay. A provider may read them, but cannot connect to them. */
export const NEVER_A_HOST: RegExp =
  /^(?:random|tls|local|time)_|(?:^|_)(?:secret|parameter|password|token|key|credentials?|certificate)(?:_|$)/;

/** Resources that can run any kind of server, so their type does not say which. */
export const MAY_BE_A_HOST: RegExp =
  /^(?:terraform_data|null_resource)$|_(?:instance|container|server|droplet|machine)$/;

/** The names of provider settings that give the server's address, as opposed to credentials. */
export const ADDRESS_SETTING: RegExp =
  /host|endpoint|url|addr|server|port|^kubernetes$|config|cluster|project|subscription|workspace/;

/** The names of provider settings that hold the path of a file without which the provider falls back to a default. */
export const KUBECONFIG_SETTING: RegExp = /^(?:config_paths?|kube_?config_path)$/;

/** Resources whose state has all that is needed to write their file again. */
export const FILE_TYPES: ReadonlySet<string> = new Set(["local_file", "local_sensitive_file"]);
