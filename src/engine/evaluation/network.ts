import { stack } from '../../rules/frames.ts';
import { DISC, EMPTIES } from '../frame.ts';
import { DISCS_OF, HALF_ROWS, halfRows, readHalfRows, STATES, VIEWS } from './half-rows.ts';
import { PHASE_COUNT, phaseOf } from './phases.ts';

// One layer of rectified units looks at each view of the board in turn, with the same weights, which makes it symmetric.
export const UNITS = 32;

// The weights come in rows, one weight to a unit. The first rows are for the half-rows' states, and the next for their
// discs alone: a rare state learns from all that have its discs, and its own weights stay near zero and compress well.
export const DISC_ROWS = HALF_ROWS * STATES;
const EMPTIES_ROWS = DISC_ROWS + HALF_ROWS * 3 ** 4;
const LEAD_ROWS = EMPTIES_ROWS + 65;
export const OUTPUT_ROWS = LEAD_ROWS + 32;
export const NETWORK_SIZE = (OUTPUT_ROWS + PHASE_COUNT) * UNITS;

export const discRow = (row: number): number => DISC_ROWS + ((row / STATES) | 0) * 3 ** 4 + DISCS_OF[row % STATES];
export const emptiesRow = (empties: number): number => EMPTIES_ROWS + empties;
/** For the patterns' estimate, in steps of four discs. */
export const leadRow = (estimate: number): number => LEAD_ROWS + (((estimate + 64 * DISC) / (4 * DISC)) | 0);
export const outputRow = (empties: number): number => OUTPUT_ROWS + phaseOf(empties);

/** A unit at 1 with an output weight of 1 adds one disc. Stored weights count in these parts of 1. */
export const INPUT_STEPS = 12;
export const OUTPUT_STEPS = 128;
export const MAX_CORRECTION = 12 * DISC;

// Four units share a word, so one addition serves them all. Each sum is a byte that starts at 128: its top bit then
// tells whether the unit is active. The trainer pushes sums away from a byte's limits. On a freak board one may still
// overflow, which only spoils that board's correction.
const WORDS = UNITS / 4;
const ROW_SHIFT = Math.log2(WORDS);
const TOP_BITS = 0x80808080 | 0;
const inputs = new Int32Array(OUTPUT_ROWS * WORDS);
const outputs = new Int8Array(PHASE_COUNT * UNITS);
const starts = new Int32Array(WORDS);
/** Each unit's sum over the views, in sixteen bits: a word's first and third units, then its second and fourth. */
const totals = new Int32Array(2 * WORDS);

export function installNetwork(weights: Int8Array): void {
  inputs.fill(0);
  for (let index = 0; index < OUTPUT_ROWS * UNITS; index++) inputs[index >> 2] += weights[index] << (8 * (index & 3));
  for (let row = 0; row < DISC_ROWS; row++) {
    for (let word = 0; word < WORDS; word++) inputs[row * WORDS + word] += inputs[discRow(row) * WORDS + word];
  }
  outputs.set(weights.subarray(OUTPUT_ROWS * UNITS));
}

function addView(first: number): void {
  const a = halfRows[first] << ROW_SHIFT;
  const b = halfRows[first | 1] << ROW_SHIFT;
  const c = halfRows[first | 2] << ROW_SHIFT;
  const d = halfRows[first | 3] << ROW_SHIFT;
  const e = halfRows[first | 4] << ROW_SHIFT;
  const f = halfRows[first | 5] << ROW_SHIFT;
  const g = halfRows[first | 6] << ROW_SHIFT;
  const h = halfRows[first | 7] << ROW_SHIFT;
  for (let word = 0; word < WORDS; word++) {
    const near = inputs[a | word] + inputs[b | word] + inputs[c | word] + inputs[d | word];
    const sums = (starts[word] + near + inputs[e | word] + inputs[f | word] + inputs[g | word] + inputs[h | word]) | 0;
    const tops = sums & TOP_BITS;
    const active = sums & (tops - (tops >>> 7));
    totals[word] += active & 0x00ff00ff;
    totals[word | WORDS] += (active >> 8) & 0x00ff00ff;
  }
}

/** What to add to the patterns' `estimate`, which must be the last one made, in DISC units. */
export function correction(at: number, estimate: number): number {
  const empties = stack[at + EMPTIES];
  const stage = emptiesRow(empties) * WORDS;
  const lead = leadRow(estimate) * WORDS;
  for (let word = 0; word < WORDS; word++) {
    starts[word] = TOP_BITS + inputs[stage | word] + inputs[lead | word];
    totals[word] = totals[word | WORDS] = 0;
  }
  readHalfRows(at);
  for (let view = 0; view < VIEWS; view++) addView(view * HALF_ROWS);
  let sum = 0;
  for (let word = 0, unit = phaseOf(empties) * UNITS; word < WORDS; word++, unit += 4) {
    const even = totals[word];
    const odd = totals[word | WORDS];
    sum += Math.imul(even & 0xffff, outputs[unit]) + Math.imul(odd & 0xffff, outputs[unit | 1]);
    sum += Math.imul(even >> 16, outputs[unit | 2]) + Math.imul(odd >> 16, outputs[unit | 3]);
  }
  return Math.max(-MAX_CORRECTION, Math.min(MAX_CORRECTION, (sum / ((INPUT_STEPS * OUTPUT_STEPS) / DISC)) | 0));
}
