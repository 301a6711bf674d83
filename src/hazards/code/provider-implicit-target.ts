import { activeBoundaries, causeNames, ofBoundary } from "./boundary-hazard.js";
import { atProvider, type RootRule } from "./rule.js";

export const providerImplicitTarget: RootRule = {
  name: "provider-implicit-target",
  summary: "A root creates a server, and uses a provider for it that is not told where that server is.",
  inRoot: (root) =>
    activeBoundaries(root, "implicit-server").map((boundary) => {
      const { provider, behind, server } = boundary;
      const { address } = provider;
      const at = atProvider(provider, behind);
      return {
        ...at,
        ...ofBoundary(boundary, { address, file: at.file, line: at.line }),
        // Stages give the order, but cannot choose the target.
        handled: false,
        message: `This root creates a ${server}, ${causeNames(boundary)}, but no setting of \`${address}\` names one. The provider uses whichever ${server} the runner's environment points at, or fails where there is none.`,
        fix: `Set the address and credentials of the ${server} in the provider's block. Best move its resources to a layer of its own, which reads them from this layer's outputs.`,
      };
    }),
};
