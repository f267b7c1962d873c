import { pairCount } from './bitboard.ts';
import { FOUND, MOVER, OPPONENT, stack } from './frames.ts';

const SIDES = 0x81818181 | 0;
const TOP = 0xff;
const BOTTOM = 0xff << 24;

/** The full rows of a half. Only in those does adding one to the first seven squares carry into a taken eighth. */
const fullRows = (taken: number): number =>
  Math.imul((((taken & 0x7f7f7f7f) + 0x01010101) & taken & 0x80808080) >>> 7, 255);

// Sliding each of a half's four rows one square further lines its diagonals up, to one bit for each of the eleven.
// Spreading is the way back.
const slideRising = (half: number): number =>
  (half & 0xff) | ((half >>> 7) & 0x1fe) | ((half >>> 14) & 0x3fc) | ((half >>> 21) & 0x7f8);
const slideFalling = (half: number): number =>
  ((half << 3) & 0x7f8) | ((half >>> 6) & 0x3fc) | ((half >>> 15) & 0x1fe) | (half >>> 24);
const spreadRising = (lines: number): number =>
  (lines & 0xff) | ((lines & 0x1fe) << 7) | ((lines & 0x3fc) << 14) | ((lines & 0x7f8) << 21);
const spreadFalling = (lines: number): number =>
  ((lines & 0x7f8) >> 3) | ((lines & 0x3fc) << 6) | ((lines & 0x1fe) << 15) | (lines << 24);

/**
 * Writes discs of `side` (MOVER or OPPONENT) that can never be flipped to the frame's FOUND field, and returns
 * their number. A disc counts when each of its four lines is full, or has the rim or another such disc next to it.
 * That never names a disc wrongly, but it can miss a few.
 */
export function findStable(at: number, side: number): number {
  const takenLow = stack[at | MOVER] | stack[at | OPPONENT];
  const takenHigh = stack[at | MOVER | 1] | stack[at | OPPONENT | 1];
  const emptyLow = ~takenLow;
  const emptyHigh = ~takenHigh;
  const rowLow = fullRows(takenLow) | SIDES;
  const rowHigh = fullRows(takenHigh) | SIDES;
  let columns = takenLow & takenHigh;
  columns &= (columns << 16) | (columns >>> 16);
  columns &= (columns << 8) | (columns >>> 24);
  const columnLow = columns | TOP;
  const columnHigh = columns | BOTTOM;

  // The diagonals that have an empty square.
  const falling = (slideFalling(emptyLow) << 4) | slideFalling(emptyHigh);
  const rising = slideRising(emptyLow) | (slideRising(emptyHigh) << 4);
  const fallingLow = ~spreadFalling(falling >> 4) | SIDES | TOP;
  const fallingHigh = ~spreadFalling(falling) | SIDES | BOTTOM;
  const risingLow = ~spreadRising(rising) | SIDES | TOP;
  const risingHigh = ~spreadRising(rising >> 4) | SIDES | BOTTOM;

  const ownLow = stack[at | side];
  const ownHigh = stack[at | side | 1];
  let low = ownLow & rowLow & columnLow & fallingLow & risingLow;
  let high = ownHigh & rowHigh & columnHigh & fallingHigh & risingHigh;
  for (;;) {
    // A shift that wraps round the board lands on a side column, which the rim protects anyway.
    const nextLow =
      ownLow &
      (rowLow | (low << 1) | (low >>> 1)) &
      (columnLow | (low << 8) | (low >>> 8) | (high << 24)) &
      (fallingLow | (low << 9) | (low >>> 9) | (high << 23)) &
      (risingLow | (low << 7) | (low >>> 7) | (high << 25));
    const nextHigh =
      ownHigh &
      (rowHigh | (high << 1) | (high >>> 1)) &
      (columnHigh | (high << 8) | (high >>> 8) | (nextLow >>> 24)) &
      (fallingHigh | (high << 9) | (high >>> 9) | (nextLow >>> 23)) &
      (risingHigh | (high << 7) | (high >>> 7) | (nextLow >>> 25));
    if (((nextLow ^ low) | (nextHigh ^ high)) === 0) break;
    low = nextLow;
    high = nextHigh;
  }
  stack[at | FOUND] = low;
  stack[at | FOUND | 1] = high;
  return pairCount(low, high);
}
