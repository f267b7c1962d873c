import { dequal } from 'dequal/lite';
import type { KeptGame } from '../game/game.ts';
import { lineKey } from '../game/line.ts';
import type { Change } from './changes.ts';
import { ROW_CHECKS } from './checks.ts';
import type { Transaction } from './database.ts';
import { contains } from './merge.ts';
import { RecordIndex } from './record-index.ts';
import { gameIdOf } from './schema.ts';
import type { StateSync } from './state-sync.ts';

/** A played game takes its earlier states with it. One that another tab has played on meanwhile stays. */
function rowIdsOf(game: KeptGame, index: RecordIndex): string[] {
  if (game.entry) return [game.id];
  const goes = (row: KeptGame): boolean => dequal(row, game) || (ROW_CHECKS.games(row) && contains(game, row));
  return index
    .copiesOf(game.id)
    .filter(goes)
    .map(({ id }) => id);
}

async function reviewKeysOf(games: readonly KeptGame[], { count, getAll }: Transaction): Promise<string[]> {
  const keys = new Set(games.map(lineKey));
  if ((await count('reviews')) >= keys.size) return [...keys];
  return ((await getAll('reviews')) as { id: string }[]).map(({ id }) => id).filter((id) => keys.has(id));
}

/** The rows are read in one request, since a request for each of thousands takes many seconds. */
async function deleteRows(games: readonly KeptGame[], transaction: Transaction): Promise<void> {
  const { getAll, write } = transaction;
  const index = new RecordIndex(await getAll('games', games.length === 1 ? gameIdOf(games[0].id) : undefined));
  const reviews = await reviewKeysOf(games, transaction);
  await Promise.all([
    ...games.flatMap((game) => rowIdsOf(game, index)).map((key) => write({ store: 'games', key })),
    ...reviews.map((key) => write({ store: 'reviews', key })),
  ]);
}

/** Deletes games from My games, with their reviews, all or none. Resolves to whether they are gone from the database. */
export function deleteGames(sync: StateSync, games: readonly KeptGame[]): Promise<boolean> {
  return sync.delete(
    (transaction) => deleteRows(games, transaction),
    (unsaved) => {
      const mayBringBack = unsaved.some((change) => 'slot' in change || ['record', 'review'].includes(change.kind));
      const change: Change = { kind: 'delete', games };
      return mayBringBack ? [...unsaved, change] : unsaved;
    },
  );
}
