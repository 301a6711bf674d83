import type { ResourceNode } from "../../modules/instance.js";
import { nameOf } from "../../modules/selection.js";
import { EXPIRING_TOKENS, TEMPLATE_TYPES } from "../../providers/tokens.js";
import { type Cause, linkTo } from "../../stages/boundaries/boundary.js";
import { DEFAULT_VARIABLES, mayExist } from "../../stages/code/block-instances.js";
import { configuredProviders, usersOf } from "../../stages/code/provider-users.js";
import { readByData, traceSettings } from "../../stages/code/reads.js";
import { knownAbout } from "../../stages/code/unread-modules.js";
import { chainOf } from "../chain.js";
import { confidenceIn } from "./boundary-hazard.js";
import { atProvider, type RootRule } from "./rule.js";

function throughTemplates(reads: Cause[]): Cause[] {
  const all = reads.filter(({ ordering }) => !ordering);
  const seen = new Set<ResourceNode>();
  for (const { node, links } of all) {
    if (!TEMPLATE_TYPES.has(node.type) || seen.has(node)) continue;
    seen.add(node);
    for (const read of readByData(node))
      if (!read.ordering) all.push({ ...read, links: [...links, linkTo(node), ...read.links] });
  }
  return all;
}

function tokenIn({ node, selection }: Cause): { lifetime: string; plugin: string } | undefined {
  const name = nameOf(selection[0]);
  if (node.mode === "module")
    return /token|kubeconfig/.test(name ?? "") ? EXPIRING_TOKENS.get(knownAbout(node)?.token ?? "") : undefined;
  const token = node.mode === "data" ? EXPIRING_TOKENS.get(node.type) : undefined;
  return name === undefined || name === token?.attribute ? token : undefined;
}

export const expiringToken: RootRule = {
  name: "expiring-token",
  summary: "A provider signs in with a short-lived token that a data source reads at plan time.",
  inRoot: (root) =>
    configuredProviders(root).flatMap((provider) => {
      const read = throughTemplates(traceSettings(provider, DEFAULT_VARIABLES).reads).find(tokenIn);
      const token = read && tokenIn(read);
      const users = token ? usersOf(root, provider).filter(mayExist) : [];
      if (!token || users.length === 0) return [];
      return {
        ...atProvider(provider),
        chain: chainOf(read),
        confidence: confidenceIn([read.node], users),
        message: `\`${provider.address}\` signs in with a token that \`${read.node.address}\` reads at plan time, and that lasts ${token.lifetime} at most. An apply that ends later than that is refused halfway.`,
        fix: `Sign in with an \`exec\` plugin (\`${token.plugin}\`), or read the token with an ephemeral resource.`,
      };
    }),
};
