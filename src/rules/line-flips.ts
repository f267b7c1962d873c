import type { Square } from './square.ts';

// Each of the four lines through a square is gathered into a byte, looked up, and spread back over the board.
// The tables are indexed by `place << 8 | byte`, where `place` is the square's position in its line.

const COLUMN_A = 0x01010101;
/** Multiplying by this moves bit 8i to bit 24 + i, with no carries. */
const PACK_COLUMN = 0x01020408;
/** Multiplying a nibble by this moves bit i to bit 8i. */
const SPREAD_COLUMN = 0x00204081;

/** Given the opponent's discs: the first square past them on either side, where a disc of ours would outflank. */
export const OUTFLANKS = new Uint8Array(8 << 8);
/** Given discs of ours: the squares between the placed disc and the nearest on either side. */
export const BETWEEN = new Uint8Array(8 << 8);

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
  }
}

/** BETWEEN, repeated in every row. The mask of a row or a diagonal picks its own squares out. */
export const BETWEEN_ACROSS = Int32Array.from(BETWEEN, (byte) => Math.imul(byte, COLUMN_A));
/** BETWEEN, down column A. */
export const BETWEEN_DOWN_LOW = Int32Array.from(BETWEEN, (byte) => Math.imul(byte & 15, SPREAD_COLUMN) & COLUMN_A);
export const BETWEEN_DOWN_HIGH = Int32Array.from(BETWEEN, (byte) => Math.imul(byte >> 4, SPREAD_COLUMN) & COLUMN_A);

/** A square's part of an index, for its row and its diagonals. */
export const placeAcross = (square: Square): number => (square & 7) << 8;
/** The same for its column. */
export const placeDown = (square: Square): number => (square & 56) << 5;

export const packColumn = (low: number, high: number, x: number): number =>
  Math.imul(((low >>> x) & COLUMN_A) | (((high >>> x) & COLUMN_A) << 4), PACK_COLUMN) >>> 24;

/** A row or a diagonal has one square in each column, so its bytes can be added into one. */
export const packAcross = (bits: number): number => Math.imul(bits, COLUMN_A) >>> 24;
