// Apart from the types, so that `scan` need not load the schema library.
import * as z from "zod";

const place = { file: z.string(), line: z.int().min(0), column: z.int().min(0).optional() };
export const hopSchema = z.object({ ...place, address: z.string() });

export const findingSchema = z.object({
  ...place,
  rule: z.string(),
  severity: z.enum(["note", "warning", "error"]),
  /** What it is about, such as `provider.helm`. With the rule, it tells an old finding from a new one. */
  subject: z.string(),
  /** What will go wrong, and when. */
  message: z.string(),
  chain: z.array(hopSchema),
  fix: z.string(),
  /** Whether applying the layer in stages already takes care of it. */
  handled: z.boolean(),
  /** Set for a boundary: the blocks whose changes can open it. */
  causes: z.array(z.string()).optional(),
  /** A probable finding rests on a remote module that was not read, and never blocks. */
  confidence: z.enum(["certain", "probable"]),
  layers: z.array(z.string()),
});
