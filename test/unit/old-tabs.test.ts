// What a tab of an earlier release does to the database. test/release/old-tab.test.ts has the real release do it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NO_PROGRESS } from '../../src/learning/progress.ts';
import { WIPE_OUT } from '../support/games.ts';
import { Tab } from '../support/memory-database.ts';
import { stateRow, storedGame } from '../support/stored.ts';

const PICKED = { id: 'picked', level: 'custom', strength: 38 };
const NEWER_SETS = { sessions: [20_000], stars: ['f5.a'], counts: ['4-1'] };
const idsOf = (tab, store) => tab.disk.rows(store).map(({ id }) => id);

/** Returns a tab that is opened after an old one has set the game aside, and put its own on the board. */
async function openAfterOldTab(game, own) {
  const first = new Tab();
  await first.store.saveGame('game', game);
  const { state, aside } = first.disk.stores;
  aside.set('a', { id: 'a', at: 5, slot: 'game', reason: 'damaged', found: state.get('game') });
  if (own) state.set('game', stateRow(own));
  else state.delete('game');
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

test('a damaged row of those sets is set aside, and the rest of progress stays', async () => {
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

test('it goes to My games if the old tab has a game under way', async () => {
  const [game, own] = [storedGame('f5d6', PICKED), storedGame('e6f4')];
  const tab = await openAfterOldTab(game, own);
  assert.deepEqual([tab.disk.slot('game'), tab.disk.rows('games')], [own, [{ ...game, at: 5 }]]);
});

test('a finished one counts once', async () => {
  for (const own of [undefined, storedGame('e6f4')]) {
    const tab = await openAfterOldTab(storedGame(WIPE_OUT, PICKED), own);
    assert.deepEqual([idsOf(tab, 'games'), idsOf(tab, 'results')], [['picked'], ['picked']]);
  }
});
