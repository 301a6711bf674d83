import * as z from "zod";
import type { Layer } from "../layers/layer.js";
import { remember } from "../repo/memo.js";

export const providerMoveSchema = z.object({
  provider: z.string(),
  from: z.string(),
  to: z.string(),
  layers: z.array(z.string()),
});

export type ProviderMove = z.infer<typeof providerMoveSchema>;

/** The providers whose version differs between two commits, with the managed layers that each move is in. */
export function providerMoves(before: Layer[], after: Layer[]): ProviderMove[] {
  const former = new Map(before.map((layer) => [layer.state.id, layer]));
  const moves = new Map<string, ProviderMove>();
  for (const layer of after.filter(({ managed }) => managed)) {
    const was = former.get(layer.state.id);
    if (!was || was.digest() === layer.digest()) continue;
    for (const [provider, to] of Object.entries(layer.providerVersions)) {
      const from = was.providerVersions[provider] ?? to;
      if (from === to) continue;
      const move = remember(moves, JSON.stringify([provider, from, to]), () => ({ provider, from, to, layers: [] }));
      move.layers.push(layer.name);
    }
  }
  return [...moves.values()];
}
