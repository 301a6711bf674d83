import type { Engine, PlanAttempt, PlanOptions } from "../../engine/engine.js";
import type { ResourceNode } from "../../modules/instance.js";
import type { Root } from "../../modules/root.js";
import { isWithin, withoutKeys } from "../../plan/address.js";
import { remember } from "../../repo/memo.js";
import { UserError } from "../../repo/user-error.js";
import { excludedMoves } from "../../stages/diagnostics/excluded-moves.js";
import { LiveValues } from "../../stages/plans/live-values.js";
import type { StateObject } from "../../stages/plans/state-objects.js";
import { type Plannable, storedTargets, targetsFor } from "../../stages/targets.js";

/** Each round can reveal the keys of one more level of nested calls. */
const MOST_ROUNDS = 8;

export interface WantedTargets {
  nodes: ResourceNode[];
  /** The nodes that the plan must include. The others may be left to a later stage. */
  needed: ResourceNode[];
  /** Targets as the user wrote them. */
  written?: string[];
}

export interface TargetedPlan {
  attempt: PlanAttempt;
  targets: string[];
  /** Pending moves that the engine demands, but that cannot be targeted without crossing a boundary. */
  blockedMoves: string[];
}

/** Runs plans and caches them, so that no plan runs twice. */
export class Planner {
  private readonly attempts = new Map<string, Promise<PlanAttempt>>();
  /** The engine asks for the same moves in every targeted plan. */
  private moves: string[] = [];

  constructor(
    private readonly engine: Pick<Engine, "plan">,
    private readonly root: Root,
    private readonly stored: StateObject[],
  ) {}

  plan(options: PlanOptions): Promise<PlanAttempt> {
    return remember(this.attempts, JSON.stringify(options), () => this.engine.plan(options));
  }

  /** Undefined when the wanted nodes have no instances, because an empty target list would plan the whole layer. */
  async targeted(wanted: WantedTargets, plannable: Plannable): Promise<TargetedPlan | undefined> {
    const { nodes, needed, written = [] } = wanted;
    const withWritten = (addresses: string[]): string[] => [...new Set([...addresses, ...written])].sort();
    let found = targetsFor(nodes, plannable, LiveValues.stored(this.root.top, []));
    let tried: string | undefined;
    // Targeting an address without keys plans none of its instances, but it does plan the values that the keys come
    // from.
    for (let round = 0; found.keyed && round < MOST_ROUNDS; round++) {
      const targets = withWritten([...found.addresses, ...found.unlisted.map(({ address }) => address)]);
      if (targets.length === 0 || targets.join() === tried) break;
      tried = targets.join();
      const plan = await (await this.withMoves(targets, plannable)).attempt.show();
      if (plan) found = targetsFor(nodes, plannable, LiveValues.planned(this.root.top, plan));
    }
    const fromState = found.unlisted.filter((node) => needed.includes(node)).flatMap((node) => this.fromState(node));
    const targets = withWritten([...found.addresses, ...fromState]);
    return targets.length === 0 ? undefined : this.withMoves(targets, plannable);
  }

  private fromState(node: ResourceNode): string[] {
    const targets = storedTargets(node, this.stored);
    if (targets.length > 0) return targets;
    throw new UserError(
      `\`${node.address}\` has to be applied before the rest of its module, but the keys of that module's \`count\` or \`for_each\` could not be worked out, and a target needs them. Move it into a module of its own, or give the call keys that come from variables.`,
    );
  }

  private async withMoves(wanted: string[], plannable: Plannable): Promise<TargetedPlan> {
    const missing = (): string[] => this.moves.filter((move) => !wanted.some((target) => isWithin(move, target)));
    for (;;) {
      const blockedMoves = missing().filter((move) => !this.isPlannable(move, plannable));
      const targets = [...wanted, ...missing().filter((move) => !blockedMoves.includes(move))].sort();
      const attempt = await this.plan({ targets });
      const more = excludedMoves(attempt.diagnostics).filter((move) => !this.moves.includes(move));
      if (more.length === 0) return { attempt, targets, blockedMoves: attempt.ok ? [] : blockedMoves };
      this.moves = [...this.moves, ...more];
    }
  }

  private isPlannable(address: string, { nodes, blockedObjects }: Plannable): boolean {
    const block = withoutKeys(address);
    return (
      this.root.nodes().every((node) => nodes.has(node) || !isWithin(node.address, block)) &&
      !blockedObjects.some((object) => isWithin(object.address, address))
    );
  }
}
