import { createInterface, type Interface } from "node:readline";
import pLimit from "p-limit";
import type { Screen } from "./screen.js";

/** Asks one question at a time, and takes a line of standard input for each. Once input has ended, every answer is no. */
export class Questions {
  private readonly oneAtATime = pLimit(1);
  private readonly input: Interface;
  private readonly lines: AsyncIterator<string>;
  private ended = false;

  constructor(
    private readonly screen: Screen,
    private readonly signal: AbortSignal,
  ) {
    // The terminal keeps its own line editing, so Ctrl-C still sends a signal.
    this.input = createInterface({ input: process.stdin, terminal: false, signal });
    this.lines = this.input[Symbol.asyncIterator]();
  }

  /** `show` prints what the question is about, right above it. */
  confirm(question: string, show: () => void): Promise<boolean> {
    return this.oneAtATime(async () => {
      show();
      if (this.ended || this.signal.aborted) return false;
      const { done, value } = await this.screen.prompt(`${question} Only "yes" goes on: `, this.lines.next());
      this.ended = done === true;
      if (done && !this.signal.aborted) {
        this.screen.print(
          "Standard input ended with no answer, so nothing more is applied. To run unattended, add --auto-approve.",
        );
      }
      return !done && value.trim().toLowerCase() === "yes";
    });
  }

  close(): void {
    this.input.close();
  }
}
