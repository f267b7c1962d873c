import { listDecisions } from '../../game/decisions.ts';
import { lineKey, type Line } from '../../game/line.ts';
import { estimateStrength, STRENGTH_GRID, weighMoves } from '../../player/estimate.ts';
import type { Side } from '../../rules/position.ts';
import type { Searcher } from '../../worker/protocol.ts';

type Played = Line & { readonly given: number };

async function estimate(searcher: Searcher, game: Played, sides: readonly Side[]): Promise<number> {
  const evidence = sides.map(async (side) => {
    const choices = listDecisions(game, side).filter(({ number }) => number > game.given);
    const predictions = await searcher.predict({ choices, strengths: STRENGTH_GRID }, new AbortController().signal);
    const played = choices.map((choice) => choice.played);
    return estimateStrength([weighMoves(played, predictions)]).strength;
  });
  const strengths = await Promise.all(evidence);
  return Math.round(strengths.reduce((sum, strength) => sum + strength) / strengths.length);
}

const estimates = new WeakMap<Searcher, Map<string, number>>();

/** The strength that a side's moves show, or with no side the mean of both. It depends on the game alone. */
export async function findShownStrength(searcher: Searcher, game: Played, side?: Side): Promise<number> {
  const known = estimates.get(searcher) ?? new Map<string, number>();
  estimates.set(searcher, known);
  const key = `${lineKey(game)} ${game.given} ${side}`;
  if (!known.has(key)) known.set(key, await estimate(searcher, game, side ? [side] : ['black', 'white']));
  return known.get(key)!;
}
