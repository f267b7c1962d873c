// A tab of an earlier release sets aside a game that it cannot read. This release can, and brings it back.
import { isUnderWay, type KeptGame } from '../game/game.ts';
import { isFinished } from '../game/outcome.ts';
import type { Backup } from './backup-file.ts';
import { putOnBoard } from './board.ts';
import { ROW_CHECKS } from './checks.ts';
import type { Draft } from './draft.ts';
import { GAME_SLOTS, type GameSlot, type QuarantinedRow } from './schema.ts';
import { readStateRow } from './state-rows.ts';
import { asReached } from './undone.ts';

function readGame({ slot: key, found, at }: QuarantinedRow): { slot: GameSlot; game: KeptGame } | undefined {
  const slot = GAME_SLOTS.find((name) => name === key);
  if (!slot) return undefined;
  const read = readStateRow(slot, found);
  return 'value' in read ? { slot, game: { ...read.value, at } } : undefined;
}

/** Each takes its board again, since the old tab has mostly put back a game that the player had left. */
export async function reclaimGames(draft: Draft, aside: readonly unknown[]): Promise<void> {
  for (const row of aside.filter(ROW_CHECKS.aside).sort((a, b) => a.at - b.at)) {
    const { slot, game } = readGame(row) ?? {};
    if (!slot || !game) continue;
    draft.add({ store: 'aside', key: row.id });
    await putOnBoard(draft, slot, game, game.at);
    // The old tab takes a forfeited game for unfinished, and may have replaced its row.
    if (game.forfeit) await draft.merge(game.id, { kept: [game] });
  }
}

/** In a backup they count among My games, and take no board. */
export function withGamesReclaimed(backup: Backup): Backup {
  const games = backup.aside.flatMap((row) => readGame(row)?.game ?? []);
  return {
    ...backup,
    games: [...backup.games, ...games.filter((game) => isFinished(game) || isUnderWay(asReached(game)))],
    aside: backup.aside.filter((row) => !readGame(row)),
  };
}
