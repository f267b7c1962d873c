import type { Contrast } from '../game/judgement.ts';
import { emptyCount, legalMoves, type Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { deepen, finish, type Plan } from './search/deepen.ts';

const QUICK: Plan = { depth: 4, solveFrom: 12, selectivity: 15, within: Infinity, keepsTable: true };

/** Sets a good move against the others, with a search too small to be felt. It builds on what is in the table. */
export function findContrast(position: Position, square: Square): Contrast {
  if (legalMoves(position).length === 1 || emptyCount(position) > QUICK.solveFrom) return {};
  const winning = finish(deepen(position, QUICK)).moves.filter(({ score }) => score > 0);
  return winning.length === 1 && winning[0].square === square ? { praise: 'only-win' } : {};
}
