import { makeBitboard } from './bitboard.ts';
import { columnOf, rowOf, SQUARES, type Square } from './square.ts';

/** For each square a set of squares, as a table of low halves and a table of high ones. */
export function masksOf(setOf: (square: Square) => readonly Square[]): [low: Int32Array, high: Int32Array] {
  const sets = SQUARES.map((square) => makeBitboard(setOf(square)));
  return [Int32Array.from(sets, ([low]) => low), Int32Array.from(sets, ([, high]) => high)];
}

/** The line through each square: all squares with the same `key`. */
const linesBy = (key: (square: Square) => number): [low: Int32Array, high: Int32Array] =>
  masksOf((square) => SQUARES.filter((other) => key(other) === key(square)));

export const [ROW_LOW, ROW_HIGH] = linesBy(rowOf);
/** Parallel to A1–H8. */
export const [FALLING_LOW, FALLING_HIGH] = linesBy((square) => columnOf(square) - rowOf(square));
/** Parallel to A8–H1. */
export const [RISING_LOW, RISING_HIGH] = linesBy((square) => columnOf(square) + rowOf(square));
