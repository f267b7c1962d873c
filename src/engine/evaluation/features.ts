import { lowestBit } from '../../rules/bitboard.ts';
import { emptiesAt, FRAME, MOVER, OPPONENT, pass, stack } from '../../rules/frames.ts';
import type { Square } from '../../rules/square.ts';
import { EMPTIES, FEATURE_WORDS, FEATURES } from '../frame.ts';
import { MAX_MOBILITY, MOVER_MOBILITY, OPPONENT_MOBILITY, PARITY, PLACEMENTS } from './patterns.ts';

// A feature is a placement's contents in base 3: 0 for the opponent, 1 for empty, 2 for the mover. Exchanging the
// sides is then a subtraction from the greatest value. Two features share a word and are updated together.

/** Each word when the mover owns every square. */
const ALL_MOVER = new Int32Array(FEATURE_WORDS);
/** Where each word's table starts. */
export const WORD_TABLES = new Int32Array(FEATURE_WORDS);
/** Sixteen entries a square: pairs of a frame field and the square's place value in it, up to UPDATES_END. */
const UPDATES = new Int32Array(64 * 16);
const UPDATES_END = Int32Array.from({ length: 64 }, (_, square) => square * 16);

PLACEMENTS.forEach(({ squares, offset }, feature) => {
  const word = feature >> 1;
  WORD_TABLES[word] = offset;
  squares.forEach((square, digit) => {
    const placeValue = (3 ** digit) << (16 * (feature & 1));
    ALL_MOVER[word] += 2 * placeValue;
    UPDATES[UPDATES_END[square]++] = FEATURES + word;
    UPDATES[UPDATES_END[square]++] = placeValue;
  });
});

/** Lowers the square's digit by `1 << shift` in every feature that covers it. */
function lowerDigits(at: number, square: Square, shift: number): void {
  for (let update = square << 4, end = UPDATES_END[square]; update < end; update += 2) {
    stack[at + UPDATES[update]] -= UPDATES[update + 1] << shift;
  }
}

/** Computes a frame's features from its board. */
export function extractFeatures(at: number): void {
  for (let word = 0; word < FEATURE_WORDS; word++) stack[at + FEATURES + word] = ALL_MOVER[word];
  for (let half = 0; half < 2; half++) {
    const opponent = stack[at + OPPONENT + half];
    for (let others = ~stack[at + MOVER + half]; others; others &= others - 1) {
      const bit = lowestBit(others);
      lowerDigits(at, (half << 5) | bit, (opponent >>> bit) & 1);
    }
  }
  stack[at + EMPTIES] = emptiesAt(at);
}

function exchangeSides(at: number): void {
  for (let word = 0; word < FEATURE_WORDS; word++) {
    stack[at + (FRAME + FEATURES) + word] = ALL_MOVER[word] - stack[at + FEATURES + word];
  }
}

/** After `place(at, square)`: derives the next frame's features from this frame's. */
export function advanceFeatures(at: number, square: Square): void {
  const next = at + FRAME;
  exchangeSides(at);
  lowerDigits(next, square, 0);
  for (let half = 0; half < 2; half++) {
    for (let flips = stack[at + OPPONENT + half] ^ stack[next + MOVER + half]; flips; flips &= flips - 1) {
      lowerDigits(next, (half << 5) | lowestBit(flips), 1);
    }
  }
  stack[next + EMPTIES] = stack[at + EMPTIES] - 1;
}

export function passWithFeatures(at: number): void {
  pass(at);
  exchangeSides(at);
  stack[at + FRAME + EMPTIES] = stack[at + EMPTIES];
}

export const moverMobilityEntry = (moves: number): number => MOVER_MOBILITY + Math.min(moves, MAX_MOBILITY);
export const opponentMobilityEntry = (moves: number): number => OPPONENT_MOBILITY + Math.min(moves, MAX_MOBILITY);
export const parityEntry = (empties: number): number => PARITY + (empties & 1);
