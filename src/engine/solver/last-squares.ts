import { placeInto } from '../../rules/flips.ts';
import { finalMarginAt, passInPlace } from '../../rules/frames.ts';
import { NO_BOUND } from '../frame.ts';
import { meter } from '../search/meter.ts';
import { shelfFor } from './bare-boards.ts';
import { solveTwo } from './last-two.ts';
import { mayFlip } from './may-flip.ts';
import { stabilityCut } from './stability-cut.ts';

// The solver with three to five empty squares. Most of them are legal, so each is tried without finding the moves.
// The board is the first on its shelf, and `squares` holds its empty squares, six bits each, the first to try lowest.

/** Returns NO_BOUND if the mover must pass. */
function trySquares(empties: number, threshold: number, squares: number): number {
  meter.nodes++;
  const at = shelfFor(empties);
  const cap = stabilityCut(at, empties, threshold);
  if (cap !== NO_BOUND) return cap;
  let best = NO_BOUND;
  for (let tries = 0; tries < empties; tries++) {
    const square = squares & 63;
    squares >>= 6;
    if (mayFlip(at, square) && placeInto(at, square, shelfFor(empties - 1))) {
      const value =
        0 -
        (empties === 3
          ? solveTwo(0 - threshold, squares & 63, squares >> 6)
          : solveLastSquares(empties - 1, 0 - threshold, squares));
      if (value > threshold) return value;
      if (value > best) best = value;
    }
    squares |= square << (6 * (empties - 1));
  }
  return best;
}

function solveAfterPass(empties: number, threshold: number, squares: number): number {
  passInPlace(shelfFor(empties));
  const best = trySquares(empties, 0 - threshold, squares);
  return 0 - (best === NO_BOUND ? finalMarginAt(shelfFor(empties)) : best);
}

/** Like `solve`. */
export function solveLastSquares(empties: number, threshold: number, squares: number): number {
  const best = trySquares(empties, threshold, squares);
  return best === NO_BOUND ? solveAfterPass(empties, threshold, squares) : best;
}
