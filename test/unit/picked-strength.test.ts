import assert from 'node:assert/strict';
import { test } from 'node:test';
import { styleOf } from '../../src/engine/levels.ts';
import { WHOLE_GAME } from '../support/games.ts';
import { Tab } from '../support/memory-database.ts';
import { Player } from '../support/player.ts';
import { storedGame } from '../support/stored.ts';

const levelOf = ({ level, strength }) => [level, strength];
const fileOf = async (tab) => (await tab.backUp()).file;

async function openTab(disk) {
  const tab = new Tab(disk, () => 1000);
  await tab.sync.sync();
  return tab;
}

test('a picked strength is asked of Ben, and lasts through a reload, Play again and a backup', async () => {
  const app = await new Player().open();
  const asked = [];
  const move = app.searcher.move.bind(app.searcher);
  app.searcher.move = (question, signal) => (asked.push(levelOf(question)), move(question, signal));
  await app.send({ type: 'new-game', seat: 'black', varied: false, level: 'custom', strength: 38 });
  await app.move();
  assert.deepEqual(asked, [['custom', 38]]);
  assert.deepEqual(styleOf('custom', 38), styleOf('match', 38));
  await app.reload();
  assert.equal(app.screen.seats[1].detail, 'Strength 38');
  await app.send({ type: 'again' });
  assert.deepEqual([...levelOf(app.game), app.game.moves], ['custom', 38, []]);
  const other = await openTab();
  await other.restore(await fileOf(await openTab(app.disk)));
  assert.deepEqual(levelOf(other.store.state.settings), ['custom', 38]);
  assert.deepEqual(other.disk.rows('games').map(levelOf), [['custom', 38]]);
});

test('another pick leaves a begun game as it is, and continuing that game brings its strength back', async () => {
  const app = await new Player().resume('f5d6', { level: 'custom', strength: 38 });
  await app.send({ type: 'play-level', level: 'custom', strength: 0 });
  assert.deepEqual(levelOf(app.game), ['custom', 0]);
  await app.set({ strength: 7 });
  assert.deepEqual(levelOf(app.game), ['custom', 7]);
  await app.go('#/games');
  assert.match(JSON.stringify(app.screen.groups), /against Ben on Strength 38/);
  await app.send({ type: 'continue', game: app.rows('games')[0] });
  await app.send({ type: 'again' });
  assert.deepEqual(levelOf(app.game), ['custom', 38]);
});

test('a result holds the picked strength, and the next game the player’s own once that is known', async () => {
  const app = await new Player().open();
  await app.send({ type: 'again' });
  assert.equal(app.game.ownStrength, undefined);
  await app.resume(WHOLE_GAME.slice(0, 112), { level: 'custom', strength: 38 });
  await app.playToEnd();
  assert.deepEqual(app.rows('results').map(levelOf), [['custom', 38]]);
  await app.send({ type: 'play-level', level: 'match' });
  const { strength } = app.game;
  await app.send({ type: 'play-level', level: 'easy' });
  assert.deepEqual([app.game.strength, app.game.ownStrength], [0, strength]);
});

test('a tap on Ben in a practice game starts it over at another level', async () => {
  const app = await new Player().open('#/practice/f5d6');
  const { cells } = app;
  await app.move();
  assert.equal(app.screen.seats[1].action.intent.type, 'choose-game');
  await app.send({ type: 'play-level', level: 'custom', strength: 55 });
  assert.deepEqual([app.cells, ...levelOf(app.disk.slot('practice'))], [cells, 'custom', 55]);
});

const playedLike = { strength: 44, spread: 9 };

async function afterGame() {
  const tab = await openTab();
  await tab.store.saveGame('game', storedGame(WHOLE_GAME));
  return [tab, tab.disk.rows('results')[0]];
}

test('a result gains what its moves showed once, and only a sound estimate of that very ending', async () => {
  const [tab, result] = await afterGame();
  await tab.store.addPlayedLike(result, { strength: NaN, spread: 9 });
  await tab.store.addPlayedLike({ ...result, at: 5 }, { strength: 1, spread: 9 });
  await tab.store.addPlayedLike(result, playedLike);
  await tab.store.addPlayedLike(result, { strength: 2, spread: 9 });
  assert.deepEqual(tab.disk.rows('results'), [{ ...result, playedLike }]);
  await tab.store.resetRecord();
  await tab.store.addPlayedLike(result, playedLike);
  assert.deepEqual(tab.disk.rows('results'), []);
});

test('a weighed result beats its unweighed copy, in either order of restores', async () => {
  const [tab, result] = await afterGame();
  const files = [await fileOf(tab)];
  await tab.store.addPlayedLike(result, playedLike);
  files.push(await fileOf(tab));
  for (const [first, second] of [files, files.toReversed()]) {
    const other = await openTab();
    await other.restore(first);
    const { results, earlier } = (await other.restore(second)).restored;
    assert.deepEqual([results, earlier], [0, 0]);
    assert.deepEqual(other.disk.rows('results'), [{ ...result, playedLike, restored: true }]);
  }
});
