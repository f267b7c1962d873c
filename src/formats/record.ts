import type { GameRecord, Heading } from '../game/record.ts';
import type { Position, Side } from '../rules/position.ts';
import { squareName, type Square } from '../rules/square.ts';

export type Details = Pick<GameRecord, 'black' | 'white' | 'date' | 'given'>;

/** A square, or the text that stands where one should be. */
export type WrittenMove = Square | string;

export const writtenName = (move: WrittenMove): string => (typeof move === 'string' ? move : squareName(move));

export const PASS = 'pass';
/** Stands for a move that the record skips. */
export const MISSING = '?';
/** Twice any game, so that only junk is cut. */
export const MAX_WRITTEN_MOVES = 128;

/** The times in a PGN comment, in milliseconds, and the rest of its text. */
export interface Timed {
  readonly spent?: number;
  readonly left?: number;
  readonly rest: string;
}

/** A move, or what PGN has between moves. Dashes may be a pass or only a separator, so they are not checked. */
export type Step =
  | WrittenMove
  | { readonly kind: 'open' }
  | { readonly kind: 'close' }
  | { readonly kind: 'dashes' }
  | { readonly kind: 'comment'; readonly text: string; readonly timed?: Timed }
  | { readonly kind: 'mark' | 'note' | 'order'; readonly text: string };

/** The main line or a variation as it is written, legal or not. It is plain data. */
export interface WrittenLine {
  /** The index of an earlier line, and how many of that line's own moves come before this one's. */
  readonly parent: number;
  readonly from: number;
  readonly moves: readonly WrittenMove[];
  /** Each with the number of the line's own moves before it. */
  readonly comments: readonly (readonly [number, string])[];
  /** Its place among the side lines, if the record states one. */
  readonly rank?: number;
}

/** Squares in free text that may or may not be moves of the game. */
export interface Doubt {
  /** The index in the draft's moves where they are, or would go. */
  readonly at: number;
  readonly moves: readonly WrittenMove[];
  /** The words around them. */
  readonly quote: string;
  readonly isRead: boolean;
}

/** A game as it is written, legal or not, for the player to check or correct. */
export interface GameDraft extends Heading {
  readonly start: Position;
  readonly moves: readonly WrittenMove[];
  readonly doubts: readonly Doubt[];
  /** The main line as it was read, then its variations. They need no change when `moves` does. */
  readonly annotations?: readonly WrittenLine[];
  /** The record does not say who moves first, so the start's side means nothing. */
  readonly lacksTurn?: boolean;
}

/** `number` counts placements from 1; a pass has no number of its own. */
export type Problem =
  | { kind: 'illegal-move' | 'move-after-end'; number: number; square: Square }
  | { kind: 'out-of-turn'; number: number; square: Square; side: Side }
  | { kind: 'illegal-pass'; number: number; side: Side }
  | { kind: 'unreadable-move'; number: number; text: string }
  | { kind: 'board-size'; columns: number; rows: number }
  | { kind: 'variant'; name: string }
  | { kind: 'unflipped-disc' | 'edited-board' | 'unclosed-bracket' | 'damaged-row'; number: number }
  | { kind: 'long-text' | 'many-variations' | 'too-large'; limit: number }
  // Of one game.
  | {
      kind: 'damaged-board' | 'damaged-link' | 'no-turn' | 'no-moves' | 'truncated' | 'unknown-layout' | 'invalid-json';
    }
  // Of an input that holds none.
  | { kind: 'game-number' | 'wthor-players' | 'wthor-tournaments' | 'not-text' | 'nothing-found' };

/**
 * `game` counts from 1. A problem with the input as a whole has none. There is a draft if the player can mend
 * the problem, or if the reader had doubts. A problem without a draft has the game's `details`, if it has any.
 */
export type Entry = ({ record: GameRecord } | { problem: Problem; game?: number; details?: Details }) & {
  draft?: GameDraft;
  /** Its rows were numbered from the bottom. */
  isTurnedOver?: boolean;
};

/** Where a game starts, if not as usual, and what is wrong with that. */
export interface Start {
  readonly position?: Position;
  readonly problem?: Problem;
}

/** A game that the text after it may carry on. */
export interface Begun extends Start {
  readonly moves?: readonly Step[];
  readonly lastNumber?: number;
  readonly details?: Heading;
}

/** What a format's reader takes out of a text. */
export type Part =
  | { kind: 'whole'; entry: Entry }
  | ({ kind: 'begun' } & Begun)
  | { kind: 'details'; details: Details }
  | { kind: 'remark'; text: string; steps?: readonly Step[] }
  /** It holds no moves. With a game number, only its site has them. */
  | { kind: 'address'; isGameNumber: boolean };

/** A reader's output. `undefined` marks a point where the caller may pause. */
export type Reading = Generator<Entry | undefined, void>;

export const MAX_INPUT_BYTES = 10 * 1024 * 1024;
