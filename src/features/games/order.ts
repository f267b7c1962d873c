import type { KeptGame } from '../../game/game.ts';
import { isFinished } from '../../game/outcome.ts';

function waits(row: KeptGame): boolean {
  try {
    if (row.entry && row.entry.kind !== 'link') return false;
    return !isFinished(row) || (row.entry !== undefined && row.entry.sent !== row.moves.length);
  } catch {
    return false;
  }
}

/** Finding out replays the game, and a selection asks about thousands at every tick. */
const known = new WeakMap<KeptGame, boolean>();

/** Whether it waits for a move or a link. The rows have not been checked yet, and a damaged one counts as finished. */
export function isWaiting(row: KeptGame): boolean {
  if (!known.has(row)) known.set(row, waits(row));
  return known.get(row)!;
}

/** Unfinished games first, and the newest first within each kind. */
export const inListOrder = (rows: readonly unknown[]): unknown[] =>
  (rows as KeptGame[])
    .map((row) => ({ row, isOpen: isWaiting(row), at: Number(row.at) || 0 }))
    .sort((a, b) => Number(b.isOpen) - Number(a.isOpen) || b.at - a.at)
    .map(({ row }) => row);
