import { place } from '../../rules/flips.ts';
import { finalMarginAt, FRAME, pass } from '../../rules/frames.ts';
import { findMoves, findOpponentMoves } from '../../rules/moves.ts';
import type { Square } from '../../rules/square.ts';
import { advanceFeatures, passWithFeatures } from '../evaluation/features.ts';
import { DISC, NO_BOUND } from '../frame.ts';
import { endgameProbeDepth } from '../search/margins.ts';
import { isInterrupted, meter } from '../search/meter.ts';
import { NO_PRUNING, predict, pruning } from '../search/midgame.ts';
import { listMoves, putFirst, takeBest } from '../search/move-list.ts';
import {
  bestMove,
  draftOf,
  ENDGAME,
  lowerBound,
  MISS,
  NO_MOVE,
  probe,
  store,
  upperBound,
} from '../search/transposition-table.ts';
import { BARE_BELOW } from './bare-boards.ts';
import { EVALUATE_FROM, orderMoves } from './move-order.ts';
import { solveNearEnd } from './near-end.ts';
import { stabilityCut } from './stability-cut.ts';

function solveMoves(at: number, empties: number, threshold: number, selectivity: number, hinted: Square): number {
  const count = findMoves(at);
  if (count === 0) {
    if (findOpponentMoves(at) === 0) return finalMarginAt(at);
    if (empties >= EVALUATE_FROM) passWithFeatures(at);
    else pass(at);
    return 0 - solve(at + FRAME, empties, 0 - threshold, selectivity);
  }
  listMoves(at);
  const unordered = hinted === NO_MOVE ? 0 : 1;
  if (unordered) putFirst(at, hinted);
  let best = NO_BOUND;
  let square = NO_MOVE;
  for (let index = 0; index < count && best < threshold; index++) {
    if (index === unordered && index < count - 1) {
      const known = orderMoves(at, index, count, empties, threshold, selectivity);
      if (known !== NO_BOUND) return known;
    }
    square = index < unordered ? hinted : takeBest(at, index, count);
    place(at, square);
    if (empties > EVALUATE_FROM) advanceFeatures(at, square);
    best = Math.max(best, 0 - solve(at + FRAME, empties - 1, 0 - threshold, selectivity));
    if (isInterrupted()) return 0;
  }
  const draft = empties >= EVALUATE_FROM ? selectivity : NO_PRUNING;
  store(at, ENDGAME, draft, empties, threshold, threshold, best, best > threshold ? square : NO_MOVE);
  return best;
}

/**
 * Tells whether the mover's final margin is above or below the odd number `threshold`, by returning a bound on it.
 * The answer is certain if `selectivity` is NO_PRUNING. The frame's features must be current.
 */
export function solve(at: number, empties: number, threshold: number, selectivity: number): number {
  if (empties < BARE_BELOW) return solveNearEnd(at, empties, threshold);
  meter.nodes++;
  const cap = stabilityCut(at, empties, threshold);
  if (cap !== NO_BOUND) return cap;

  let hinted = NO_MOVE;
  const entry = probe(at, ENDGAME);
  if (entry !== MISS) {
    if (draftOf(entry) >= selectivity) {
      if (lowerBound(entry) > threshold) return lowerBound(entry);
      if (upperBound(entry) < threshold) return upperBound(entry);
    }
    hinted = bestMove(entry);
  }

  if (selectivity !== NO_PRUNING && empties >= EVALUATE_FROM) {
    const verdict = predict(
      at,
      empties,
      endgameProbeDepth(empties),
      ((threshold * DISC * 100) / pruning.percent) | 0,
      selectivity,
    );
    if (isInterrupted()) return 0;
    if (verdict !== 0) return threshold + verdict;
  }
  return solveMoves(at, empties, threshold, selectivity, hinted);
}
