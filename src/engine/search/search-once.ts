import { FRAME, ROOT } from '../../rules/frames.ts';
import { findMoves } from '../../rules/moves.ts';
import { loadFrame, type Position } from '../../rules/position.ts';
import { extractFeatures } from '../evaluation/features.ts';
import { DISC, INFINITE } from '../frame.ts';
import { startSlice, UNLIMITED } from './meter.ts';
import { enter, orderBySearch, pruning, search } from './midgame.ts';
import { listMoves, takeBest } from './move-list.ts';
import type { ScoredMove } from './report.ts';

const SELECTIVITY = 15;

/** For small depths, at which `deepen` would spend as long on its bookkeeping as on searching. It keeps the table. */
export function searchOnce(position: Position, depth: number): ScoredMove {
  startSlice(UNLIMITED);
  pruning.selectivity = SELECTIVITY;
  pruning.tolerance = 0;
  extractFeatures(loadFrame(ROOT, position));
  const count = findMoves(ROOT);
  listMoves(ROOT);
  orderBySearch(ROOT, 0, count, 0, 0, 0);
  let best = { square: 0, value: -INFINITE };
  for (let index = 0; index < count; index++) {
    const square = takeBest(ROOT, index, count);
    enter(ROOT, square);
    const value = 0 - search(ROOT + FRAME, depth - 1, -INFINITE, 0 - best.value);
    if (value > best.value) best = { square, value };
  }
  return { square: best.square, score: best.value / DISC };
}
