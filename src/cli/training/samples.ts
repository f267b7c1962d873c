import { evaluate } from '../../engine/evaluation/evaluate.ts';
import { extractFeatures } from '../../engine/evaluation/features.ts';
import { DISC } from '../../engine/frame.ts';
import { MOVER, ROOT, stack } from '../../rules/frames.ts';
import { opposite, type Position } from '../../rules/position.ts';
import type { Random } from '../../rules/random.ts';

/** A sample is the mover's discs, the opponent's, and the mover's expected margin in DISC units. */
export const SAMPLE_WORDS = 5;
const LABEL = 4;

export const makeSample = (position: Position, margin: number): number[] => [
  ...position[position.turn],
  ...position[opposite(position.turn)],
  Math.round(margin * DISC),
];

/** Puts a sample's board and its features in a frame, and returns its margin in discs. */
export function loadSample(at: number, samples: Int32Array, index: number): number {
  const first = index * SAMPLE_WORDS;
  for (let word = 0; word < LABEL; word++) stack[at + MOVER + word] = samples[first + word];
  extractFeatures(at);
  return samples[first + LABEL] / DISC;
}

/** The installed weights' root mean square error, in discs. */
export function errorOn(samples: Int32Array): number {
  const count = samples.length / SAMPLE_WORDS;
  let sum = 0;
  for (let index = 0; index < count; index++) {
    const label = loadSample(ROOT, samples, index);
    sum += (label - evaluate(ROOT) / DISC) ** 2;
  }
  return Math.sqrt(sum / count);
}

/** The samples' indexes, shuffled. */
export function randomOrder(samples: Int32Array, random: Random): Int32Array {
  const order = new Int32Array(samples.length / SAMPLE_WORDS);
  for (let index = 0; index < order.length; index++) {
    const other = Math.floor(random() * (index + 1));
    order[index] = order[other];
    order[other] = index;
  }
  return order;
}
