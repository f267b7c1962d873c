import { hasBegun } from '../game/game.ts';
import { keepIfUnderWay, putOnBoard } from './board.ts';
import { ROW_CHECKS } from './checks.ts';
import type { Draft } from './draft.ts';
import { GAME_SLOTS } from './schema.ts';
import { readStateRow } from './state-rows.ts';
import { asReached } from './undone.ts';

/** Brings back the games that a tab of an earlier release could not read, and set aside. */
export async function reclaimGames(draft: Draft): Promise<void> {
  const rows = (await draft.transaction.getAll('aside')).filter(ROW_CHECKS.aside);
  // The latest comes first, and so gets a free board.
  for (const { id, at, slot: key, found } of rows.sort((a, b) => b.at - a.at)) {
    const slot = GAME_SLOTS.find((name) => name === key);
    const read = slot && readStateRow(slot, found);
    if (!slot || !read || !('value' in read)) continue;
    const board = draft.state[slot];
    draft.add({ store: 'aside', key: id });
    if (board && hasBegun(asReached(board))) await keepIfUnderWay(draft, read.value, at);
    else await putOnBoard(draft, slot, read.value, at);
  }
}
