import { bitboardOf, lowestBit } from '../../rules/bitboard.ts';
import { countLastFlips, place } from '../../rules/flips.ts';
import { countAt, finalMarginAt, FRAME, MOVER, OPPONENT, pass, stack } from '../../rules/frames.ts';

import { neighboursOf, SQUARES, type Square } from '../../rules/square.ts';
import { meter } from './meter.ts';

// The solver's last plies, where nearly all its nodes are. Final margins are even and `bar` is odd, so each function
// answers one question: is the mover's margin above or below the bar? The value returned bounds the margin.
// The last move in a region is worth having, so squares in quadrants with an odd number of empties go first.

const UNPLAYED = -99;
const NEIGHBOURS = Int32Array.from(SQUARES.flatMap((square) => bitboardOf(neighboursOf(square))));
/** The bits of a square that tell its quadrant. */
const QUADRANT = 0b100100;

/** A square's bit in `parity`, which has a bit for each quadrant with an odd number of empty squares. */
export const quadrantBit = (square: Square): number => 1 << (((square >> 2) & 1) | ((square >> 4) & 2));

export function parityAt(at: number): number {
  let parity = 0;
  for (let half = 0; half < 2; half++) {
    for (let empty = ~(stack[at + MOVER + half] | stack[at + OPPONENT + half]); empty; empty &= empty - 1) {
      parity ^= quadrantBit((half << 5) | lowestBit(empty));
    }
  }
  return parity;
}

const touchesOpponent = (at: number, square: Square): boolean =>
  ((NEIGHBOURS[square << 1] & stack[at + OPPONENT]) | (NEIGHBOURS[(square << 1) | 1] & stack[at + OPPONENT + 1])) !== 0;

function solveOne(at: number, square: Square): number {
  meter.nodes++;
  const lead = 2 * countAt(at + MOVER) - 63;
  const ours = countLastFlips(at + MOVER, square);
  if (ours > 0) return lead + 2 * ours + 1;
  const theirs = countLastFlips(at + OPPONENT, square);
  if (theirs > 0) return lead - 2 * theirs - 1;
  return lead > 0 ? lead + 1 : lead - 1;
}

function solveTwo(at: number, bar: number, a: Square, b: Square, passed: boolean): number {
  meter.nodes++;
  let best = UNPLAYED;
  if (touchesOpponent(at, a) && place(at, a)) {
    best = 0 - solveOne(at + FRAME, b);
    if (best > bar) return best;
  }
  if (touchesOpponent(at, b) && place(at, b)) return Math.max(best, 0 - solveOne(at + FRAME, a));
  if (best !== UNPLAYED) return best;
  if (passed) return finalMarginAt(at);
  pass(at);
  return 0 - solveTwo(at + FRAME, 0 - bar, a, b, true);
}

/** `squares` holds three squares, six bits each. */
function solveThree(at: number, bar: number, squares: number, passed: boolean): number {
  meter.nodes++;
  let a = squares & 63;
  let b = (squares >> 6) & 63;
  let c = squares >> 12;
  if (((a ^ b) & QUADRANT) === 0) {
    a = c;
    c = squares & 63;
  } else if (((a ^ c) & QUADRANT) === 0) {
    a = b;
    b = squares & 63;
  }
  let best = UNPLAYED;
  for (let tries = 0; tries < 3; tries++) {
    const square = a;
    if (touchesOpponent(at, square) && place(at, square)) {
      const value = 0 - solveTwo(at + FRAME, 0 - bar, b, c, false);
      if (value > bar) return value;
      if (value > best) best = value;
    }
    a = b;
    b = c;
    c = square;
  }
  if (best !== UNPLAYED) return best;
  if (passed) return finalMarginAt(at);
  pass(at);
  return 0 - solveThree(at + FRAME, 0 - bar, squares, true);
}

/** `squares` holds four squares, six bits each, the first to try lowest. */
function solveFour(at: number, bar: number, squares: number, passed: boolean): number {
  meter.nodes++;
  let best = UNPLAYED;
  for (let tries = 0; tries < 4; tries++) {
    const square = squares & 63;
    squares >>= 6;
    if (touchesOpponent(at, square) && place(at, square)) {
      const value = 0 - solveThree(at + FRAME, 0 - bar, squares, false);
      if (value > bar) return value;
      if (value > best) best = value;
    }
    squares |= square << 18;
  }
  if (best !== UNPLAYED) return best;
  if (passed) return finalMarginAt(at);
  pass(at);
  return 0 - solveFour(at + FRAME, 0 - bar, squares, true);
}

/** Packs up to five empty squares, six bits each, those of odd quadrants lowest. */
function packEmpties(at: number, parity: number): number {
  let odd = 0;
  let oddBits = 0;
  let even = 0;
  for (let half = 0; half < 2; half++) {
    for (let empty = ~(stack[at + MOVER + half] | stack[at + OPPONENT + half]); empty; empty &= empty - 1) {
      const square = (half << 5) | lowestBit(empty);
      if (parity & quadrantBit(square)) {
        odd = (odd << 6) | square;
        oddBits += 6;
      } else even = (even << 6) | square;
    }
  }
  return (even << oddBits) | odd;
}

function solveFive(at: number, bar: number, parity: number, passed: boolean): number {
  meter.nodes++;
  const squares = packEmpties(at, parity);
  let best = UNPLAYED;
  for (let shift = 0; shift < 30; shift += 6) {
    const square = (squares >> shift) & 63;
    if (touchesOpponent(at, square) && place(at, square)) {
      const value = 0 - solveFour(at + FRAME, 0 - bar, packEmpties(at + FRAME, parity ^ quadrantBit(square)), false);
      if (value > bar) return value;
      if (value > best) best = value;
    }
  }
  if (best !== UNPLAYED) return best;
  if (passed) return finalMarginAt(at);
  pass(at);
  return 0 - solveFive(at + FRAME, 0 - bar, parity, true);
}

export function solveLastSquares(at: number, empties: number, bar: number, parity: number): number {
  if (empties === 5) return solveFive(at, bar, parity, false);
  const squares = packEmpties(at, parity);
  if (empties === 4) return solveFour(at, bar, squares, false);
  if (empties === 3) return solveThree(at, bar, squares, false);
  if (empties === 2) return solveTwo(at, bar, squares & 63, squares >> 6, false);
  return empties === 1 ? solveOne(at, squares) : finalMarginAt(at);
}
