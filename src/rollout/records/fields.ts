import * as z from "zod";

export const text = z.string();
export const texts = z.array(text);
export const count = z.int().min(0);
export const flag = z.boolean().optional();

const STORED_WHEN_REMOVED = "removed";

/** A layer's digest, or null for a removed layer, which has no code to digest. The ledger spells null as a word. */
export const digestSchema = z.codec(text, text.nullable(), {
  decode: (stored) => (stored === STORED_WHEN_REMOVED ? null : stored),
  encode: (digest) => digest ?? STORED_WHEN_REMOVED,
});
