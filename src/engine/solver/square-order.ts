import { bitCount, lowestBit, pairCount } from '../../rules/bitboard.ts';
import { MOVER, OPPONENT, stack } from '../../rules/frames.ts';
import { masksOf } from '../../rules/lines.ts';
import { cornerBeside, isCorner, isEdge, neighboursOf, SQUARES, type Square } from '../../rules/square.ts';

// With few squares left, looking at the replies costs more than it saves, and the empty squares alone set the order:
// lone ones first, as the last move in a region is worth having. The same sets come up again and again, so their
// orders are cached.

/** The number of empty squares that are ordered this way. Later nodes keep the order. */
export const FEW = 6;

const PROMISE = Int8Array.from(SQUARES, (square) => {
  if (isCorner(square)) return 10;
  if (!isEdge(square)) return 0;
  return cornerBeside(square) === undefined ? 2 : 6;
});
const ODD_QUADRANT_GAIN = 3;
const QUADRANT_SQUARE_COST = 4;
const LONE_GAIN = 3;
const EMPTY_NEIGHBOUR_COST = 2;
const EMPTY_CORNER_COST = 6;
const LEFT_QUADRANT = 0x0f0f0f0f;
const [NEIGHBOURS_LOW, NEIGHBOURS_HIGH] = masksOf(neighboursOf);
const [CORNER_LOW, CORNER_HIGH] = masksOf((square) =>
  neighboursOf(square).filter((other) => other === cornerBeside(square)),
);

// An entry is a set of squares, then its first square, then the others, six bits each and the next lowest.
const FIRST = 2;
const OTHERS = 3;
const ENTRY = 4;
const ENTRY_BITS = 12;
const entries = new Int32Array(ENTRY << ENTRY_BITS);
/** Items are `key << 6 | square`. */
const items = new Int32Array(FEW);

function fill(entry: number): void {
  const low = entries[entry];
  const high = entries[entry + 1];
  let count = 0;
  for (let bits = low; bits; bits &= bits - 1) items[count++] = lowestBit(bits);
  for (let bits = high; bits; bits &= bits - 1) items[count++] = 32 | lowestBit(bits);
  for (let index = 0; index < FEW; index++) {
    const square = items[index];
    const inQuadrant = bitCount(entries[entry | (square >> 5)] & (LEFT_QUADRANT << (square & 4)));
    const neighbours = pairCount(NEIGHBOURS_LOW[square] & low, NEIGHBOURS_HIGH[square] & high);
    const key =
      PROMISE[square] +
      ODD_QUADRANT_GAIN * (inQuadrant & 1) -
      QUADRANT_SQUARE_COST * inQuadrant +
      (neighbours === 0 ? LONE_GAIN : 0) -
      EMPTY_NEIGHBOUR_COST * neighbours -
      ((CORNER_LOW[square] & low) | (CORNER_HIGH[square] & high) ? EMPTY_CORNER_COST : 0);
    items[index] |= key << 6;
  }
  entries[entry + OTHERS] = 0;
  for (let index = 0; index < FEW; index++) {
    let better = 0;
    for (let other = 0; other < FEW; other++) better += (items[index] - items[other]) >>> 31;
    if (better === 0) entries[entry + FIRST] = items[index] & 63;
    else entries[entry + OTHERS] |= (items[index] & 63) << (6 * (better - 1));
  }
}

/** Orders the empty squares of a board that has FEW. The result is valid until the next call. */
export function orderEmpties(at: number): number {
  const low = ~(stack[at | MOVER] | stack[at | OPPONENT]);
  const high = ~(stack[at | MOVER | 1] | stack[at | OPPONENT | 1]);
  const hash = Math.imul(low ^ (low >>> 15), 0x9e3779b1) + Math.imul(high ^ (high >>> 15), 0x85ebca6b);
  const entry = (hash >>> (32 - ENTRY_BITS)) * ENTRY;
  if (((entries[entry] ^ low) | (entries[entry | 1] ^ high)) !== 0) {
    entries[entry] = low;
    entries[entry | 1] = high;
    fill(entry);
  }
  return entry;
}

export const firstSquares = (order: number): Square => entries[order | FIRST];
/** Six bits each, the second square lowest. */
export const otherSquares = (order: number): number => entries[order | OTHERS];
