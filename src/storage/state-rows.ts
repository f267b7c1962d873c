import { NO_PROGRESS, type Progress } from '../learning/progress.ts';
import { isObject, isProgress } from './checks.ts';
import { GAME_SLOTS, makeStateRow, STATE_FORMAT, type QuarantineReason } from './schema.ts';
import { EMPTY_STATE, SLOT_READERS, type State } from './slots.ts';

/**
 * The state as the store `state` holds it. The optional sets of progress have a row of their own, because a tab of an
 * earlier release writes `progress` without the sets that it does not know.
 */
export interface StateRows extends State {
  readonly learning: Partial<Progress>;
}
export type StateKey = keyof StateRows;

export const EMPTY_ROWS: StateRows = { ...EMPTY_STATE, learning: {} };
export const STATE_KEYS = Object.keys(EMPTY_ROWS) as StateKey[];

export function toRows(state: State): StateRows {
  const { lessons, puzzles, days, seen, ...learning } = state.progress;
  return { ...state, progress: { lessons, puzzles, days, seen }, learning };
}

/** A game that an earlier release would misread is in format 2, so that a tab of it does not play on. */
export function rowAt(key: StateKey, rows: StateRows): object {
  const slot = GAME_SLOTS.find((name) => name === key);
  const game = slot && rows[slot];
  return makeStateRow(rows[key], game && (game.forfeit || game.timeControl || game.level === 'custom') ? 2 : 1);
}

const READERS: { readonly [Key in StateKey]: (value: unknown) => StateRows[Key] | undefined } = {
  ...SLOT_READERS,
  learning: (value) => (isObject(value) && isProgress({ ...NO_PROGRESS, ...value }) ? value : undefined),
};

export function readStateRow<Key extends StateKey>(
  key: Key,
  row: unknown,
): { value: NonNullable<StateRows[Key]> } | { unreadable: QuarantineReason } {
  if (!isObject(row)) return { unreadable: 'damaged' };
  if (typeof row.format === 'number' && row.format > STATE_FORMAT) return { unreadable: 'newer' };
  const value = row.format === 1 || row.format === 2 ? READERS[key](row.value) : undefined;
  return value && typeof row.revision === 'string' ? { value } : { unreadable: 'damaged' };
}
