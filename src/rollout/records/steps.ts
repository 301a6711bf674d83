// What planning or applying one step gave. None of it holds a value from a plan or a state.

import * as z from "zod";
import { findingSchema } from "../../hazards/finding-schema.js";
import { planValuesSchema } from "../../plan/comparison/records.js";
import { repairsSchema } from "../../plan/repairs.js";
import { changeCountsSchema, listedChangeSchema, stepPlanSchema } from "../../plan/step-plan.js";
import { checkResultSchema, waiverSchema } from "./checks.js";
import { count, digestSchema, flag, text, texts } from "./fields.js";
import { lostFileSchema } from "./lost-file.js";
import { previewRecordSchema } from "./previews.js";

const findings = z.array(findingSchema);

/**
 * For each upstream state, the sum of the generations of the outputs that are read. They only rise, so a sum will do.
 * Under `objects:STATE`, the serial at which an object that is looked up there last changed. Under
 * `server-losses`, the count in the layer's own `lostServer`.
 */
export const upstreamGenerationsSchema = z.record(text, count);
export const planInputsSchema = z.object({
  digest: digestSchema,
  inputs: upstreamGenerationsSchema,
  serial: count,
  /** The id of the repair in force. */
  repair: text.optional(),
});
export const applyResultSchema = z.enum(["complete", "partial", "failed", "interrupted"]);

export const stepOutcomeSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("planned"),
    plan: stepPlanSchema,
    fingerprint: text,
    /** Unset in a plan from format 1, whose fingerprint no new plan has. */
    values: planValuesSchema.optional(),
    boundary: text.optional(),
    lostFile: lostFileSchema.optional(),
    checks: z.array(checkResultSchema).optional(),
    findings,
  }),
  z.object({
    kind: z.literal("failed"),
    /** `cancellation` is a plan that was stopped on purpose. After an `interruption` an apply may have happened. */
    during: z.enum(["plan", "apply", "interruption", "cancellation"]),
    findings,
    /** The layer whose state holds objects that the plan would have destroyed. */
    heldBy: text.optional(),
    /** The id of the lock on the state, when the engine stopped at that. */
    stateLock: text.optional(),
  }),
  z.object({ kind: z.literal("no-upstream-state"), upstream: text }),
]);

/** What the engine reported of an apply that did not end well. */
export const halfDoneSchema = z.object({
  /** Of a replacement, only the deletion or only the creation may be done. */
  done: z.array(listedChangeSchema),
  /** Begun, and failed or cut short. */
  unfinished: texts,
  /** Their creation failed, but the state holds them, and the next plan replaces them. */
  tainted: texts,
});

/** A later layer whose objects an apply may take away. It `isNew` if the default branch does not have it. */
export const layerAtRiskSchema = z.object({ name: text, state: text, isNew: flag });

const step = { layer: text, planInputs: planInputsSchema };
const planStepResultSchema = z.object({ ...step, kind: z.literal("plan"), outcome: stepOutcomeSchema });
const applyStepResultSchema = z.object({
  ...step,
  kind: z.literal("apply"),
  result: applyResultSchema,
  step: text,
  counts: changeCountsSchema,
  changedOutputs: texts,
  /** The plan was empty. */
  empty: flag,
  /** It planned the whole layer, but the plan made after it did not show that all objects are still there. */
  vanished: flag,
  atRisk: z.array(layerAtRiskSchema).optional(),
  /** The options that the plan was made with, and whether it was the step of their targets. */
  repairs: repairsSchema.optional(),
  targeted: flag,
  findings,
  /** The rest is for the history: the plan's changes, stages and hazards, and when and how the apply ended. */
  changes: z.array(listedChangeSchema).optional(),
  stagesLeft: count.optional(),
  hazards: z.array(findingSchema.pick({ rule: true, message: true })).optional(),
  second: count.optional(),
  halfDone: halfDoneSchema.optional(),
  stateLock: text.optional(),
  waived: z.array(waiverSchema).optional(),
  remoteRun: text.optional(),
});
const previewStepResultSchema = z.object({
  layer: text,
  kind: z.literal("preview"),
  basis: text,
  preview: previewRecordSchema,
});
export const stepResultSchema = z.discriminatedUnion("kind", [
  planStepResultSchema,
  applyStepResultSchema,
  previewStepResultSchema,
]);

export type UpstreamGenerations = z.infer<typeof upstreamGenerationsSchema>;
/** What a plan was made from. The plan is out of date as soon as any of this changes. */
export type PlanInputs = z.infer<typeof planInputsSchema>;
export type StepOutcome = z.infer<typeof stepOutcomeSchema>;
export type LayerAtRisk = z.infer<typeof layerAtRiskSchema>;
export type HalfDone = z.infer<typeof halfDoneSchema>;
export type PlanStepResult = z.infer<typeof planStepResultSchema>;
export type ApplyStepResult = z.infer<typeof applyStepResultSchema>;
export type PreviewStepResult = z.infer<typeof previewStepResultSchema>;
export type StepResult = z.infer<typeof stepResultSchema>;
