// What a tab of an earlier release does to the database. test/release/old-tab.test.ts has the real release do it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NO_PROGRESS } from '../../src/learning/progress.ts';
import { WIPE_OUT } from '../support/games.ts';
import { Tab } from '../support/memory-database.ts';
import { stateRow, storedGame } from '../support/stored.ts';

const PICKED = { id: 'picked', level: 'custom', strength: 38 };
const RESIGNED = { forfeit: { loser: 'black', reason: 'resignation' } };
const NEWER_SETS = { sessions: [20_000], stars: ['f5.a'], counts: ['4-1'] };
const idsOf = (tab, store) => tab.disk.rows(store).map(({ id }) => id);

/** Returns a tab that is opened after an old one has set the game aside, and put its own on the board. */
async function openAfterOldTab(game, own, meddle = (_stores) => {}) {
  const first = new Tab();
  await first.store.saveGame('game', game);
  const { state, aside } = first.disk.stores;
  aside.set('a', { id: 'a', at: 5, slot: 'game', reason: 'damaged', found: state.get('game') });
  if (own) state.set('game', stateRow(own));
  else state.delete('game');
  meddle(first.disk.stores);
  const tab = new Tab(first.disk);
  await tab.sync.sync();
  assert.deepEqual(idsOf(tab, 'aside'), []);
  return tab;
}

test('progress that an old tab does not know outlasts its save, with no newer tab open', async () => {
  const first = new Tab();
  await first.sync.change({ kind: 'progress', more: NEWER_SETS });
  first.disk.stores.state.set('progress', stateRow({ ...NO_PROGRESS, days: [19_999] }));
  const tab = new Tab(first.disk);
  await tab.sync.sync();
  assert.deepEqual(tab.store.state.progress, { ...NO_PROGRESS, days: [19_999], ...NEWER_SETS });
});

test('a tab puts back the progress that it has saved, if the database lacks it', async () => {
  const tab = new Tab();
  await tab.sync.change({ kind: 'progress', more: { sessions: [20_000], days: [20_000] } });
  tab.disk.stores.state.set('progress', stateRow({ ...NO_PROGRESS, days: [19_999] })).set('learning', stateRow({}));
  await tab.sync.sync();
  assert.deepEqual(tab.disk.progress(), { ...NO_PROGRESS, days: [19_999, 20_000], sessions: [20_000] });
});

test('a damaged row of the newer sets is set aside, and the rest of progress stays', async () => {
  const tab = new Tab();
  tab.disk.stores.state
    .set('progress', stateRow({ ...NO_PROGRESS, days: [1] }))
    .set('learning', stateRow({ stars: 7 }));
  await tab.sync.sync();
  assert.deepEqual(tab.store.state.progress, { ...NO_PROGRESS, days: [1] });
  assert.equal(tab.disk.rows('aside')[0].slot, 'learning');
});

for (const [what, own] of [
  ['no game', undefined],
  ['a game with no move', storedGame('')],
]) {
  test(`a game that an old tab set aside takes back a board with ${what}`, async () => {
    const game = storedGame('f5d6', PICKED);
    const tab = await openAfterOldTab(game, own);
    assert.deepEqual([tab.disk.slot('game'), idsOf(tab, 'games')], [game, []]);
  });
}

test('the old tab’s game goes to My games, if it is under way', async () => {
  const [game, own] = [storedGame('f5d6', PICKED), storedGame('e6f4')];
  const tab = await openAfterOldTab(game, own);
  assert.deepEqual([tab.disk.slot('game'), tab.disk.rows('games')], [game, [{ ...own, at: 5 }]]);
});

test('only a game that an old tab would misread is in a format that it leaves alone', async () => {
  const formats = [];
  for (const more of [{}, PICKED, RESIGNED, { timeControl: { baseMs: 60_000, incrementMs: 0 } }]) {
    const tab = new Tab();
    await tab.store.saveGame('game', storedGame('f5d6', more));
    formats.push(tab.disk.stores.state.get('game').format);
  }
  assert.deepEqual(formats, [1, 2, 2, 2]);
});

test('a resigned game is in My games again after an old tab has played on in it', async () => {
  const game = storedGame('f5d6', RESIGNED);
  const tab = await openAfterOldTab(game, storedGame('f5d6c3d3'), ({ games }) => games.clear());
  assert.deepEqual(tab.disk.slot('game').forfeit, RESIGNED.forfeit);
  assert.deepEqual(
    tab.disk.rows('games').map(({ moves, forfeit, afterEnd }) => [moves.length, forfeit, afterEnd]),
    [
      [2, RESIGNED.forfeit, undefined],
      [4, undefined, true],
    ],
  );
  assert.equal(tab.disk.rows('results').length, 1);
});

test('a game that is aside in a backup is restored to My games, and counted', async () => {
  const [game, own] = [storedGame('f5d6', PICKED), storedGame('e6f4')];
  const aside = [{ id: 'a', at: 5, slot: 'game', reason: 'newer', found: stateRow(game, 2) }];
  const backup = JSON.parse(await (await new Tab().backUp()).file.text());
  const tab = new Tab();
  await tab.store.saveGame('game', own);
  assert.equal((await tab.restore({ ...backup, aside })).restored.games, 1);
  await tab.sync.sync();
  assert.deepEqual([tab.disk.slot('game'), idsOf(tab, 'games'), idsOf(tab, 'aside')], [own, ['picked'], []]);
});

test('a finished one counts once', async () => {
  for (const own of [undefined, storedGame('e6f4')]) {
    const tab = await openAfterOldTab(storedGame(WIPE_OUT, PICKED), own);
    const games = own ? ['picked', own.id] : ['picked'];
    assert.deepEqual([idsOf(tab, 'games'), idsOf(tab, 'results')], [games, ['picked']]);
  }
});
