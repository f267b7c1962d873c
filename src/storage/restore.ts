import type { Game } from '../game/game.ts';
import { isRecordRow } from '../game/kept-record.ts';
import { withProgress } from '../learning/progress.ts';
import type { Result } from '../player/result.ts';
import { absorb } from './absorb.ts';
import type { Backup } from './backup-file.ts';
import { ROW_CHECKS } from './checks.ts';
import type { Write } from './database.ts';
import { checkedRows, writesBetween, type Draft, type GameRows } from './draft.ts';
import { mergeDrills } from './drills.ts';
import { hasEnded, isSameEnding, mergeCopies } from './merge.ts';
import { withGamesReclaimed } from './reclaim.ts';
import { unfinishedBoards, resume, whereabouts, type Whereabouts } from './restore-boards.ts';
import { GAME_SLOTS, gameIdOf } from './schema.ts';
import { mergeChoices } from './settings.ts';

/** What a restore did, read from its outcome. */
export interface Restored {
  games: number;
  /** Kept games, analyses and games by link that were here already, and have gained something. */
  updated: number;
  results: number;
  /** Results from another backup that gave way to an earlier ending of the same game. */
  earlier: number;
  game?: Whereabouts;
  practice?: Whereabouts;
}

/** Awaiting the writes of this many games lets the page draw, and keeps the transaction open. */
const GAMES_IN_A_BATCH = 200;

function groupByGame<Row>(games: readonly Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const game of games) {
    const id = gameIdOf(String((game as Game).id));
    if (groups.has(id)) groups.get(id)!.push(game);
    else groups.set(id, [game]);
  }
  return groups;
}

const byId = (rows: readonly unknown[]): Map<string, unknown> =>
  new Map(rows.map((row) => [(row as { id: string }).id, row]));

function groupArrivals(backup: Backup): Map<string, GameRows> {
  const arrivals = new Map<string, GameRows>();
  const played = backup.games.filter((row) => !isRecordRow(row));
  for (const [id, kept] of groupByGame([...played, ...unfinishedBoards(backup)])) arrivals.set(id, { kept });
  for (const row of backup.results) {
    const result: Result = { ...row, restored: true };
    if (!arrivals.get(row.id)?.result) arrivals.set(row.id, { kept: [], ...arrivals.get(row.id), result });
  }
  return arrivals;
}

/** Merges the games that are on no board and have no unsaved change, straight into the database. */
async function mergeInBulk(draft: Draft, arrivals: Map<string, GameRows>, count: Counter): Promise<void> {
  const { getAll, write } = draft.transaction;
  const games = groupByGame(await getAll('games'));
  const results = byId(await getAll('results'));
  let batch: Write[] = [];
  let done = 0;
  for (const [id, arriving] of arrivals) {
    if (draft.holds(id)) continue;
    const known = checkedRows(games.get(id) ?? [], results.get(id));
    const merged = mergeCopies(known, arriving);
    count(known, merged);
    batch = batch.concat(writesBetween(known, merged));
    if (++done % GAMES_IN_A_BATCH !== 0) continue;
    await Promise.all([...batch.map(write), draft.transaction.get('state', 'game')]);
    batch = [];
  }
  await Promise.all(batch.map(write));
}

type Counter = (before: GameRows, after: GameRows) => void;

async function mergeOthers(draft: Draft, { drills, aside }: Backup): Promise<void> {
  const { getAll } = draft.transaction;
  const stored = byId([
    ...(await getAll('drills')),
    ...draft.writes.flatMap(({ store, row }) => (store === 'drills' ? [row] : [])),
  ]);
  for (const row of drills) {
    const known = stored.get(row.id);
    const merged = ROW_CHECKS.drills(known) ? mergeDrills(known, row) : row;
    if (merged === known) continue;
    stored.set(row.id, merged);
    draft.add({ store: 'drills', key: row.id, row: merged });
  }
  const quarantined = byId(await getAll('aside'));
  for (const row of aside) if (!quarantined.has(row.id)) draft.add({ store: 'aside', key: row.id, row });
}

/** Merges a checked backup into a draft. */
export async function restore(draft: Draft, file: Backup, now: number): Promise<Restored> {
  const backup = withGamesReclaimed(file);
  const restored: Restored = { games: 0, updated: 0, results: 0, earlier: 0 };
  const count: Counter = (before, after) => {
    restored.games += Math.max(0, after.kept.length - before.kept.length);
    if (!after.result) return;
    if (!before.result) restored.results++;
    else if (!isSameEnding(before.result, after.result)) restored.earlier++;
  };
  const boards = GAME_SLOTS.flatMap((slot) => [draft.state[slot], backup[slot]]);
  for (const game of boards) if (game) await draft.copiesOf(gameIdOf(game.id));
  const before = new Map<string, GameRows & { isNew: boolean }>();
  const arrivals = groupArrivals(backup);
  await mergeInBulk(draft, arrivals, count);
  for (const [id, arriving] of arrivals) {
    if (!draft.holds(id)) continue;
    const known = await draft.copiesOf(id);
    before.set(id, { ...known, isNew: known.kept.length === 0 && !known.board && !hasEnded(known) });
    await draft.merge(id, arriving);
  }
  for (const slot of GAME_SLOTS) {
    const game = backup[slot];
    if (game) await resume(draft, slot, game, before.get(gameIdOf(game.id))?.isNew ?? true, now);
    restored[slot] = await whereabouts(draft, game);
  }
  for (const [id, known] of before) count(known, await draft.copiesOf(id));
  const changes = await absorb(draft, backup.games.filter(isRecordRow));
  restored.games += changes.filter(({ before }) => !before).length;
  restored.updated = changes.filter(({ before }) => before).length;
  await mergeOthers(draft, backup);
  draft.update({ ...mergeChoices(draft.state, backup), progress: withProgress(draft.state.progress, backup.progress) });
  return restored;
}
