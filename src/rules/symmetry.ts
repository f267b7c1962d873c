import type { Bitboard } from './bitboard.ts';
import { positionKey, type Position } from './position.ts';
import { columnOf, rowOf, type Square } from './square.ts';

/** One of the board's eight symmetries. Bit 0 mirrors columns, bit 1 mirrors rows, bit 2 then transposes. */
export type Symmetry = number;
export const SYMMETRIES: readonly Symmetry[] = [0, 1, 2, 3, 4, 5, 6, 7];

/** Otherwise the board is only turned, since two mirrors make a turn. */
export const isMirrored = (symmetry: Symmetry): boolean => ((symmetry ^ (symmetry >> 1) ^ (symmetry >> 2)) & 1) === 1;

export function mapSquare(square: Square, symmetry: Symmetry): Square {
  const column = columnOf(square) ^ (symmetry & 1 ? 7 : 0);
  const row = rowOf(square) ^ (symmetry & 2 ? 7 : 0);
  return symmetry & 4 ? column * 8 + row : row * 8 + column;
}

function mapDiscs(discs: Bitboard, symmetry: Symmetry): Bitboard {
  const mapped: [number, number] = [0, 0];
  for (let half = 0; half < 2; half++) {
    for (let bits = discs[half]; bits; bits &= bits - 1) {
      const square = mapSquare(32 * half + 31 - Math.clz32(bits & -bits), symmetry);
      mapped[square >> 5] |= 1 << (square & 31);
    }
  }
  return mapped;
}

export const mapPosition = ({ black, white, turn }: Position, symmetry: Symmetry): Position => ({
  black: mapDiscs(black, symmetry),
  white: mapDiscs(white, symmetry),
  turn,
});

const compare = (a: Position, b: Position): number =>
  a.black[0] - b.black[0] || a.black[1] - b.black[1] || a.white[0] - b.white[0] || a.white[1] - b.white[1];

/** The one copy that stands for all turned and mirrored copies of a position, and the symmetry that gives it. */
export const canonicalForm = (position: Position): { position: Position; symmetry: Symmetry } =>
  SYMMETRIES.map((symmetry) => ({ position: mapPosition(position, symmetry), symmetry })).reduce((least, next) =>
    compare(next.position, least.position) < 0 ? next : least,
  );

/** Equal for positions that are turned or mirrored copies of each other. */
export const symmetricKey = (position: Position): string => positionKey(canonicalForm(position).position);
