import { DISC } from './frame.ts';

/** A search does not understate a lead of this many discs or more. */
const TRUE_FROM = 40;

/** The part of a value that leans: all of a small one, and less and less of a larger one. */
export const leaningPart = (score: number): number =>
  score * Math.max(0, 1 - (score * score) / (TRUE_FROM * TRUE_FROM));

/** Takes out of a midgame search's value a lean towards zero of so many percent. No two values change places. */
export function straighten(score: number, lean: number): number {
  const size = Math.round(Math.abs(score + (lean * leaningPart(score)) / 100) * DISC) / DISC;
  return score < 0 ? 0 - size : size;
}
