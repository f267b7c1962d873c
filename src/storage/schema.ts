import type { DBSchema, IDBPDatabase } from 'idb';
import type { Drill } from '../learning/drills.ts';
import type { KeptGame } from '../game/game.ts';
import type { Judgement } from '../game/judgement.ts';
import type { Result } from '../player/result.ts';

export const SCHEMA_VERSION = 2;
/** The latest shape of the values in `state`. A greater number comes from a newer release. */
export const STATE_FORMAT = 2;

export const GAME_SLOTS = ['game', 'practice'] as const;
export type GameSlot = (typeof GAME_SLOTS)[number];
export type SlotName = GameSlot | 'settings' | 'chosen' | 'progress' | 'session';

/** The first line of a game is kept under the game's id, and its other lines under `id~1`, `id~2` and so on. */
export const rowIdOf = (gameId: string, index: number): string => (index === 0 ? gameId : `${gameId}~${index}`);
export const gameIdOf = (rowId: string): string => rowId.slice(0, 1) + rowId.slice(1).split('~', 1)[0];

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join('');

/** Nothing compares revisions, but a row of this format that has none counts as damaged. */
export const makeStateRow = (value: unknown, format = 1): object => ({ format, revision: newId(), value });

export type QuarantineReason = 'damaged' | 'newer';

/** A row of `state` that could not be read, exactly as it was found. */
export interface QuarantinedRow {
  readonly id: string;
  readonly at: number;
  readonly slot: string;
  readonly reason: QuarantineReason;
  readonly found: unknown;
}

export interface ReviewRow {
  /** The game's `lineKey`. */
  readonly id: string;
  /** The engine that judged it. */
  readonly engine: string;
  /** Of the game's last moves; all of them once the review is complete. */
  readonly judgements: readonly Judgement[];
  /** Of the moves before those, from the first, with null where there is none yet. */
  readonly earlier?: readonly (Judgement | null)[];
}

/** The stores that hold many rows, each keyed by its `id`. */
export interface Rows {
  results: Result;
  games: KeptGame;
  drills: Drill;
  reviews: ReviewRow;
  aside: QuarantinedRow;
}
export type RowStore = keyof Rows;
export type StoreName = RowStore | 'state';

export interface Schema extends DBSchema {
  state: { key: string; value: unknown };
  results: { key: string; value: unknown; indexes: { level: string } };
  games: { key: string; value: unknown; indexes: { at: number } };
  drills: { key: string; value: unknown };
  reviews: { key: string; value: unknown };
  aside: { key: string; value: unknown };
}

export const STORES = ['state', 'results', 'games', 'drills', 'reviews', 'aside'] as const;

/** Each step stays as it was released; a change is a new step. */
export function upgrade(database: IDBPDatabase<Schema>, from: number): void {
  const byId = { keyPath: 'id' };
  if (from < 1) {
    database.createObjectStore('state');
    database.createObjectStore('results', byId).createIndex('level', 'level');
    database.createObjectStore('aside', byId);
  }
  if (from < 2) {
    database.createObjectStore('games', byId).createIndex('at', 'at');
    database.createObjectStore('drills', byId);
    database.createObjectStore('reviews', byId);
  }
}
