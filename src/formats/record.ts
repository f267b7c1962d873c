import type { Line } from '../game/line.ts';
import type { Side } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';

/** A lone position is a record with no moves. */
export interface GameRecord extends Line {
  readonly black?: string;
  readonly white?: string;
  /** As the record spells it. */
  readonly date?: string;
}

/** `number` counts placements from 1; a pass has no number of its own. */
export type Problem =
  | { kind: 'illegal-move'; number: number; square: Square }
  | { kind: 'move-after-end'; number: number; square: Square }
  | { kind: 'out-of-turn'; number: number; square: Square; side: Side }
  | { kind: 'illegal-pass'; number: number; side: Side }
  | { kind: 'unreadable-move'; number: number; text: string }
  | { kind: 'board-size'; columns: number; rows: number }
  | { kind: 'variant'; name: string }
  | { kind: 'damaged-board' }
  | { kind: 'edited-board'; number: number }
  | { kind: 'damaged-link' }
  | { kind: 'truncated' }
  | { kind: 'too-large'; limit: number }
  | { kind: 'not-text' }
  | { kind: 'no-moves' }
  | { kind: 'nothing-found' };

/** `game` counts from 1. A problem with the input as a whole has none. */
export type Entry = { record: GameRecord } | { problem: Problem; game?: number };

/** A reader's output. `undefined` marks a point where the caller may pause. */
export type Reading = Generator<Entry | undefined, void>;

export type Details = Pick<GameRecord, 'black' | 'white' | 'date'>;

export const MAX_INPUT_BYTES = 10 * 1024 * 1024;
