import { pairCount } from './bitboard.ts';
import { FOUND, MOVER, OPPONENT, stack } from './frames.ts';

/** Columns B to G. Only there can a disc be outflanked sideways, and the mask stops shifts wrapping round. */
const INNER = 0x7e7e7e7e;

/** The squares that end a run of `inner` discs, which starts beside a `mover` disc in the same row. */
function alongRows(mover: number, inner: number): number {
  // Leftwards, runs grow by one, one, two and two squares.
  const pairs = inner & (inner >>> 1);
  let run = inner & (mover >>> 1);
  run |= inner & (run >>> 1);
  run |= pairs & (run >>> 2);
  run |= pairs & (run >>> 2);
  // Rightwards, an addition carries through a whole run at once.
  return (run >>> 1) | ((inner + (inner & (mover << 1))) & ~inner);
}

/**
 * Writes the legal moves of the side at `own` against the side at `other` to `found`, and returns their number.
 * A half has four rows, so a run takes three steps in the half where it starts, crosses, and takes three more.
 * The directions are written out because a helper could not return two halves.
 */
function generate(own: number, other: number, found: number): number {
  const ownLow = stack[own];
  const ownHigh = stack[own | 1];
  const otherLow = stack[other];
  const otherHigh = stack[other | 1];
  const innerLow = otherLow & INNER;
  const innerHigh = otherHigh & INNER;
  let low = alongRows(ownLow, innerLow);
  let high = alongRows(ownHigh, innerHigh);
  let near: number;
  let far: number;

  // Down
  near = otherLow & (ownLow << 8);
  near |= otherLow & (near << 8);
  near |= otherLow & (near << 8);
  far = otherHigh & ((ownHigh << 8) | ((ownLow | near) >>> 24));
  far |= otherHigh & (far << 8);
  far |= otherHigh & (far << 8);
  low |= near << 8;
  high |= (far << 8) | (near >>> 24);

  // Up
  near = otherHigh & (ownHigh >>> 8);
  near |= otherHigh & (near >>> 8);
  near |= otherHigh & (near >>> 8);
  far = otherLow & ((ownLow >>> 8) | ((ownHigh | near) << 24));
  far |= otherLow & (far >>> 8);
  far |= otherLow & (far >>> 8);
  high |= near >>> 8;
  low |= (far >>> 8) | (near << 24);

  // Down and right
  near = innerLow & (ownLow << 9);
  near |= innerLow & (near << 9);
  near |= innerLow & (near << 9);
  far = innerHigh & ((ownHigh << 9) | ((ownLow | near) >>> 23));
  far |= innerHigh & (far << 9);
  far |= innerHigh & (far << 9);
  low |= near << 9;
  high |= (far << 9) | (near >>> 23);

  // Up and left
  near = innerHigh & (ownHigh >>> 9);
  near |= innerHigh & (near >>> 9);
  near |= innerHigh & (near >>> 9);
  far = innerLow & ((ownLow >>> 9) | ((ownHigh | near) << 23));
  far |= innerLow & (far >>> 9);
  far |= innerLow & (far >>> 9);
  high |= near >>> 9;
  low |= (far >>> 9) | (near << 23);

  // Down and left
  near = innerLow & (ownLow << 7);
  near |= innerLow & (near << 7);
  near |= innerLow & (near << 7);
  far = innerHigh & ((ownHigh << 7) | ((ownLow | near) >>> 25));
  far |= innerHigh & (far << 7);
  far |= innerHigh & (far << 7);
  low |= near << 7;
  high |= (far << 7) | (near >>> 25);

  // Up and right
  near = innerHigh & (ownHigh >>> 7);
  near |= innerHigh & (near >>> 7);
  near |= innerHigh & (near >>> 7);
  far = innerLow & ((ownLow >>> 7) | ((ownHigh | near) << 25));
  far |= innerLow & (far >>> 7);
  far |= innerLow & (far >>> 7);
  high |= near >>> 7;
  low |= (far >>> 7) | (near << 25);

  low &= ~(ownLow | otherLow);
  high &= ~(ownHigh | otherHigh);
  stack[found] = low;
  stack[found | 1] = high;
  return pairCount(low, high);
}

/** Writes the mover's legal moves to the frame's FOUND field, and returns their number. */
export const findMoves = (at: number): number => generate(at | MOVER, at | OPPONENT, at | FOUND);

/** The same for the opponent, as if it were their turn. */
export const findOpponentMoves = (at: number): number => generate(at | OPPONENT, at | MOVER, at | FOUND);
