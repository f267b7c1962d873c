import { bitboardOf, squaresOf, type Bitboard } from './bitboard.ts';
import { positionKey, type Position } from './position.ts';
import { columnOf, rowOf, type Square } from './square.ts';

/** One of the board's eight symmetries. Bit 0 mirrors columns, bit 1 mirrors rows, bit 2 then transposes. */
export type Symmetry = number;
export const SYMMETRIES: readonly Symmetry[] = [0, 1, 2, 3, 4, 5, 6, 7];

export function mapSquare(square: Square, symmetry: Symmetry): Square {
  const column = columnOf(square) ^ (symmetry & 1 ? 7 : 0);
  const row = rowOf(square) ^ (symmetry & 2 ? 7 : 0);
  return symmetry & 4 ? column * 8 + row : row * 8 + column;
}

export function mapPosition(position: Position, symmetry: Symmetry): Position {
  const map = (discs: Bitboard): Bitboard => bitboardOf(squaresOf(discs).map((square) => mapSquare(square, symmetry)));
  return { black: map(position.black), white: map(position.white), turn: position.turn };
}

/** Equal for positions that are turned or mirrored copies of each other. */
export const symmetricKey = (position: Position): string =>
  SYMMETRIES.map((symmetry) => positionKey(mapPosition(position, symmetry))).sort()[0];
