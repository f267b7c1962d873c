import { lowestBit } from '../../rules/bitboard.ts';
import { FOUND, stack } from '../../rules/frames.ts';
import type { Square } from '../../rules/square.ts';
import { MOVE_LIST } from '../frame.ts';

// An item of a frame's list is `key << 6 | square`, so comparing items compares keys. High keys go first.

/** Lists the moves that `findMoves` left in the frame, with no keys. */
export function listMoves(at: number): void {
  let item = at + MOVE_LIST;
  for (let bits = stack[at + FOUND]; bits; bits &= bits - 1) stack[item++] = lowestBit(bits);
  for (let bits = stack[at + FOUND + 1]; bits; bits &= bits - 1) stack[item++] = 32 | lowestBit(bits);
}

export const moveAt = (at: number, index: number): Square => stack[at + MOVE_LIST + index] & 63;

export const keyAt = (at: number, index: number): number => stack[at + MOVE_LIST + index] >> 6;

export function setKey(at: number, index: number, key: number): void {
  stack[at + MOVE_LIST + index] = (key << 6) | moveAt(at, index);
}

/** Brings the best remaining move to `index` and returns it. Most nodes stop early, so a full sort would be waste. */
export function takeBest(at: number, index: number, count: number): Square {
  const first = at + MOVE_LIST + index;
  const end = at + MOVE_LIST + count;
  let best = first;
  for (let item = first + 1; item < end; item++) if (stack[item] > stack[best]) best = item;
  const taken = stack[best];
  stack[best] = stack[first];
  stack[first] = taken;
  return taken & 63;
}

/** Swaps `square`, which must be in the list, to its front. */
export function putFirst(at: number, square: Square): void {
  let index = 0;
  while (moveAt(at, index) !== square) index++;
  stack[at + MOVE_LIST + index] = stack[at + MOVE_LIST];
  stack[at + MOVE_LIST] = square;
}
