import { activeBoundaries, causeNames, ofBoundary } from "./boundary-hazard.js";
import { atProvider, type RootRule } from "./rule.js";

export const providerFromResource: RootRule = {
  name: "provider-from-resource",
  summary: "A provider's settings depend on a resource of the same root.",
  inRoot: (root) =>
    activeBoundaries(root, "provider-settings").map((boundary) => ({
      ...atProvider(boundary.provider),
      ...ofBoundary(boundary),
      message: `\`${boundary.provider.address}\` depends on ${causeNames(boundary)}, of the same root. While that is being created or replaced, the provider cannot be configured: the plan fails, or is made against the wrong target.`,
      fix: `Move what uses \`${boundary.provider.address}\` to a layer of its own, which reads these settings from this layer's outputs.`,
    })),
};
