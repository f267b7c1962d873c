// Measured with `reversi match`, by the method in docs/levels.md.

/** Ben's score against a copy of himself that ignores the tip, the most valuable first. */
export const TIP_SCORES = [
  ['mobility', 0.89],
  ['neighbours', 0.61],
  ['corners', 0.58],
  ['edges', 0.5],
] as const;

export const BLACKS_SCORE = 0.5;
