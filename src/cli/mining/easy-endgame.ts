import { harmAlone } from '../../coach/faults/figures.ts';
import { explainLoss, explainSolution } from '../../coach/solutions.ts';
import { bestLine } from '../../engine/search/best-line.ts';
import { deepen, finish } from '../../engine/search/deepen.ts';
import { emptyCount, legalMoves, type Position } from '../../rules/position.ts';
import { suitsBeginners } from './easy-reasons.ts';
import type { RatedEndgame } from './easy-set.ts';
import { lureOf } from './puzzle.ts';
import { rateEndgame } from './rating.ts';
import { findTheme } from './themes.ts';

/** The coach counts out an ending of this many empty squares. */
const MOST_EMPTIES = 6;
/** With two empty squares, both must be legal. */
const FEWEST_MOVES = 3;

/** The position as a short puzzle, if just one move wins and the coach shows why, and why each of the others fails. */
export function easyEndgameAt(position: Position): RatedEndgame | undefined {
  const empties = emptyCount(position);
  if (empties < 2 || empties > MOST_EMPTIES || legalMoves(position).length < Math.min(empties, FEWEST_MOVES))
    return undefined;
  const { moves } = finish(deepen(position, { depth: 0, solveFrom: empties, within: Infinity }));
  const [best, ...others] = moves;
  if (best.score <= 0 || others[0].score > 0) return undefined;
  const [tempting] = others
    .filter(({ score }) => score < 0)
    .map(({ square }) => square)
    .sort((a, b) => lureOf(position, b) - lureOf(position, a));
  if (tempting === undefined) return undefined;

  const [line, ...wrong] = moves.map(({ square, score }) => bestLine(position, square, score));
  const shown = explainSolution({ position, line, rival: wrong.find(([first]) => first === tempting)! });
  if (shown.kind === 'merit' && !suitsBeginners(position, shown.reason)) return undefined;
  if (!wrong.every((worse) => harmAlone(explainLoss(position, worse, line)))) return undefined;
  const theme = findTheme(position, best.square);
  return rateEndgame({ position, solution: best.square, value: best.score, tempting, ...(theme ? { theme } : {}) });
}
