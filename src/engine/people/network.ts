import { FIRST_ROWS, ONE, ROWS } from './inputs.ts';

// Two layers of rectified units turn a move's inputs into TERMS numbers, none of which depends on who is playing.
export const FIRST_UNITS = 64;
export const SECOND_UNITS = 32;
export const TERMS = 3;

// Where the weights lie. The first layer needs no biases, since every move has one of the stages' rows.
export const PATTERN_WEIGHTS = FIRST_ROWS.patterns * FIRST_UNITS;
export const SECOND_WEIGHTS = ROWS * FIRST_UNITS;
export const SECOND_BIASES = SECOND_WEIGHTS + FIRST_UNITS * SECOND_UNITS;
export const TERM_WEIGHTS = SECOND_BIASES + SECOND_UNITS;
export const WEIGHT_COUNT = TERM_WEIGHTS + TERMS * SECOND_UNITS;

// Where a move's results lie: the first layer, the second, and the terms.
export const SECOND_AT = FIRST_UNITS;
export const TERMS_AT = SECOND_AT + SECOND_UNITS;
export const RESULT_SIZE = TERMS_AT + TERMS;

export const rowStart = (input: number): number => (input >> 8) * FIRST_UNITS;
export const inputAmount = (input: number): number => ((input << 24) >> 24) / ONE;

/** Runs one move's inputs, `from` up to `to`, through the network. */
export function runNetwork(
  weights: Float32Array,
  inputs: Int32Array,
  from: number,
  to: number,
  result: Float64Array,
): void {
  // Eight sums at a time stay in registers, which more than doubles the speed.
  for (let unit = 0; unit < FIRST_UNITS; unit += 8) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0,
      e = 0,
      f = 0,
      g = 0,
      h = 0;
    for (let index = from; index < to; index++) {
      const at = rowStart(inputs[index]) | unit;
      const amount = inputAmount(inputs[index]);
      a += amount * weights[at];
      b += amount * weights[at | 1];
      c += amount * weights[at | 2];
      d += amount * weights[at | 3];
      e += amount * weights[at | 4];
      f += amount * weights[at | 5];
      g += amount * weights[at | 6];
      h += amount * weights[at | 7];
    }
    result[unit] = a;
    result[unit | 1] = b;
    result[unit | 2] = c;
    result[unit | 3] = d;
    result[unit | 4] = e;
    result[unit | 5] = f;
    result[unit | 6] = g;
    result[unit | 7] = h;
  }
  for (let unit = 0; unit < SECOND_UNITS; unit++) result[SECOND_AT + unit] = weights[SECOND_BIASES + unit];
  for (let first = 0; first < FIRST_UNITS; first++) {
    const level = result[first];
    if (level <= 0) continue;
    const at = SECOND_WEIGHTS + first * SECOND_UNITS;
    for (let unit = 0; unit < SECOND_UNITS; unit++) result[SECOND_AT + unit] += level * weights[at | unit];
  }
  for (let term = 0; term < TERMS; term++) {
    let sum = 0;
    for (let unit = 0; unit < SECOND_UNITS; unit++)
      sum += Math.max(0, result[SECOND_AT + unit]) * weights[TERM_WEIGHTS + term * SECOND_UNITS + unit];
    result[TERMS_AT + term] = sum;
  }
}

/** The ratings between which there were people enough to learn from. A rating counts in discs a game. */
const WEAKEST = -40;
const STRONGEST = 45;

/** What each of the network's terms counts for a player of this rating. */
export function termFactors(rating: number): number[] {
  const level = rating / 30;
  const known = Math.max(WEAKEST, Math.min(STRONGEST, rating)) / 30;
  // The square goes on as a straight line beyond the real players.
  return [1, level, (known * (2 * level - known)) / 2];
}

/** How much a move appeals to a player of this rating, from the move's `result`. */
export const scoreMove = (result: Float64Array, rating: number): number =>
  termFactors(rating).reduce((sum, factor, term) => sum + factor * result[TERMS_AT + term], 0);
