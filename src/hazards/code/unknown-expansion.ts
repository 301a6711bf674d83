import { repetitionOf } from "../../modules/module.js";
import { keyBoundaries } from "../../stages/boundaries/key-boundaries.js";
import { DEFAULT_VARIABLES } from "../../stages/code/block-instances.js";
import { hopTo } from "../chain.js";
import { listNames } from "../names.js";
import { causeNames, ofBoundary } from "./boundary-hazard.js";
import { atBlock, type RootRule } from "./rule.js";

export const unknownExpansion: RootRule = {
  name: "unknown-expansion",
  summary: "The keys of `count` or `for_each` come from a data source that waits for a resource of the same root.",
  inRoot: (root) =>
    keyBoundaries(root, DEFAULT_VARIABLES).flatMap((boundary) => {
      const { address, block, causes } = boundary;
      const repetition = repetitionOf(block);
      if (!repetition) return [];
      const data = listNames([...new Set(causes.flatMap(({ through }) => through[0]?.address ?? []))]);
      return {
        ...atBlock(boundary, address),
        ...ofBoundary(boundary, hopTo({ ...repetition, address: `${address}.${repetition.name}` })),
        message: `The \`${repetition.name}\` of \`${address}\` comes from ${data}, which cannot be read before the apply of ${causeNames(boundary)}. Until then, and whenever that has changes, the plan fails.`,
        fix: "Take the keys from values that the code gives, and only the rest from the data source. Or move the block to a later layer.",
      };
    }),
};
