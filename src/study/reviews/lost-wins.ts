import { makeLinkCode } from '../../formats/link.ts';
import { isOwnFinished, type Game } from '../../game/game.ts';
import { outcome } from '../../game/outcome.ts';
import type { Position } from '../../rules/position.ts';
import type { GameReview } from './game-review.ts';

/** With more empty squares, a phone takes too long to find Ben's perfect defence. */
export const MOST_EMPTIES_TO_FINISH = 20;
/** An estimated lead of this many discs is a win, this near the end. */
const CLEAR_LEAD = 6;

/** The last won position of a game that the player went on to lose or draw. */
export interface LostWin {
  /** The argument of `#/finish`, and what `progress.finishes` holds. */
  readonly id: string;
  readonly position: Position;
  readonly game: Game & { readonly at?: number };
}

export const makeFinishId = (start: Position): string => makeLinkCode({ start, moves: [] });

export function findLostWin({ own: game, known }: GameReview): LostWin | undefined {
  if (!game || !isOwnFinished(game) || outcome(game)!.winner === game.player) return undefined;
  const won = known.findLast(
    ({ side, exact, bestScore }) => side === game.player && bestScore >= (exact ? 1 : CLEAR_LEAD),
  );
  if (!won || won.empties > MOST_EMPTIES_TO_FINISH) return undefined;
  return { id: makeFinishId(won.turn.before), position: won.turn.before, game };
}

/** Of `recentReviews`. The latest game comes first. */
export const findLostWins = (reviews: readonly GameReview[]): LostWin[] =>
  reviews.flatMap((review) => findLostWin(review) ?? []).reverse();
