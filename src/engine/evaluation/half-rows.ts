import { FOUND, MOVER, OPPONENT, stack } from '../../rules/frames.ts';

// A square is in one of six states. An empty one is 0, plus 1 if the mover can play there and 2 if the opponent can.
// The mover's disc is 4 and the opponent's 5. A half-row's state is its four squares' in base 6, the leftmost lowest.
export const STATES = 6 ** 4;
/** A view is the four rows nearest to one edge, read from one of its ends. */
export const VIEWS = 8;
export const HALF_ROWS = 8;

/** For each view, its half-rows' numbers times STATES, plus their states. */
export const halfRows = new Int32Array(VIEWS * HALF_ROWS);
/** The opponent's moves, which `readHalfRows` needs beside the mover's in the frame. */
export const replies = new Int32Array(2);

/** Reads `digits` digits of `number` in one base, and writes what `change` makes of each in another. */
function rewritten(
  number: number,
  digits: number,
  base: number,
  change: (digit: number, place: number) => number,
): number {
  let sum = 0;
  for (let place = 0; place < digits; place++) sum += change(((number / base ** place) | 0) % base, place);
  return sum;
}

const tabulate = (size: number, entry: (index: number) => number): Int32Array =>
  new Int32Array(size).map((_, index) => entry(index));

/** A row's bits as digits in base 6, with the right half sixteen bits up. */
const SPREAD = tabulate(256, (row) =>
  rewritten(row, 8, 2, (bit, place) => (bit * 6 ** (place & 3)) << (4 * (place & 4))),
);
const MIRRORED = tabulate(STATES, (state) => rewritten(state, 4, 6, (digit, place) => digit * 6 ** (3 - place)));
/** A state's discs alone, in base 3. */
export const DISCS_OF = tabulate(STATES, (state) =>
  rewritten(state, 4, 6, (digit, place) => Math.max(0, digit - 3) * 3 ** place),
);

/** One bitboard for each bit of the squares' states. */
const planes = new Int32Array(6);
const rows = new Uint8Array(planes.buffer);

function transposeQuarters(half: number): void {
  let bits = planes[half];
  let swapped = (bits ^ (bits >>> 7)) & 0x00aa00aa;
  bits ^= swapped ^ (swapped << 7);
  swapped = (bits ^ (bits >>> 14)) & 0x0000cccc;
  planes[half] = bits ^ swapped ^ (swapped << 14);
}

function transposePlanes(): void {
  for (let low = 0; low < 6; low += 2) {
    transposeQuarters(low);
    transposeQuarters(low + 1);
    const swapped = (planes[low] ^ (planes[low + 1] << 4)) & 0xf0f0f0f0;
    planes[low] ^= swapped;
    planes[low + 1] ^= swapped >>> 4;
  }
}

/** Fills four views: from the top and from the bottom, each also mirrored. */
function readRows(first: number): void {
  for (let row = 0; row < 8; row++) {
    const states = SPREAD[rows[row]] + (SPREAD[rows[row + 8]] << 1) + (SPREAD[rows[row + 16]] << 2);
    const left = states & 0xffff;
    const right = states >> 16;
    const number = row < 4 ? 2 * row : 14 - 2 * row;
    const item = first + 4 * (row & 4) + number;
    const base = number * STATES;
    halfRows[item] = base + left;
    halfRows[item + 1] = base + STATES + right;
    halfRows[item + HALF_ROWS] = base + MIRRORED[right];
    halfRows[item + HALF_ROWS + 1] = base + STATES + MIRRORED[left];
  }
}

/** Fills `halfRows`. The frame's FOUND must hold the mover's moves. */
export function readHalfRows(at: number): void {
  for (let half = 0; half < 2; half++) {
    planes[half] = stack[at + FOUND + half] | stack[at + OPPONENT + half];
    planes[2 + half] = replies[half];
    planes[4 + half] = stack[at + MOVER + half] | stack[at + OPPONENT + half];
  }
  readRows(0);
  transposePlanes();
  readRows(4 * HALF_ROWS);
}
