// What passes from phase to phase. Between jobs it travels as files, so it holds only redacted text.

import * as z from "zod";
import { configSchema } from "../config/schema.js";
import { findingSchema } from "../hazards/finding-schema.js";
import { providerMoveSchema } from "../report/provider-moves.js";
import { applyPermitSchema } from "../rollout/commands/admission.js";
import { pullFactsSchema } from "../rollout/commands/command.js";
import { count, text, texts } from "../rollout/records/fields.js";
import { ledgerSchema, runClaimSchema } from "../rollout/records/ledger.js";
import { scopedLayerSchema, scopeSchema } from "../rollout/records/scope.js";
import { forceUnlockSchema, unlockOutcomeSchema } from "../rollout/records/state-lock.js";
import { stepResultSchema } from "../rollout/records/steps.js";

const conclusionSchema = z.object({
  kind: z.literal("concluded"),
  /** Unset when the event was ignored or refused. */
  gate: z.enum(["success", "pending", "failure"]).optional(),
  summary: text.optional(),
  failed: z.boolean().optional(),
});

const runContextSchema = z.object({
  policy: configSchema,
  /** The default branch's latest commit, as prepare found it. */
  latest: text,
  /** A pull request's merge base. */
  base: text.optional(),
  /** The pull requests whose comments show the report. */
  pulls: z.array(pullFactsSchema),
  /** Set for a drift check. Only a check of all layers updates the drift issue. */
  drift: z.enum(["all", "some"]).optional(),
  notices: texts,
  providerMoves: z.array(providerMoveSchema),
  /** False when the run works on a copy of the ledger, which is never saved. */
  keepsLedger: z.boolean(),
  canPost: z.boolean(),
});

const runRequestSchema = runContextSchema.extend({
  kind: z.literal("run"),
  claim: runClaimSchema,
  scope: scopeSchema,
  /** As prepare left it, without other pull requests' entries. */
  ledger: ledgerSchema,
  /** From the code of the layers in scope. */
  findings: z.array(findingSchema),
  requested: texts,
  legs: z.array(z.object({ environment: text.optional(), layers: texts, replan: texts })),
  permits: z.array(z.tuple([text, applyPermitSchema])),
  forceUnlock: forceUnlockSchema.optional(),
  layersAfterMerge: z.array(scopedLayerSchema).optional(),
  /** The pull requests whose gates prepare could not post. Report tries again. */
  unpostedPulls: z.array(count),
});

export const preparedSchema = z.discriminatedUnion("kind", [runRequestSchema, conclusionSchema]);

export const legOutcomeSchema = z.object({
  results: z.array(stepResultSchema),
  unlocked: unlockOutcomeSchema.optional(),
  /** The layers for which nobody knows how far the leg got, because it crashed or was still stopping. */
  unfinished: texts,
  /** Diffs and errors, by `diffKey` and `errorKey`. */
  texts: z.array(z.tuple([text, text])),
  /** From a pull request's own run: by layer name, the check values of the untracked files that it deploys. */
  built: z.array(z.tuple([text, z.record(text, text)])).optional(),
  notices: texts,
});

/** The end of a run. Prepare reaches it by itself when there is no rollout to work on. */
export type Conclusion = z.infer<typeof conclusionSchema>;
/** What prepare has read for the later phases, and hands on whatever it decides. */
export type RunContext = z.infer<typeof runContextSchema>;
/** What prepare asks the run phase to do, and the report phase to record. */
export type RunRequest = z.infer<typeof runRequestSchema>;
export type Prepared = RunRequest | Conclusion;
export type LegOutcome = z.infer<typeof legOutcomeSchema>;

/** The layers whose untracked files a leg looks at: its own, and for the first leg also those that wait with no leg. */
export function layersWatchedBy({ legs, scope }: RunRequest, leg: number): string[] {
  const assigned = new Set(legs.flatMap(({ layers }) => layers));
  const waiting = scope.layers.flatMap(({ name }) => (leg === 0 && !assigned.has(name) ? name : []));
  return [...(legs[leg]?.layers ?? []), ...waiting];
}
