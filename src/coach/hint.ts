import { emptyCount, legalMoves, type Position } from '../rules/position.ts';
import { isCorner, type Square } from '../rules/square.ts';
import { choicesAt } from './choices.ts';
import { gradeMove, isFaultless } from './grades.ts';
import { dropsCorner, isPlain, REASON_KINDS, reasonFor, type Reason } from './reasons.ts';

/** The best move and those within five discs of it, best first. */
export interface NearBest {
  readonly moves: readonly { readonly square: Square; readonly score: number }[];
  readonly exact: boolean;
  /** The player's, at which the moves are graded. */
  readonly strength?: number;
}

/** The moves that a hint may suggest: a review would find no fault with them, and none gives up a win or a draw. */
export function soundMoves(position: Position, { moves, exact, strength }: NearBest): Square[] {
  const bestScore = moves[0].score;
  const isSound = (playedScore: number): boolean =>
    isFaultless(gradeMove({ bestScore, playedScore, exact, strength }, emptyCount(position)));
  return moves.filter(({ score }) => isSound(score)).map(({ square }) => square);
}

/** A hint is this close to the best, unless it takes or saves a corner. */
const NEAR = 2;
/** A counted-out game with this margin is long decided. */
const DECIDED_FROM = 12;

/** A reason that needs an excuse comes after all that need none. */
function obscurity(reason: Reason): number {
  const excuse = dropsCorner(reason)
    ? 3
    : !isPlain(reason)
      ? 2
      : reason.declined || (reason.risk && reason.risk.kind !== 'lost-anyway')
        ? 1
        : 0;
  return excuse * REASON_KINDS.length + REASON_KINDS.indexOf(reason.kind);
}

const plainest = (reasons: readonly Reason[]): Reason =>
  reasons.reduce((best, reason) => (obscurity(reason) < obscurity(best) ? reason : best));

/**
 * The near move with the plainest reason, and of equally plain ones the better. If that lets a corner go with nothing
 * to show for it, a sound move that takes or saves the corner is worth a few discs of a rough or long-decided score.
 */
export function chooseHint(position: Position, near: NearBest): Square {
  const { moves, exact } = near;
  const best = moves[0].score;
  const sound = soundMoves(position, near).map((square) => reasonFor(position, square));
  const isNear = ({ square }: Reason): boolean =>
    moves.some((move) => move.square === square && best - move.score <= NEAR);
  const chosen = plainest(sound.filter(isNear));
  const isUnexplained = dropsCorner(chosen) || (chosen.declined !== undefined && !isPlain(chosen));
  if (!isUnexplained || (exact && Math.abs(best) < DECIDED_FROM)) return chosen.square;
  const canTake = legalMoves(position).some(isCorner);
  const keeping = sound.filter(
    ({ square }) => isCorner(square) || (!canTake && choicesAt(position, square).corners.length === 0),
  );
  return (keeping.length > 0 ? plainest(keeping) : chosen).square;
}
