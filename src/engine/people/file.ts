import { PATTERN_WEIGHTS, SECOND_WEIGHTS, WEIGHT_COUNT } from './network.ts';

// The file: the four bytes "RVP1", and then a byte for each weight. The digit changes with the inputs or the network.
const SIGNATURE = [0x52, 0x56, 0x50, 0x31];

/** A stored weight counts in these parts of 1. The patterns have nearly all the weights, and need the least precision. */
const stepsAt = (index: number): number => (index >= PATTERN_WEIGHTS && index < SECOND_WEIGHTS ? 32 : 64);

export function makePeopleFile(weights: Float32Array): Uint8Array {
  const steps = weights.map((weight, index) => Math.max(-127, Math.min(127, Math.round(weight * stepsAt(index)))));
  return Uint8Array.from([...SIGNATURE, ...steps]);
}

export function parsePeopleFile(bytes: Uint8Array): Float32Array {
  if (bytes.length !== SIGNATURE.length + WEIGHT_COUNT || SIGNATURE.some((byte, index) => bytes[index] !== byte))
    throw new Error('This is not a model of people');
  return new Float32Array(new Int8Array(bytes.subarray(SIGNATURE.length))).map((step, index) => step / stepsAt(index));
}
