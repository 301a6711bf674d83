import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { UserError } from "../repo/user-error.js";
import { type LegOutcome, legOutcomeSchema, type Prepared, preparedSchema } from "./run-request.js";

/** The files that the jobs of one attempt hand to each other. Another attempt's count as missing. */
export class Exchange {
  constructor(
    private readonly dir: string,
    private readonly run: string,
  ) {}

  writePrepared(prepared: Prepared): void {
    this.write("order", preparedSchema.encode(prepared));
  }

  readPrepared(): Prepared {
    const prepared = this.read("order", preparedSchema);
    if (prepared) return prepared;
    throw new UserError(
      `${this.dir} has no file from this attempt's prepare phase. Use "Re-run all jobs": a single job cannot run again by itself.`,
    );
  }

  writeOutcome(leg: number, outcome: LegOutcome): void {
    this.write(`leg-${leg}`, legOutcomeSchema.encode(outcome));
  }

  readOutcome(leg: number): LegOutcome | undefined {
    return this.read(`leg-${leg}`, legOutcomeSchema);
  }

  private write(name: string, content: unknown): void {
    mkdirSync(this.dir, { recursive: true });
    writeFileSync(join(this.dir, `${name}.json`), JSON.stringify({ run: this.run, content }));
  }

  private read<T>(name: string, content: z.ZodType<T>): T | undefined {
    const path = join(this.dir, `${name}.json`);
    if (!existsSync(path)) return undefined;
    try {
      return z.object({ run: z.literal(this.run), content }).parse(JSON.parse(readFileSync(path, "utf8"))).content;
    } catch {
      return undefined;
    }
  }
}
