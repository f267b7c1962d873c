import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deleteGames } from '../../src/storage/deletion.ts';
import { undo, withMove } from '../../src/game/game.ts';
import { endPosition } from '../../src/game/line.ts';
import { legalMoves } from '../../src/rules/position.ts';
import { WHOLE_GAME, WIPE_OUT } from '../support/games.ts';
import { BROKEN, FULL, Tab, WORKING } from '../support/memory-database.ts';
import { storedGame } from '../support/stored.ts';

console.warn = () => {};
let time = 1000;
const at = (moves, more) => storedGame(WHOLE_GAME.slice(0, 2 * moves), more);
const lengths = (tab) => tab.disk.rows('games').map(({ moves }) => moves.length);
const fileOf = async (tab) => (await tab.backUp()).file;

async function device(game, slot = 'game') {
  const tab = new Tab(undefined, () => ++time);
  await (game ? tab.store.saveGame(slot, game) : tab.sync.sync());
  return tab;
}

/** Plays the last legal move until the game is over, which is not how `WHOLE_GAME` goes. */
async function finishOtherwise({ store }) {
  for (let moves; (moves = legalMoves(endPosition(store.state.game))).length > 0;)
    await store.saveGame('game', withMove(store.state.game, moves.at(-1)));
}

test('a second ending is kept outside the record, and the first result stands', async () => {
  const tab = await device(at(60));
  const results = tab.disk.rows('results');
  for (let undos = 0; undos < 8; undos++) await tab.store.saveGame('game', undo(tab.store.state.game));
  await finishOtherwise(tab);
  assert.deepEqual(tab.disk.rows('results'), results);
  assert.deepEqual(
    tab.disk.rows('games').map(({ id, afterEnd }) => [id, afterEnd]),
    [
      ['seeded', undefined],
      ['seeded~1', true],
    ],
  );
});

test('a game that was finished elsewhere is over here too', async () => {
  const [here, elsewhere] = [await device(at(40)), await device(at(60))];
  await here.restore(await fileOf(elsewhere));
  assert.equal(here.store.state.game.moves.length, 60);
  assert.equal(here.disk.rows('results').length, 1);
});

test('of two copies of a displaced game the longer stands, in either order', async () => {
  const files = [await fileOf(await device(at(4))), await fileOf(await device(at(40)))];
  for (const order of [files, files.toReversed()]) {
    const tab = await device(storedGame('f5d6', { id: 'other' }));
    for (const file of order) assert.equal((await tab.restore(file)).restored.game, 'my-games');
    assert.deepEqual([tab.store.state.game.id, lengths(tab)], ['other', [40]]);
  }
});

test('a restored practice game keeps the moves played since, through Start over', async () => {
  const practice = (moves, id = 'p') => at(moves, { id, practice: true });
  const tab = await device(practice(4), 'practice');
  const file = await fileOf(tab);
  await tab.store.startGame('practice', practice(0, 'q'));
  assert.equal((await tab.restore(file)).restored.practice, 'board');
  await tab.store.saveGame('practice', practice(10));
  await tab.store.startGame('practice', practice(0, 'r'));
  assert.deepEqual(lengths(tab), [10]);
});

test('a copy of the current game that went down another line is kept beside it', async () => {
  const tab = await device(storedGame('f5d6c3d3'));
  await tab.restore(await fileOf(await device(storedGame('f5d6c5f4e3c6'))));
  assert.deepEqual([tab.store.state.game.moves.length, lengths(tab)], [4, [6]]);
});

test('a result outlives its deleted game, a restore and another ending', async () => {
  const tab = await device(at(44));
  const file = await fileOf(tab);
  await tab.store.saveGame('game', at(60));
  const results = tab.disk.rows('results');
  await tab.store.startGame('game', at(0, { id: 'next' }));
  assert.ok(await deleteGames(tab.sync, [tab.disk.rows('games')[0]]));
  assert.equal((await tab.restore(file)).restored.game, 'over');
  assert.equal(tab.store.state.game.afterEnd, true);
  await finishOtherwise(tab);
  assert.deepEqual(tab.disk.rows('results'), results);
});

test('on a new device with one move played, either game can be continued', async () => {
  const tab = await device(storedGame('f5d6', { id: 'try' }));
  await tab.restore(await fileOf(await device(at(30))));
  await tab.store.startGame('game', tab.disk.rows('games')[0]);
  assert.deepEqual([tab.disk.slot('game').moves.length, lengths(tab)], [30, [2]]);
});

test('a backup knows when the games could not be read, or a row had to be left out', async () => {
  const tab = await device(at(60));
  tab.disk.stores.games.set('bad', { id: 'bad', at: 1 });
  assert.deepEqual({ ...(await tab.backUp()), file: 0 }, { file: 0, isWhole: true, leftOut: 1 });
  tab.refuses = (name, store) => name === 'getAll' && store === 'games';
  assert.equal((await tab.backUp()).isWhole, false);
});

test('a backup of 100,000 games restores whole', async () => {
  const [from, to] = [await device(), await device()];
  const game = storedGame(WIPE_OUT);
  for (let index = 0; index < 100_000; index++) {
    const id = `${index}`.padStart(120, '0');
    from.disk.stores.games.set(id, { ...game, id, at: index });
    from.disk.stores.results.set(id, {
      id,
      at: index,
      level: 'easy',
      player: 'black',
      own: 13,
      other: 0,
      assisted: false,
    });
  }
  const file = await fileOf(from);
  assert.ok(file.size > 53_800_000, 'long ids make it as large as a file of whole games');
  const { restored } = await to.restore(file);
  assert.deepEqual([restored.games, restored.results, to.disk.stores.games.size], [100_000, 100_000, 100_000]);
});

test('a row nested too deeply to be written is refused on the way in', async () => {
  const tab = await device();
  const text = (await (await fileOf(tab)).text()).replace(
    '"aside":[]',
    `"aside":[{"id":"a","at":1,"slot":"game","reason":"damaged","found":${'['.repeat(2500)}${']'.repeat(2500)}}]`,
  );
  assert.deepEqual(await tab.restore(new Blob([text])), { problem: { kind: 'damaged', part: 'aside', row: 1 } });
});

test('with storage full, each game is listed once, and deleting frees room', async () => {
  const tab = await device();
  for (let index = 0; index < 4; index++) await tab.store.startGame('game', at(4, { id: `g${index}` }));
  tab.refuses = FULL;
  await tab.store.startGame('game', at(0, { id: 'unsaved' }));
  const { rows } = await tab.store.games();
  assert.deepEqual(rows.map(({ id }) => id).sort(), ['g0', 'g1', 'g2', 'g3']);
  assert.equal(await deleteGames(tab.sync, [rows.find(({ id }) => id === 'g1')]), true);
  assert.equal(tab.disk.stores.games.has('g1'), false);
});

test('a deletion or a reset that fails says so, and does not happen later', async () => {
  const tab = await device(at(60));
  tab.refuses = BROKEN;
  assert.deepEqual(
    [await deleteGames(tab.sync, [tab.disk.rows('games')[0]]), await tab.store.resetRecord()],
    [false, false],
  );
  tab.refuses = WORKING;
  await tab.sync.sync();
  assert.deepEqual([lengths(tab), tab.disk.rows('results').length], [[60], 1]);
});

test('a setting that was set back to its default survives another restore', async () => {
  const [from, tab] = [await device(), await device()];
  from.store.changeSettings({ theme: 'dark', sound: true });
  const file = await fileOf(from);
  await tab.restore(file);
  tab.store.changeSettings({ theme: 'system' });
  await tab.restore(file);
  assert.deepEqual([tab.store.state.settings.theme, tab.store.state.settings.sound], ['system', true]);
});

test('a fault of ours is not called full storage, and reaches the console', async (t) => {
  const logged = t.mock.method(console, 'error', () => {});
  const [tab, fault] = [await device(), new TypeError('ours')];
  tab.refuses = () => {
    throw fault;
  };
  await tab.store.saveGame('game', at(2));
  assert.deepEqual([tab.sync.failure, logged.mock.calls[0].arguments[1]], ['fault', fault]);
});
