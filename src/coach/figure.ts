import type { Side } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';

/** What a square is to a reason. "The mover" is the side on turn before the figure's moves. */
export type Role =
  /** The move that is faulted, and the one that is recommended. Either may be on the board or still to be played. */
  | 'played'
  | 'better'
  /** The other side's answer, which is on the board. */
  | 'reply'
  /** An empty square that the other side gets, and one that the mover gets. */
  | 'threat'
  | 'prize'
  /** An empty square that the other side cannot play. */
  | 'denied'
  /** A disc that can never be flipped. */
  | 'safe'
  /** A disc that the move has flipped, and one that it would flip. */
  | 'flipped'
  | 'would-flip'
  /** Over the moves still to come, a disc that the mover wins, and one that the mover loses. */
  | 'won'
  | 'lost'
  /** Any other disc or square that the words speak of. */
  | 'concerned';

/** Squares that a sentence counts, numbered in this order. */
export type Count = { readonly squares: readonly Square[] } & (
  | { readonly of: 'moves'; readonly side: Side }
  | { readonly of: 'discs' | 'squares' }
  /** Moves still to come, in their order of play from the board that is shown. */
  | { readonly of: 'order' }
);

/** The marks that show a reason on a still board, as facts with no words. */
export interface Figure {
  /** These are played before the board is drawn. */
  readonly moves: readonly Square[];
  readonly roles: Readonly<Partial<Record<Role, readonly Square[]>>>;
  /** Each runs from a disc of `side`, across the discs that it traps, to the square that it can take. */
  readonly arrows?: readonly { readonly from: Square; readonly to: Square; readonly side: Side }[];
  readonly count?: Count;
}
