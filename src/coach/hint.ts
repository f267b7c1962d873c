import { emptyCount, type Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { gradeMove, isFaultless } from './grades.ts';
import { isPlain, REASON_KINDS, reasonFor, type Reason } from './reasons.ts';

/** The best move and those within two discs of it, best first. */
export interface NearBest {
  readonly moves: readonly { readonly square: Square; readonly score: number }[];
  readonly exact: boolean;
}

/** The moves that a hint may suggest: a review would find no fault with them, and none gives up a win or a draw. */
export function soundMoves(position: Position, { moves, exact }: NearBest): Square[] {
  const bestScore = moves[0].score;
  const isSound = (playedScore: number): boolean =>
    isFaultless(gradeMove({ bestScore, playedScore, exact }, emptyCount(position)));
  return moves.filter(({ score }) => isSound(score)).map(({ square }) => square);
}

/** A reason that needs an excuse comes after all that need none. */
function obscurity(reason: Reason): number {
  const excuse = !isPlain(reason) ? 2 : reason.risk && reason.risk.kind !== 'lost-anyway' ? 1 : 0;
  return excuse * REASON_KINDS.length + REASON_KINDS.indexOf(reason.kind);
}

/** The move with the plainest reason, and of equally plain ones the better. */
export const chooseHint = (position: Position, near: NearBest): Square =>
  soundMoves(position, near)
    .map((square) => reasonFor(position, square))
    .reduce((best, reason) => (obscurity(reason) < obscurity(best) ? reason : best)).square;
