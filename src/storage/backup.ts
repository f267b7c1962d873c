import { hasBegun, isFinished, isUnderWay, type Game } from '../game/game.ts';
import { startsWith } from '../game/line.ts';
import { withProgress } from '../game/progress.ts';
import { BACKED_UP, type BackedUp, type Backup } from './backup-file.ts';
import { ROW_CHECKS } from './checks.ts';
import { keepDisplaced } from './mirror.ts';
import type { GameSlot, Rows, Transaction } from './schema.ts';
import { SLOT_RULES } from './slots.ts';
import type { Store } from './store.ts';

export async function backUp(store: Store): Promise<Backup> {
  await store.mirror.sync();
  const tables = await Promise.all(BACKED_UP.map(async (table) => [table, await store.all(table)]));
  return { ...store.state, ...Object.fromEntries(tables) };
}

/** Whether a row from a backup should replace the stored row with its id. */
function supersedes(row: Rows[BackedUp], stored: Rows[BackedUp]): boolean {
  if ('moves' in row && 'moves' in stored && isFinished(row) !== isFinished(stored)) return isFinished(row);
  return 'at' in row && 'at' in stored ? row.at > stored.at : 'solved' in row && row.solved;
}

/** Returns how many rows were new. */
async function mergeRows(transaction: Transaction, table: BackedUp, rows: readonly Rows[BackedUp][]): Promise<number> {
  const store = transaction.objectStore(table);
  const stored = new Map((await store.getAll()).map((row) => [(row as { id: string }).id, row]));
  const sizeBefore = stored.size;
  const news = rows.filter((row) => {
    const known = stored.get(row.id);
    return !(ROW_CHECKS[table](known) && !supersedes(row, known)) && stored.set(row.id, row);
  });
  await Promise.all(news.map((row) => store.put(row)));
  return stored.size - sizeBefore;
}

/** A game under way on this device keeps its place, unless the backup has the same game further on. */
function gameToKeep(current: Game | undefined, restored: Game): Game {
  if (!current) return restored;
  if (current.id !== restored.id) return isUnderWay(current) || !hasBegun(restored) ? current : restored;
  const goesFurther = restored.moves.length > current.moves.length && startsWith(restored.moves, current.moves);
  return goesFurther ? { ...restored, assisted: restored.assisted || current.assisted } : current;
}

export interface Restored {
  readonly games: number;
  readonly results: number;
  /** Whether the backup's game in progress went to My games, because another is under way here. */
  readonly displaced: boolean;
  /** Whether it is now the game on the board. */
  readonly resumed: boolean;
}

/** Merges a checked backup into the store. Rejects, having changed nothing, if the database cannot take it. */
export async function restore(store: Store, backup: Backup): Promise<Restored> {
  const { mirror } = store;
  await mirror.sync();
  const slots: { slot: GameSlot; restored: Game; kept: Game }[] = [];
  for (const slot of ['game', 'practice'] as const) {
    const restored = backup[slot];
    const ended = restored && (await store.get('games', restored.id));
    // Reopening a game that has ended here since would let its result be rewritten.
    if (restored && !(ended && isFinished(ended)))
      slots.push({ slot, restored, kept: gameToKeep(store.state[slot], restored) });
  }
  const resumed = slots.some(({ slot, kept }) => slot === 'game' && kept !== store.state.game && isUnderWay(kept));
  const added = await mirror.connection.write(async (transaction) => {
    const counts = { results: 0, games: 0, drills: 0, aside: 0 };
    for (const table of BACKED_UP) counts[table] = await mergeRows(transaction, table, backup[table]);
    for (const { kept, restored } of slots) await keepDisplaced(transaction, kept, [restored]);
    return counts;
  });
  for (const { slot, kept } of slots) mirror.state[slot] = kept;
  mirror.state.settings = SLOT_RULES.settings.merge(backup.settings, store.state.settings, undefined);
  mirror.state.progress = withProgress(store.state.progress, backup.progress);
  await mirror.sync();
  return {
    ...added,
    resumed,
    displaced: slots.some(({ kept, restored }) => kept.id !== restored.id && isUnderWay(restored)),
  };
}
