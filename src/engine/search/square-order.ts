import { lowestBit, pairCount } from '../../rules/bitboard.ts';
import { MOVER, OPPONENT, stack } from '../../rules/frames.ts';
import { masksOf } from '../../rules/lines.ts';
import { cornerBeside, neighboursOf, type Square } from '../../rules/square.ts';
import { SQUARE_PROMISE } from './history.ts';

// With few squares left, looking at the replies costs more than it saves, and the empty squares alone set the order:
// lone ones first, as the last move in a region is worth having. The same sets come up again and again, so their
// orders are cached.

/** The most empty squares that can be ordered. */
export const FEW = 6;

const ODD_QUADRANT_GAIN = 6;
const EMPTY_NEIGHBOUR_COST = 8;
const EMPTY_CORNER_COST = 8;
/** The bits of a square that tell its quadrant. */
const QUADRANT = 0b100100;
const [NEIGHBOURS_LOW, NEIGHBOURS_HIGH] = masksOf(neighboursOf);
const [CORNER_LOW, CORNER_HIGH] = masksOf((square) =>
  neighboursOf(square).filter((other) => other === cornerBeside(square)),
);

/** Each number of empty squares has its own part of the cache, so a node's order outlasts its children's. */
const PART_BITS = 12;
/** An entry has two words for the squares, a byte each, and two for their set. */
const ENTRY = 4;
const SET = 2;
const entries = new Int32Array(((FEW + 1) * ENTRY) << PART_BITS);
const squares = new Uint8Array(entries.buffer);
/** Items are `key << 6 | square`. */
const items = new Int32Array(FEW);

function fill(entry: number): void {
  const low = entries[entry + SET];
  const high = entries[entry + SET + 1];
  let count = 0;
  for (let bits = low; bits; bits &= bits - 1) items[count++] = lowestBit(bits);
  for (let bits = high; bits; bits &= bits - 1) items[count++] = 32 | lowestBit(bits);
  for (let index = 0; index < count; index++) {
    const square = items[index];
    let isOdd = 0;
    for (let other = 0; other < count; other++) isOdd ^= (((items[other] ^ square) & QUADRANT) - 1) >>> 31;
    const key =
      SQUARE_PROMISE[square] +
      ODD_QUADRANT_GAIN * isOdd -
      EMPTY_NEIGHBOUR_COST * pairCount(NEIGHBOURS_LOW[square] & low, NEIGHBOURS_HIGH[square] & high) -
      ((CORNER_LOW[square] & low) | (CORNER_HIGH[square] & high) ? EMPTY_CORNER_COST : 0);
    items[index] |= key << 6;
  }
  for (let index = 0; index < count; index++) {
    let better = 0;
    for (let other = 0; other < count; other++) better += (items[index] - items[other]) >>> 31;
    squares[4 * entry + better] = items[index] & 63;
  }
}

/** Orders a board's empty squares, for `squareIn`. */
export function orderEmpties(at: number, empties: number): number {
  const low = ~(stack[at | MOVER] | stack[at | OPPONENT]);
  const high = ~(stack[at | MOVER | 1] | stack[at | OPPONENT | 1]);
  const hash = Math.imul(low ^ (low >>> 15), 0x9e3779b1) + Math.imul(high ^ (high >>> 15), 0x85ebca6b);
  const entry = ((empties << PART_BITS) | (hash >>> (32 - PART_BITS))) * ENTRY;
  if (((entries[entry | SET] ^ low) | (entries[entry | SET | 1] ^ high)) !== 0) {
    entries[entry | SET] = low;
    entries[entry | SET | 1] = high;
    fill(entry);
  }
  return 4 * entry;
}

export const squareIn = (order: number, index: number): Square => squares[order | index];
