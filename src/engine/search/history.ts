import { cornerBeside, isCorner, isEdge, SQUARES, type Square } from '../../rules/square.ts';

/** For each number of empty squares and each square: how often playing there has lately refuted a line. */
const history = new Int16Array(65 * 64);
const ALWAYS = 1024;
/** Each outcome moves the record an eighth of the way. */
const FADE = 3;

/** How promising a square is before anything is known, from 0 to 4. */
export const SQUARE_PROMISE = Int8Array.from(SQUARES, (square) => {
  if (isCorner(square)) return 4;
  if (cornerBeside(square) === undefined) return 2;
  return isEdge(square) ? 1 : 0;
});

const FRESH = history.map((_, index) => (SQUARE_PROMISE[index & 63] * ALWAYS) / 6);

export const resetHistory = (): void => history.set(FRESH);
export const historyOf = (empties: number, square: Square): number => history[(empties << 6) | square];

export function recordOutcome(empties: number, square: Square, refuted: boolean): void {
  const index = (empties << 6) | square;
  history[index] += ((refuted ? ALWAYS : 0) - history[index]) >> FADE;
}
