import type * as z from "zod";
import type { findingSchema, hopSchema } from "./finding-schema.js";

/** Its text names addresses and files, never values, because it is posted and kept in the ledger. */
export type Finding = z.infer<typeof findingSchema>;
export type Severity = Finding["severity"];
/** One reference in the chain from a hazard's cause to the block that it breaks. */
export type Hop = z.infer<typeof hopSchema>;

export function blocks(finding: Finding): boolean {
  return finding.severity === "error" && finding.confidence === "certain";
}
