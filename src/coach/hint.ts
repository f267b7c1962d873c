import type { Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { isPlain, REASON_KINDS, reasonFor, type Reason } from './reasons.ts';

/** The best move and those that are nearly as good, best first. */
export interface NearBest {
  readonly moves: readonly { readonly square: Square; readonly score: number }[];
  readonly exact: boolean;
}

/** The moves that a hint may suggest. None gives up a proved win or draw. */
export const soundMoves = ({ moves, exact }: NearBest): Square[] =>
  moves.filter(({ score }) => !exact || Math.sign(score) === Math.sign(moves[0].score)).map(({ square }) => square);

/** A reason that needs an excuse comes after all that need none. */
function obscurity(reason: Reason): number {
  const excuse = !isPlain(reason) ? 2 : reason.risk && reason.risk.kind !== 'lost-anyway' ? 1 : 0;
  return excuse * REASON_KINDS.length + REASON_KINDS.indexOf(reason.kind);
}

/** The reason of the move to suggest: the plainest, and of equally plain ones the better move's. */
export const plainest = (position: Position, near: NearBest): Reason =>
  soundMoves(near)
    .map((square) => reasonFor(position, square))
    .reduce((best, reason) => (obscurity(reason) < obscurity(best) ? reason : best));
