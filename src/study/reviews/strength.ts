import { lineKey } from '../../game/line.ts';
import { estimatePlayedLike, listOwnDecisions, type PlayedLine } from '../../player/played-like.ts';
import type { Side } from '../../rules/position.ts';
import type { Searcher } from '../../worker/protocol.ts';

async function estimate(searcher: Searcher, game: PlayedLine, sides: readonly Side[]): Promise<number> {
  const { signal } = new AbortController();
  const shown = await Promise.all(
    sides.map((side) => estimatePlayedLike(listOwnDecisions(game, side), (asked) => searcher.predict(asked, signal))),
  );
  return Math.round(shown.reduce((sum, { strength }) => sum + strength, 0) / shown.length);
}

const estimates = new WeakMap<Searcher, Map<string, number>>();

/** The strength that a side's moves show, or with no side the mean of both. It depends on the game alone. */
export async function findShownStrength(searcher: Searcher, game: PlayedLine, side?: Side): Promise<number> {
  const known = estimates.get(searcher) ?? new Map<string, number>();
  estimates.set(searcher, known);
  const key = `${lineKey(game)} ${game.given} ${side} ${game.hints?.join()}`;
  if (!known.has(key)) known.set(key, await estimate(searcher, game, side ? [side] : ['black', 'white']));
  return known.get(key)!;
}
