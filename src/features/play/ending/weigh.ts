import { listDecisions } from '../../../game/decisions.ts';
import { hintKey, type Game } from '../../../game/game.ts';
import { estimateStrength, STRENGTH_GRID, weighMoves } from '../../../player/estimate.ts';
import type { Result } from '../../../player/result.ts';
import type { PortsWith } from '../../../screen/mode.ts';
import { SearchError } from '../../../worker/protocol.ts';

/** Fewer choices than this say next to nothing. */
const FEWEST_MOVES = 10;

/** Adds to a game's result what the player's own choices showed. If the engine fails, the result stays as it is. */
export async function weighGame({ searcher, store }: PortsWith<'store'>, game: Game, result: Result): Promise<void> {
  const decisions = listDecisions(game, result.player).filter(
    ({ number, position, played }) => number > game.given && !game.hints?.includes(hintKey(position, played)),
  );
  if (decisions.length < FEWEST_MOVES) return;
  const choices = decisions.map(({ position, last }) => ({ position, last }));
  const played = decisions.map((decision) => decision.played);
  try {
    // It is never withdrawn, since the record wants the answer wherever the player has gone.
    const predictions = await searcher.predict({ choices, strengths: STRENGTH_GRID }, new AbortController().signal);
    await store.addPlayedLike(result, estimateStrength([weighMoves(played, predictions)]));
  } catch (error) {
    if (!(error instanceof SearchError)) throw error;
  }
}
