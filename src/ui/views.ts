import type { Phrase } from '../i18n/phrase.ts';
import type { Cell, Side } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import type { Turn } from '../rules/turn.ts';
import type { Face } from './face.ts';
import type { IconName } from './icons.ts';

// What the shared elements are given to draw.

/** What a player asks for. Each feature has a union of its own. */
export interface AnyIntent {
  readonly type: string;
}

export interface Action<Intent extends AnyIntent = AnyIntent> {
  readonly label: string;
  readonly intent: Intent;
  readonly icon?: IconName;
  readonly primary?: boolean;
  /** In a row of actions, it shows its icon alone. */
  readonly isSmall?: boolean;
  readonly disabled?: boolean;
  /** Set for a button that switches something on and off. */
  readonly pressed?: boolean;
  /** Set where the same words do different things, so that a double tap does only the first. */
  readonly meaning?: string;
  /** Asked first, for something that cannot be taken back. */
  readonly question?: { readonly title: string; readonly text: string; readonly yes: string };
}

export type Tone = 'good' | 'doubtful' | 'bad';

/** What a banner says: a short lead in bold, and perhaps more. Both are whole sentences. */
export interface Message {
  readonly lead: Phrase;
  readonly rest?: Phrase;
  /** Set for the verdict on an answer. */
  readonly tone?: 'right' | 'wrong';
  /** A grade before the lead, and its figure after it. */
  readonly tag?: { readonly label: string; readonly tone: Tone; readonly figure?: string; readonly spoken: string };
  /** Follows the words, as a link. */
  readonly link?: Action;
}

/** Kinds differ in shape as well as colour. */
export type Mark = { readonly square: Square; readonly spoken: string } & (
  | { kind: 'ring'; tone?: Tone }
  /** `flipped` is the quiet trace that the last move leaves on each disc that it turned. */
  | { kind: 'danger' | 'safe' | 'flipped' }
  /** The dot of the last move, for the earlier moves of a side that has moved several times running. */
  | { kind: 'last' }
  /** One of several things that a sentence counts: a disc, or an empty square where `side` could move. */
  | { kind: 'count'; text: string; side?: Side }
  /** A disc that may be placed; the same on a square to tap; and a disc that would turn to that side. */
  | { kind: 'ghost' | 'target' | 'flip'; side: Side }
  | { kind: 'badge'; text: string; tone: Tone }
  /** A move's place in a line. `side` is who made the move, whatever colour its disc has now. */
  | { kind: 'number'; text: string; side: Side }
  | { kind: 'value'; text: string; best: boolean; exact: boolean }
);

/** Runs from the middle of one square to the middle of another. */
export interface Arrow {
  readonly from: Square;
  readonly to: Square;
  readonly tone: Tone;
  readonly spoken: string;
}

export interface BoardView {
  readonly cells: readonly Cell[];
  /** The squares that can be played now. */
  readonly legal: readonly Square[];
  /** The side that would play them. With it, holding a square shows its flips. */
  readonly turn?: Side;
  readonly last?: Square;
  readonly marks?: readonly Mark[];
  readonly arrows?: readonly Arrow[];
  /** The square whose name the player has just tapped. */
  readonly pointed?: Square;
  /** Set while the board shows something other than the game. It says so in these words. */
  readonly preview?: string;
  /** The discs take their places at once, with no turning. */
  readonly still?: boolean;
  /** The moves that led here. The board plays them again each time that `asked` grows. */
  readonly replay?: { readonly turns: readonly Turn[]; readonly asked: number };
  /** These override the player's settings. */
  readonly dots?: boolean;
  readonly coordinates?: boolean;
  /** The squares in the order in which they are drawn, for a board that is turned or mirrored. */
  readonly order?: readonly Square[];
  /** Every square can be changed, and none is a move. */
  readonly editable?: boolean;
}

export interface SeatView {
  readonly side: Side;
  readonly name: string;
  readonly detail: string;
  readonly discs: number;
  readonly active: boolean;
  /** The milliseconds on the player's clock, which takes the place of the detail. */
  readonly timeLeft?: number;
  /** Set for Ben. */
  readonly face?: Face;
  /** What a tap on the player does. */
  readonly action?: Action;
}

/** How far along a series of tasks is. */
export interface StepsView {
  readonly states: readonly ('done' | 'current' | 'skipped' | 'open')[];
  readonly spoken: string;
}

export interface BoardScreenView<Intent extends AnyIntent = AnyIntent> {
  readonly steps?: StepsView;
  readonly board: BoardView;
  readonly message: Message;
  readonly seats?: readonly SeatView[];
  /** Small buttons in the banner. */
  readonly offers?: readonly Action<Intent>[];
  /** A button at the banner's side, which stays put whatever the banner says. */
  readonly aside?: Action<Intent>;
  /** One control under the board that switches between its views. The one on show is `pressed`. */
  readonly tabs?: readonly Action<Intent>[];
  readonly actions: readonly Action<Intent>[];
}
