import {
  chancesAt,
  chancesLost,
  discsLost,
  gradeMove,
  isFaultless,
  ownDiscs,
  thrownAway,
  type Scores,
} from './grades.ts';

/** What a move cost, in the measure that its grade rests on. */
export type Cost =
  /** The mover's winning chances, in per cent. */
  | { readonly kind: 'chances'; readonly before: number; readonly after: number }
  /** A counted-out result was thrown away. The figures are the mover's final margins. */
  | { readonly kind: 'result'; readonly before: number; readonly after: number }
  /** The same by so little that it is no blunder. Its margins can exceed a later blunder's, so none is given. */
  | { readonly kind: 'narrow'; readonly lost: 'win' | 'draw' }
  /** The mover's own discs at the end, in a game whose result is hardly at stake. */
  | { readonly kind: 'discs'; readonly lost: number; readonly exact: boolean };

/** Chances are estimates, so they go in steps of this many per cent, and are never all or nothing. */
const STEP = 5;

/** Rounding the fall itself, and downwards, keeps the falls of two grades apart. */
function findFall(scores: Scores, empties: number): Cost {
  const fall = Math.min(100 - 2 * STEP, STEP * Math.floor((100 * chancesLost(scores, empties)) / STEP));
  const middle = 50 * (chancesAt(scores, scores.bestScore, empties) + chancesAt(scores, scores.playedScore, empties));
  const nearest = STEP * Math.round((middle + fall / 2) / STEP);
  const before = Math.max(fall + STEP, Math.min(100 - STEP, nearest));
  return { kind: 'chances', before, after: before - fall };
}

/** Undefined for a move that a review finds no fault with. */
export function findCost(scores: Scores, empties: number): Cost | undefined {
  const grade = gradeMove(scores, empties);
  if (isFaultless(grade)) return undefined;
  if (grade === 'costly') return { kind: 'discs', lost: ownDiscs(discsLost(scores)), exact: scores.exact };
  const lost = thrownAway(scores);
  if (!lost) return findFall(scores, empties);
  return grade === 'blunder'
    ? { kind: 'result', before: scores.bestScore, after: scores.playedScore }
    : { kind: 'narrow', lost };
}
