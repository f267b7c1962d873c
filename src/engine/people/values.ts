import { FRAME, ROOT } from '../../rules/frames.ts';
import { emptyCount, legalMoves, loadFrame, type Position } from '../../rules/position.ts';
import { canonicalForm, mapSquare } from '../../rules/symmetry.ts';
import { extractFeatures } from '../evaluation/features.ts';
import { DISC, INFINITE } from '../frame.ts';
import { deepen, finish } from '../search/deepen.ts';
import { resetHistory } from '../search/history.ts';
import { startSlice, UNLIMITED } from '../search/meter.ts';
import { enter, pruning, search } from '../search/midgame.ts';
import { resetTable } from '../search/transposition-table.ts';

export const DEPTHS = [1, 2, 4];
/** From this many empty squares, the exact result takes the place of the deepest value. */
const EXACT_FROM = 12;
const SELECTIVITY = 10;
const TABLE_BITS = 10;

/** `shallowValues` of a position as it stands. */
export function searchValues(position: Position): Int16Array {
  const moves = legalMoves(position);
  const values = new Int16Array(DEPTHS.length * moves.length);
  const isExact = emptyCount(position) <= EXACT_FROM;
  resetTable(TABLE_BITS);
  resetHistory();
  pruning.selectivity = SELECTIVITY;
  pruning.tolerance = 0;
  startSlice(UNLIMITED);
  extractFeatures(loadFrame(ROOT, position));
  moves.forEach((square, move) => {
    for (let look = 0; look < DEPTHS.length - Number(isExact); look++) {
      enter(ROOT, square);
      values[look * moves.length + move] = 0 - search(ROOT + FRAME, DEPTHS[look] - 1, -INFINITE, INFINITE);
    }
  });
  if (isExact) {
    for (const { square, score } of finish(deepen(position, { depth: 2, solveFrom: EXACT_FROM, within: Infinity }))
      .moves)
      values[(DEPTHS.length - 1) * moves.length + moves.indexOf(square)] = score * DISC;
  }
  return values;
}

/**
 * Every legal move's value at the first of DEPTHS, then at the second, and so on, in DISC units. Pruning depends on the
 * order of moves, so it is the canonical form that is searched, and a turned board gets the same values.
 */
export function shallowValues(position: Position, valuesFor = searchValues): Int16Array {
  const { position: canonical, symmetry } = canonicalForm(position);
  const order = legalMoves(canonical);
  const places = legalMoves(position).map((square) => order.indexOf(mapSquare(square, symmetry)));
  return valuesFor(canonical).map((_, index, values) => {
    const move = index % places.length;
    return values[index - move + places[move]];
  });
}
