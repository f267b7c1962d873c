import { pairCount, lowestBit } from './bitboard.ts';
import { FOUND, MOVER, OPPONENT, stack } from './frames.ts';
import {
  COLUMN_HIGH,
  COLUMN_LOW,
  FALLING_HIGH,
  FALLING_LOW,
  RISING_HIGH,
  RISING_LOW,
  ROW_HIGH,
  ROW_LOW,
} from './lines.ts';

const SIDES = 0x81818181 | 0;
const TOP = 0xff;
const BOTTOM = 0xff << 24;

/**
 * Writes discs of `side` (MOVER or OPPONENT) that can never be flipped to the frame's FOUND field, and returns
 * their number. A disc counts when each of its four lines is full, or has the rim or another such disc next to it.
 * That never names a disc wrongly, but it can miss a few.
 */
export function findStable(at: number, side: number): number {
  let rowLow = -1;
  let rowHigh = -1;
  let columnLow = -1;
  let columnHigh = -1;
  let fallingLow = -1;
  let fallingHigh = -1;
  let risingLow = -1;
  let risingHigh = -1;
  for (let half = 0; half < 2; half++) {
    for (let empty = ~(stack[at + MOVER + half] | stack[at + OPPONENT + half]); empty; empty &= empty - 1) {
      const square = (half << 5) | lowestBit(empty);
      rowLow &= ~ROW_LOW[square];
      rowHigh &= ~ROW_HIGH[square];
      columnLow &= ~COLUMN_LOW[square];
      columnHigh &= ~COLUMN_HIGH[square];
      fallingLow &= ~FALLING_LOW[square];
      fallingHigh &= ~FALLING_HIGH[square];
      risingLow &= ~RISING_LOW[square];
      risingHigh &= ~RISING_HIGH[square];
    }
  }

  let low = 0;
  let high = 0;
  for (;;) {
    // A shift that wraps round the board lands on a side column, which the rim protects anyway.
    const nextLow =
      stack[at + side] &
      (rowLow | SIDES | (low << 1) | (low >>> 1)) &
      (columnLow | TOP | (low << 8) | (low >>> 8) | (high << 24)) &
      (fallingLow | SIDES | TOP | (low << 9) | (low >>> 9) | (high << 23)) &
      (risingLow | SIDES | TOP | (low << 7) | (low >>> 7) | (high << 25));
    const nextHigh =
      stack[at + side + 1] &
      (rowHigh | SIDES | (high << 1) | (high >>> 1)) &
      (columnHigh | BOTTOM | (high << 8) | (high >>> 8) | (low >>> 24)) &
      (fallingHigh | SIDES | BOTTOM | (high << 9) | (high >>> 9) | (low >>> 23)) &
      (risingHigh | SIDES | BOTTOM | (high << 7) | (high >>> 7) | (low >>> 25));
    if (nextLow === low && nextHigh === high) break;
    low = nextLow;
    high = nextHigh;
  }
  stack[at + FOUND] = low;
  stack[at + FOUND + 1] = high;
  return pairCount(low, high);
}
