import { FRAME, MOVER, OPPONENT, stack } from './frames.ts';
import {
  BETWEEN,
  BETWEEN_ACROSS,
  BETWEEN_DOWN_HIGH,
  BETWEEN_DOWN_LOW,
  OUTFLANKS,
  packAcross,
  packColumn,
  placeAcross,
  placeDown,
} from './line-flips.ts';
import { FALLING_HIGH, FALLING_LOW, RISING_HIGH, RISING_LOW } from './lines.ts';
import type { Square } from './square.ts';

const outflanking = (place: number, mover: number, opponent: number): number =>
  place | (OUTFLANKS[place | opponent] & mover);

/** Plays the empty `square` and writes the board at `to`, sides exchanged. Returns false if nothing would flip. */
export function placeInto(at: number, square: Square, to: number): boolean {
  const moverLow = stack[at | MOVER];
  const moverHigh = stack[at | MOVER | 1];
  const opponentLow = stack[at | OPPONENT];
  const opponentHigh = stack[at | OPPONENT | 1];
  const x = square & 7;
  const across = placeAcross(square);

  const down = outflanking(
    placeDown(square),
    packColumn(moverLow, moverHigh, x),
    packColumn(opponentLow, opponentHigh, x),
  );
  let low = BETWEEN_DOWN_LOW[down] << x;
  let high = BETWEEN_DOWN_HIGH[down] << x;

  let maskLow = FALLING_LOW[square];
  let maskHigh = FALLING_HIGH[square];
  let mover = packAcross((moverLow & maskLow) | (moverHigh & maskHigh));
  let opponent = packAcross((opponentLow & maskLow) | (opponentHigh & maskHigh));
  let flips = BETWEEN_ACROSS[outflanking(across, mover, opponent)];
  low |= flips & maskLow;
  high |= flips & maskHigh;

  maskLow = RISING_LOW[square];
  maskHigh = RISING_HIGH[square];
  mover = packAcross((moverLow & maskLow) | (moverHigh & maskHigh));
  opponent = packAcross((opponentLow & maskLow) | (opponentHigh & maskHigh));
  flips = BETWEEN_ACROSS[outflanking(across, mover, opponent)];
  low |= flips & maskLow;
  high |= flips & maskHigh;

  // A row is a byte of one half already.
  const half = square >> 5;
  const inHigh = 0 - half;
  const y = square & 24;
  mover = stack[at | MOVER | half] >>> y;
  opponent = (stack[at | OPPONENT | half] >>> y) & 255;
  flips = BETWEEN[outflanking(across, mover, opponent)] << y;
  low |= flips & ~inHigh;
  high |= flips & inHigh;

  if ((low | high) === 0) return false;
  stack[to | MOVER] = opponentLow ^ low;
  stack[to | MOVER | 1] = opponentHigh ^ high;
  stack[to | OPPONENT] = moverLow | low | ((1 << square) & ~inHigh);
  stack[to | OPPONENT | 1] = moverHigh | high | ((1 << square) & inHigh);
  return true;
}

/** The same, into the next frame. */
export const place = (at: number, square: Square): boolean => placeInto(at, square, at + FRAME);
