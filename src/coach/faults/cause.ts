import type { Turn } from '../../game/line.ts';
import type { Square } from '../../rules/square.ts';
import type { Comparison, LineName } from '../comparison.ts';
import type { Figure } from '../figure.ts';
import type { CauseKind } from '../topics.ts';

/** What goes wrong after the worse move. It can be told with no word of the better one. */
export type Harm =
  | 'corner-across'
  | 'corner-flipped'
  | 'corner-left'
  | 'corner-aimed'
  | 'beside-aimed'
  | 'c-square'
  | 'corner-beside'
  | 'x-square'
  | 'touches-corner'
  | 'corner-falls'
  | 'wedged'
  | 'five-attacked'
  | 'edge-lost'
  | 'discs-lost'
  | 'corner-discs'
  | 'must-pass'
  | 'cornered'
  | 'spare-moves'
  | 'new-moves'
  | 'wall-broken'
  | 'many-moves'
  | 'own-moves'
  | 'outer-flips'
  | 'wall-built'
  | 'exposed'
  | 'sticks-out'
  | 'in-the-open'
  | 'quiet-reply'
  | 'free-move'
  | 'corner-spent'
  | 'even-region'
  | 'closed-region'
  | 'count';

/** What the better move does that the worse one lets go. */
export type Chance =
  | 'corner'
  | 'corner-soon'
  | 'corner-forced'
  | 'corner-next'
  | 'corner-later'
  | 'safe-edge'
  | 'edge'
  | 'wedge'
  | 'five'
  | 'diagonal'
  | 'stoner-trap'
  | 'sacrifice'
  | 'pass'
  | 'takes-away'
  | 'take-first'
  | 'odd-region';

/** How the better move avoids a harm. */
export type Cure =
  | 'other-corner'
  | 'corner-closed'
  | 'corner-kept'
  | 'clear'
  | 'denies'
  | 'takes-square'
  | 'fewer-safe'
  | 'only-risky'
  | 'fewer-new'
  | 'fewer-moves'
  | 'more-moves'
  | 'safe-moves'
  | 'fewer-outer'
  | 'less-exposed'
  | 'tucked-in'
  | 'hole'
  | 'poisons'
  | 'saves'
  | 'corner-waits'
  | 'shared-first'
  | 'last-in-region'
  | 'count';

export type Marks = Partial<Omit<Figure, 'moves'>>;

/** One thing to say about a move, with the squares that it names and the marks that show it. */
export interface Point<Name extends string> {
  readonly name: Name;
  readonly corner?: Square;
  readonly square?: Square;
  /** The mover's discs at the end of the game. */
  readonly total?: number;
  /** The first side that has to pass before then. */
  readonly passer?: 'mover' | 'other';
  /** The move itself is on the board, and then the other side's `reply`, if there is one. */
  readonly reply?: Square;
  readonly figure?: Marks;
}

/** Why one move is worse than another. */
export type Cause = {
  readonly kind: CauseKind;
  /** How many moves must be played, counting the move itself, before the reason is on the board. */
  readonly horizon: number;
  /** A move of one line that bears the reason out, by its index. */
  readonly event?: { readonly line: LineName; readonly index: number };
} & (
  | { readonly harm: Point<Harm>; readonly better: Point<Cure> }
  | { readonly harm?: undefined; readonly missed?: Marks; readonly better: Point<Chance> }
);

export type Finder = (comparison: Comparison) => Cause | false | undefined;

/** The other side's answer to the first move of a line, unless it has to pass or the line stops. */
export const replyIn = ([first, second]: readonly Turn[]): Turn | undefined =>
  second?.side === first.side ? undefined : second;
