// What a preview found. None of it holds a value from a plan or a state.

import * as z from "zod";
import { findingSchema } from "../../hazards/finding-schema.js";
import { planValuesSchema } from "../../plan/comparison/records.js";
import { stepPlanSchema } from "../../plan/step-plan.js";
import { checkResultSchema } from "./checks.js";
import { flag, text, texts } from "./fields.js";

/** The blocks that a preview could not plan. Their addresses have no instance keys: `module.a.x.y`. */
export const outlineSchema = z.object({
  /** The resource blocks of which the state holds nothing. */
  creates: texts,
  /** The blocks that the state holds. Anything may happen to them. */
  holds: texts,
  /** Why they could not be planned, as one or more masked sentences with names in backticks. */
  reason: text,
});

export const previewSummarySchema = z.object({
  /** The part that could be planned. It has no changes when the outline covers the whole layer. */
  plan: stepPlanSchema,
  /** The addresses in `plan` that are replaced only because a value is unknown. */
  may: texts,
  /** Unset when the whole layer was planned. */
  outline: outlineSchema.optional(),
  findings: z.array(findingSchema),
});

export const previewRecordSchema = z.object({
  summary: previewSummarySchema,
  fingerprint: text,
  values: planValuesSchema,
  checks: z.array(checkResultSchema).optional(),
  /** The layer runs in another matrix leg than a layer that it waits for. It has only an outline, which allows no apply. */
  otherLeg: flag,
});

export type PreviewRecord = z.infer<typeof previewRecordSchema>;
export type Outline = z.infer<typeof outlineSchema>;
export type PreviewSummary = z.infer<typeof previewSummarySchema>;
