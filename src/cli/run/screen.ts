import type { WriteStream } from "node:tty";
import { createLogUpdate } from "log-update";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 120;
/** Some CI systems end a job that has printed nothing for ten minutes. */
const REMINDER_MS = 60_000;

interface Activity {
  doing: string;
  latest?: string;
  since: number;
}

/** Prints whole blocks, so that layers never mix. On a terminal, the layers under way are redrawn below them. */
export class Screen {
  private readonly activities = new Map<string, Activity>();
  private readonly live?: ReturnType<typeof createLogUpdate>;
  private readonly timer: NodeJS.Timeout;
  /** Blocks that arrived while a question was open. They are printed after the answer. */
  private heldBack?: string[];
  private afterBlankLine = true;

  constructor(private readonly stream: WriteStream) {
    if (stream.isTTY && stream.columns > 0 && process.env.TERM !== "dumb") {
      this.live = createLogUpdate(stream, { showCursor: true });
    }
    this.timer = this.live ? setInterval(() => this.draw(), FRAME_MS) : setInterval(() => this.remind(), REMINDER_MS);
  }

  print(block: string): void {
    if (this.heldBack) {
      this.heldBack.push(block);
      return;
    }
    this.live?.clear();
    const standsApart = block.includes("\n");
    this.stream.write(`${standsApart && !this.afterBlankLine ? "\n" : ""}${block}\n${standsApart ? "\n" : ""}`);
    this.afterBlankLine = standsApart || block === "";
  }

  begin(layer: string, doing: string): void {
    this.activities.set(layer, { doing, since: Date.now() });
    if (this.live) this.draw();
    else this.print(`${layer}: ${doing}`);
  }

  update(layer: string, latest: string): void {
    const activity = this.activities.get(layer);
    if (activity) activity.latest = latest;
  }

  end(layer: string): void {
    this.activities.delete(layer);
  }

  /** Keeps the prompt as the last thing on the screen until it is answered. */
  async prompt<Answer>(text: string, answer: Promise<Answer>): Promise<Answer> {
    const heldBack: string[] = [];
    this.live?.clear();
    this.stream.write(text);
    this.heldBack = heldBack;
    const given = await answer;
    this.heldBack = undefined;
    // Only a terminal echoes the answer and its line break.
    if (!process.stdin.isTTY) this.stream.write("\n");
    for (const block of ["", ...heldBack]) this.print(block);
    return given;
  }

  close(): void {
    clearInterval(this.timer);
    this.live?.clear();
    if (!this.afterBlankLine) this.print("");
  }

  private draw(): void {
    if (this.heldBack || this.activities.size === 0) return;
    const frame = FRAMES[Math.floor(Date.now() / FRAME_MS) % FRAMES.length];
    const lines = [...this.activities].map(([layer, activity]) => `${frame} ${layer}: ${describe(activity)}`);
    this.live?.(lines.map((line) => line.slice(0, this.stream.columns - 1)).join("\n"));
  }

  private remind(): void {
    for (const [layer, activity] of this.activities) this.print(`${layer}: still ${describe(activity)}`);
  }
}

function describe({ doing, latest, since }: Activity): string {
  return `${doing} (${Math.floor((Date.now() - since) / 1000)} s)${latest ? `, ${latest}` : ""}`;
}
