import { deepen, finish } from '../../engine/search/deepen.ts';
import type { Puzzle } from '../../learning/puzzles.ts';
import { emptyCount, flipsOf, legalMoves, type Position } from '../../rules/position.ts';
import { isCorner, type Square } from '../../rules/square.ts';
import { findTheme } from './themes.ts';

export type MinedPuzzle = Omit<Puzzle, 'id' | 'rating' | 'difficulty'>;

/** With two moves, ruling out the tempting one would give the answer away. */
const FEWEST_MOVES = 3;

/** How much there is to read: how deep the ending goes, plus how many moves there are to try. */
export const readingLoad = (position: Position): number => emptyCount(position) + legalMoves(position).length;

/** Any corner looks better than any other move; after that, more flips do. */
export const lureOf = (position: Position, square: Square): number =>
  (isCorner(square) ? 64 : 0) + flipsOf(position, square).length;

/** The position as a puzzle, if just one move wins and the most alluring move loses. */
export function puzzleAt(position: Position): MinedPuzzle | undefined {
  const moves = legalMoves(position);
  if (moves.length < FEWEST_MOVES) return undefined;
  const plan = { depth: 0, solveFrom: emptyCount(position), within: Infinity };
  const [best, ...others] = finish(deepen(position, plan)).moves;
  if (best.score <= 0 || others[0].score > 0) return undefined;

  const strongestLure = Math.max(...moves.map((move) => lureOf(position, move)));
  if (lureOf(position, best.square) === strongestLure) return undefined;
  const losers = others.filter(({ score }) => score < 0).map(({ square }) => square);
  const tempting = moves.find((move) => losers.includes(move) && lureOf(position, move) === strongestLure);
  if (tempting === undefined) return undefined;

  const theme = findTheme(position, best.square);
  return { position, solution: best.square, value: best.score, tempting, ...(theme ? { theme } : {}) };
}
