import type { Square } from '../rules/square.ts';

/** How a good move stands beside the others. */
export interface Contrast {
  readonly praise?: 'only-win' | 'hard';
}

/** What one search found about a played move. Scores are the mover's final margin in discs. */
export interface Judgement {
  readonly bestScore: number;
  readonly playedScore: number;
  /** The best move, then how best play goes on. It starts with the played move if none is better. */
  readonly line: readonly Square[];
  /** The played move, then how best play goes on. The first release did not keep it. */
  readonly follows?: readonly Square[];
  readonly exact: boolean;
  /** Set if the position is in the opening book. */
  readonly isBook?: true;
  /** Set if the played move is the best, or nearly. */
  readonly contrast?: Contrast;
}
