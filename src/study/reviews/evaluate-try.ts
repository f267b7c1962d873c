import { bestLineOf, type Verdict } from '../../coach/findable.ts';
import { gradeMove, isFaultless } from '../../coach/grades.ts';
import { emptyCount, type Position } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import type { Searcher } from '../../worker/protocol.ts';
import { evaluateMove } from './evaluate-move.ts';

/**
 * Reviews a move that is tried in place of the one that `told` is about. It is graded against the best move, and a slip
 * is compared with the move that the review shows. That move itself needs no search.
 */
export async function evaluateTry(
  searcher: Searcher,
  { before, square, told }: { readonly before: Position; readonly square: Square; readonly told: Verdict },
  signal: AbortSignal,
): Promise<Verdict> {
  const { bestScore, exact, strength, line, findability } = told;
  const outdone = findability?.outdone;
  if (outdone && square === line[0]) {
    const playedScore = bestScore - outdone.by;
    return { bestScore, playedScore, exact, strength, line: outdone.line, follows: line, contrast: {} };
  }
  const found = await evaluateMove(searcher, { before, square, against: bestLineOf(told)[0], strength }, signal);
  if (isFaultless(gradeMove(found, emptyCount(before)))) return found;
  const isShownBetter = found.bestScore - found.playedScore > (outdone?.by ?? 0);
  return isShownBetter ? { ...found, ...(outdone && { line }), findability } : found;
}
