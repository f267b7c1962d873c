import type { Game } from '../../game/game.ts';
import type { Progress } from '../../learning/progress.ts';
import type { Side } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import type { RetryIntent, Trouble } from '../../screen/mode.ts';
import type { Adviser, Help } from './advice/adviser.ts';
import type { EndingFacts } from './ending/ending.ts';
import type { Dealer, NewGameIntent } from './new-game/dealer.ts';

/** A tap that placed no disc. */
export interface Tap {
  readonly kind: 'preview' | 'illegal';
  readonly square: Square;
}

export type PlayIntent =
  | RetryIntent
  | NewGameIntent
  | { type: 'undo' | 'redo' | 'replay' | 'hint' | 'show-line' | 'keep-move' }
  | { type: 'choose-game' | 'ask-resign'; isOpen: boolean }
  | { type: 'resign'; loser: Side };

export interface PlayFacts extends Pick<Adviser, 'line' | 'wasPastWarning'>, Pick<Dealer, 'isChoosing' | 'results'> {
  readonly game: Game;
  /** Something shown about the current position, until the position changes. */
  readonly overlay?: Help | Tap;
  /** How often the player has asked to see the latest move again. */
  readonly replays: number;
  readonly trouble?: Trouble;
  /** Whether the player has yet to make a move or take a lesson. */
  readonly isNewHere: boolean;
  /** What becomes of the game if another is started, if it is under way. */
  readonly leaving?: 'kept' | 'unsaved' | 'after-end';
  /** The milliseconds that each side has left, in a game with a clock. */
  readonly clocks?: Readonly<Record<Side, number>>;
  /** Whether the player is being asked to confirm a resignation. */
  readonly isResigning: boolean;
  readonly ending?: EndingFacts;
  readonly progress: Progress;
  readonly today: number;
}
