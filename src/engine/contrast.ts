import type { Contrast } from '../game/judgement.ts';
import { legalMoves, type Position } from '../rules/position.ts';
import { isCorner, type Square } from '../rules/square.ts';
import { deepen, finish, type Plan } from './search/deepen.ts';
import { searchOnce } from './search/search-once.ts';

const QUICK: Plan = { depth: 4, solveFrom: 12, selectivity: 15, within: Infinity, keepsTable: true };
const CAREFUL: Plan = { ...QUICK, depth: 8, solveFrom: 14, within: 6 };
/** Only a move that the quick search puts this many discs ahead is worth the careful one. */
const CLEAR_LEAD = 3;

/** Sets a good move against the others, with a search too small to be felt. It builds on what is in the table. */
export function findContrast(position: Position, square: Square): Contrast {
  if (legalMoves(position).length === 1) return {};
  const { moves, exact } = finish(deepen(position, QUICK));
  const { score } = moves.find((move) => move.square === square)!;
  const next = moves.find((move) => move.square !== square)!;
  if (exact && score > 0 && next.score <= 0) return { praise: 'only-win' };
  // Hard to find: far ahead of the rest, and not the move that looks best at a glance.
  const mayBeHard = next.score <= score - CLEAR_LEAD && !isCorner(square) && searchOnce(position, 1).square !== square;
  const near = mayBeHard ? finish(deepen(position, CAREFUL)).moves : [];
  return near.length === 1 && near[0].square === square ? { praise: 'hard' } : {};
}
