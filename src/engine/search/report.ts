import type { Judgement } from '../../game/judgement.ts';
import type { Square } from '../../rules/square.ts';

export interface ScoredMove {
  readonly square: Square;
  /** The mover's final margin in discs: expected, or certain if the report is exact. */
  readonly score: number;
  /** For a hint: the move, then how best play goes on. */
  readonly line?: readonly Square[];
}

export interface Report {
  /** The best move, then the others that the plan asked about, best first. */
  readonly moves: readonly ScoredMove[];
  /** How best play goes on, from the best move, as far as the search can tell. */
  readonly line: readonly Square[];
  readonly depth: number;
  /** How many of the plan's searches came before this one. Several may have the same depth. */
  readonly stage: number;
  readonly exact: boolean;
  /** Set if the values come from the opening book, and not from a search. */
  readonly isBook?: boolean;
  readonly nodes: number;
}

/** What a review found about a played move. */
export interface Finding extends Judgement {
  readonly follows: readonly Square[];
}
