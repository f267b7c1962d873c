import { bitCount } from './bitboard.ts';
import { FRAME, MOVER, OPPONENT, stack } from './frames.ts';
import { FALLING, RISING } from './lines.ts';
import type { Square } from './square.ts';

// Each of the four lines through a square is gathered into a byte, looked up, and spread back over the board.
// The tables are indexed by `place << 8 | byte`, where `place` is the square's position in its line.

/** Given the opponent's discs: the first square past them on either side, where a disc of ours would outflank. */
const OUTFLANKS = new Uint8Array(8 << 8);
/** Given the outflanking discs: the squares between them and the placed disc. */
const BETWEEN = new Uint8Array(8 << 8);
/** Given our discs in a line that is otherwise full: how many discs flip. */
const FLIP_COUNTS = new Uint8Array(8 << 8);

for (let place = 0; place < 8; place++) {
  for (let byte = 0; byte < 256; byte++) {
    for (const step of [-1, 1]) {
      const runEnd = (bits: number): number => {
        let end = place + step;
        while (end >= 0 && end < 8 && (bits >> end) & 1) end += step;
        return end;
      };
      const outflank = runEnd(byte);
      if (outflank >= 0 && outflank < 8) OUTFLANKS[(place << 8) | byte] |= 1 << outflank;
      const ours = runEnd(~byte);
      if (ours < 0 || ours > 7) continue;
      for (let flipped = place + step; flipped !== ours; flipped += step) BETWEEN[(place << 8) | byte] |= 1 << flipped;
    }
    FLIP_COUNTS[(place << 8) | byte] = bitCount(BETWEEN[(place << 8) | byte]);
  }
}

const COLUMN_A = 0x01010101;
/** Multiplying by this moves bit 8i to bit 24 + i, with no carries. */
const PACK_COLUMN = 0x01020408;
/** Multiplying a nibble by this moves bit i to bit 8i. */
const SPREAD_COLUMN = 0x00204081;

const packColumn = (low: number, high: number, x: number): number =>
  Math.imul(((low >>> x) & COLUMN_A) | (((high >>> x) & COLUMN_A) << 4), PACK_COLUMN) >>> 24;

/** A diagonal has one square in each column, so its rows can be added into one byte. */
const packDiagonal = (bits: number): number => Math.imul(bits, COLUMN_A) >>> 24;

const lineFlips = (place: number, mover: number, opponent: number): number =>
  BETWEEN[place | (OUTFLANKS[place | opponent] & mover)];

/** Plays the empty `square` and writes the next frame, sides exchanged. Returns false if nothing would flip. */
export function place(at: number, square: Square): boolean {
  const moverLow = stack[at + MOVER];
  const moverHigh = stack[at + MOVER + 1];
  const opponentLow = stack[at + OPPONENT];
  const opponentHigh = stack[at + OPPONENT + 1];
  const x = square & 7;
  const across = x << 8;

  const column = lineFlips(
    (square >> 3) << 8,
    packColumn(moverLow, moverHigh, x),
    packColumn(opponentLow, opponentHigh, x),
  );
  let low = (Math.imul(column & 15, SPREAD_COLUMN) & COLUMN_A) << x;
  let high = (Math.imul(column >> 4, SPREAD_COLUMN) & COLUMN_A) << x;

  let maskLow = FALLING[square << 1];
  let maskHigh = FALLING[(square << 1) | 1];
  let mover = packDiagonal((moverLow & maskLow) | (moverHigh & maskHigh));
  let opponent = packDiagonal((opponentLow & maskLow) | (opponentHigh & maskHigh));
  let everyRow = Math.imul(lineFlips(across, mover, opponent), COLUMN_A);
  low |= everyRow & maskLow;
  high |= everyRow & maskHigh;

  maskLow = RISING[square << 1];
  maskHigh = RISING[(square << 1) | 1];
  mover = packDiagonal((moverLow & maskLow) | (moverHigh & maskHigh));
  opponent = packDiagonal((opponentLow & maskLow) | (opponentHigh & maskHigh));
  everyRow = Math.imul(lineFlips(across, mover, opponent), COLUMN_A);
  low |= everyRow & maskLow;
  high |= everyRow & maskHigh;

  // All ones for a square of the high half: choosing by mask spares a branch that cannot be predicted.
  const isHigh = (square << 26) >> 31;
  const shift = square & 24;
  mover = (((moverLow & ~isHigh) | (moverHigh & isHigh)) >>> shift) & 255;
  opponent = (((opponentLow & ~isHigh) | (opponentHigh & isHigh)) >>> shift) & 255;
  const row = lineFlips(across, mover, opponent) << shift;
  low |= row & ~isHigh;
  high |= row & isHigh;

  if ((low | high) === 0) return false;
  const disc = 1 << (square & 31);
  stack[at + (FRAME + MOVER)] = opponentLow ^ low;
  stack[at + (FRAME + MOVER + 1)] = opponentHigh ^ high;
  stack[at + (FRAME + OPPONENT)] = moverLow | low | (disc & ~isHigh);
  stack[at + (FRAME + OPPONENT + 1)] = moverHigh | high | (disc & isHigh);
  return true;
}

/** How many discs the side whose bitboard is at `offset` flips by filling the board's last square. */
export function countLastFlips(offset: number, square: Square): number {
  const low = stack[offset];
  const high = stack[offset + 1];
  const across = (square & 7) << 8;
  const line = square << 1;
  return (
    FLIP_COUNTS[across | ((stack[offset + (square >> 5)] >>> (square & 24)) & 255)] +
    FLIP_COUNTS[((square >> 3) << 8) | packColumn(low, high, square & 7)] +
    FLIP_COUNTS[across | packDiagonal((low & FALLING[line]) | (high & FALLING[line | 1]))] +
    FLIP_COUNTS[across | packDiagonal((low & RISING[line]) | (high & RISING[line | 1]))]
  );
}
