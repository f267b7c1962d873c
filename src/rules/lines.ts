import { bitboardOf } from './bitboard.ts';
import { columnOf, rowOf, SQUARES, type Square } from './square.ts';

/** For each square, the two halves of the line through it: all squares with the same `key`. */
function linesBy(key: (square: Square) => number): Int32Array {
  return Int32Array.from(
    SQUARES.flatMap((square) => bitboardOf(SQUARES.filter((other) => key(other) === key(square)))),
  );
}

export const ROWS = linesBy(rowOf);
export const COLUMNS = linesBy(columnOf);
/** Parallel to A1–H8. */
export const FALLING = linesBy((square) => columnOf(square) - rowOf(square));
/** Parallel to A8–H1. */
export const RISING = linesBy((square) => columnOf(square) + rowOf(square));
