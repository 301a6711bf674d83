import { isConfiguration, type ModuleInstance } from "../../modules/instance.js";
import { linkTo } from "../../stages/boundaries/boundary.js";
import { hopTo } from "../chain.js";
import type { Hop } from "../finding.js";
import { atBlock, type RootRule } from "./rule.js";

function callsTo({ parent, call, prefix }: ModuleInstance): Hop[] {
  return parent && call ? [...callsTo(parent), hopTo(linkTo({ address: prefix.slice(0, -1), block: call }))] : [];
}

export const providerInModule: RootRule = {
  name: "provider-in-module",
  summary: "A child module configures a provider.",
  inRoot: (root) =>
    root.instances().flatMap((instance) =>
      [...instance.module.providers].flatMap(([key, block]) => {
        if (!instance.parent || !isConfiguration(block)) return [];
        const call = instance.prefix.slice(0, -1);
        const address = `${call}.provider.${key}`;
        return {
          ...atBlock({ instance, block }, address),
          chain: [...callsTo(instance), hopTo(linkTo({ address, block }))],
          message: `\`${call}\` configures the provider \`${key}\` itself. Removing the call also removes the provider that must destroy the module's resources, so that plan fails. Nor can the call have \`count\`, \`for_each\` or \`depends_on\`.`,
          fix: "Move the provider block to the root, and hand it to the module with `providers`.",
        };
      }),
    ),
};
