import type { Game } from '../../../game/game.ts';
import { estimatePlayedLike, listOwnDecisions } from '../../../player/played-like.ts';
import type { Result } from '../../../player/result.ts';
import type { PortsWith } from '../../../screen/mode.ts';
import { SearchError } from '../../../worker/protocol.ts';

/** Fewer choices than this say next to nothing. */
const FEWEST_MOVES = 10;

/** Adds to a game's result what the player's own choices showed. If the engine fails, the result stays as it is. */
export async function weighGame({ searcher, store }: PortsWith<'store'>, game: Game, result: Result): Promise<void> {
  const decisions = listOwnDecisions(game, result.player);
  if (decisions.length < FEWEST_MOVES) return;
  try {
    // It is never withdrawn, since the record wants the answer wherever the player has gone.
    const { signal } = new AbortController();
    await store.addPlayedLike(result, await estimatePlayedLike(decisions, (asked) => searcher.predict(asked, signal)));
  } catch (error) {
    if (!(error instanceof SearchError)) throw error;
  }
}
