import { activeBoundaries, causeNames, ofBoundary } from "./boundary-hazard.js";
import { atProvider, type RootRule } from "./rule.js";

export const providerFromFile: RootRule = {
  name: "provider-from-file",
  summary: "A provider reads a file that the same root writes, and nothing makes it wait for the writer.",
  inRoot: (root) =>
    activeBoundaries(root, "file").map((boundary) => ({
      ...atProvider(boundary.provider),
      ...ofBoundary(boundary),
      message: `\`${boundary.provider.address}\` reads a file that is written by ${causeNames(boundary)}, and does not wait for that. On the first run, and in every fresh checkout, the file is missing: the provider fails, or falls back to a default target.`,
      fix: "Give the provider the server's address and credentials as values, in place of the file. Best move its resources to a layer of its own, which reads them from this layer's outputs.",
    })),
};
