import type { Square } from '../rules/square.ts';

/** How a good move stands beside the others. */
export interface Contrast {
  /** A search proves `only-win`. `hard` depends on the player's strength, and is worked out from the options. */
  readonly praise?: 'only-win' | 'hard';
}

/** An option's chances are kept for every tenth strength, from 0 to 100. */
export const STRENGTH_STEP = 10;

/** A move that is close enough to the best to be a good one. It holds nothing that depends on who is reviewed. */
export interface Option {
  readonly square: Square;
  /** How far it is behind the best move, in discs of margin. */
  readonly loss: number;
  /** How many in a thousand would play it, at each `STRENGTH_STEP`. */
  readonly chances: readonly number[];
  /** The move, then how best play goes on. Only set if it may be shown in the best move's place. */
  readonly line?: readonly Square[];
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
  /** The best move and those near it, if there was a choice. Only the review of a whole game looks for them. */
  readonly options?: readonly Option[];
}
