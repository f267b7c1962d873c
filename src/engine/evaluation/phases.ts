/** Weights are learned at these numbers of empty squares, and blended between them. */
export const ANCHORS: readonly number[] = [8, 16, 24, 32, 42, 54];

/** The engine holds one blended table for each run of this many moves. */
const PHASE_LENGTH = 3;
const LAST_ANCHOR = ANCHORS[ANCHORS.length - 1];

export const phaseOf = (empties: number): number => Math.floor(Math.min(empties, LAST_ANCHOR) / PHASE_LENGTH);
export const PHASE_COUNT = phaseOf(LAST_ANCHOR) + 1;

export interface Blend {
  readonly anchor: number;
  /** The share of the next anchor, from 0 to 1. */
  readonly towardsNext: number;
}

export const BLENDS: readonly Blend[] = Array.from({ length: PHASE_COUNT }, (_, phase) => {
  const middle = Math.min(Math.max(phase * PHASE_LENGTH + (PHASE_LENGTH - 1) / 2, ANCHORS[0]), LAST_ANCHOR);
  const anchor = ANCHORS.findIndex((_, index) => middle <= ANCHORS[index + 1]);
  return { anchor, towardsNext: (middle - ANCHORS[anchor]) / (ANCHORS[anchor + 1] - ANCHORS[anchor]) };
});
