import { countAt, OPPONENT } from '../../rules/frames.ts';
import { findStable } from '../../rules/stable.ts';
import { NO_BOUND } from '../frame.ts';

/** For each empty square but one, about this many of a side's discs are not stable. If the rest are too few, looking is waste. */
const UNSTABLE_PER_EMPTY = 2;

/**
 * The opponent's stable discs cap the mover's margin. Returns that cap if it is below the threshold.
 * It overwrites FOUND.
 */
export function stabilityCut(at: number, empties: number, threshold: number): number {
  if (64 - 2 * (countAt(at + OPPONENT) - UNSTABLE_PER_EMPTY * (empties - 1)) > threshold) return NO_BOUND;
  const cap = 64 - 2 * findStable(at, OPPONENT);
  return cap < threshold ? cap : NO_BOUND;
}
