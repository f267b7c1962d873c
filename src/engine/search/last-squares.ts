import { placeInto } from '../../rules/flips.ts';
import { finalMarginAt, passInPlace } from '../../rules/frames.ts';
import { NO_BOUND } from '../frame.ts';
import { shelfFor } from './bare-boards.ts';
import { solveTwo, TWO } from './last-two.ts';
import { meter } from './meter.ts';
import { orderEmpties, squareIn } from './square-order.ts';

// The solver with three and four empty squares. Most of them are legal, so each is tried without finding the moves.
// Passes have functions of their own: code that first runs late makes the browser compile its whole function again.

const THREE = shelfFor(3);
/** Where `solveFour` expects its board. */
export const FOUR = shelfFor(4);

/** `squares` holds three squares, six bits each, the first to try lowest. Returns NO_BOUND if none is legal. */
function tryThree(bar: number, squares: number): number {
  meter.nodes++;
  let best = NO_BOUND;
  for (let tries = 0; tries < 3; tries++) {
    const square = squares & 63;
    squares >>= 6;
    if (placeInto(THREE, square, TWO)) {
      const value = 0 - solveTwo(0 - bar, squares & 63, squares >> 6);
      if (value > bar) return value;
      if (value > best) best = value;
    }
    squares |= square << 12;
  }
  return best;
}

function passWithThree(bar: number, squares: number): number {
  passInPlace(THREE);
  const best = tryThree(0 - bar, squares);
  return 0 - (best === NO_BOUND ? finalMarginAt(THREE) : best);
}

/** The same for four. */
function tryFour(bar: number, squares: number): number {
  meter.nodes++;
  let best = NO_BOUND;
  for (let tries = 0; tries < 4; tries++) {
    const square = squares & 63;
    squares >>= 6;
    if (placeInto(FOUR, square, THREE)) {
      const reply = tryThree(0 - bar, squares);
      const value = 0 - (reply === NO_BOUND ? passWithThree(0 - bar, squares) : reply);
      if (value > bar) return value;
      if (value > best) best = value;
    }
    squares |= square << 18;
  }
  return best;
}

function passWithFour(bar: number, squares: number): number {
  passInPlace(FOUR);
  const best = tryFour(0 - bar, squares);
  return 0 - (best === NO_BOUND ? finalMarginAt(FOUR) : best);
}

/** Like `solve`, for the board at FOUR. */
export function solveFour(bar: number): number {
  const order = orderEmpties(FOUR, 4);
  const squares =
    squareIn(order, 0) | (squareIn(order, 1) << 6) | (squareIn(order, 2) << 12) | (squareIn(order, 3) << 18);
  const best = tryFour(bar, squares);
  return best === NO_BOUND ? passWithFour(bar, squares) : best;
}
