import assert from 'node:assert/strict';
import { test } from 'node:test';
import { localDay } from '../../src/learning/daily.ts';
import { NO_PROGRESS } from '../../src/learning/progress.ts';
import { WIPE_OUT } from '../support/games.ts';
import { Player } from '../support/player.ts';
import { stateRow } from '../support/stored.ts';

async function openMenu(app) {
  await app.send({ type: 'open', sheet: 'menu' });
  return app.root.view.menu.facts;
}

test('the dot waits for a finished game, goes once the menu is seen, and comes back the next day', async () => {
  const app = await new Player().resume(WIPE_OUT.slice(0, -2));
  const dots = [app.root.view.menu.hasNews];
  await app.tap('c5');
  dots.push(app.root.view.menu.hasNews);
  await openMenu(app);
  dots.push((await app.open()).root.view.menu.hasNews);
  app.timer.date = new Date(2027, 2, 2, 8);
  dots.push((await app.open()).root.view.menu.hasNews);
  assert.deepEqual(dots, [false, true, false, true]);
});

test('the menu knows of a game as soon as it ends', async () => {
  const app = await new Player().resume(WIPE_OUT.slice(0, -2));
  const before = await openMenu(app);
  assert.deepEqual([before.wins, before.strength, before.rating, before.chapter.number], [0, undefined, undefined, 1]);
  await app.send({ type: 'open', sheet: undefined });
  await app.tap('c5');
  assert.equal((await openMenu(app)).wins, 1);
});

test('a finished session has no dot, and after midnight the open app offers the next', async () => {
  const app = new Player();
  const today = localDay(app.timer.now());
  const progress = { ...NO_PROGRESS, lessons: ['corners/1'], days: [today - 1], sessions: [today] };
  app.disk.stores.state.set('progress', stateRow(progress));
  assert.equal((await app.open()).root.view.menu.hasNews, false);
  const { session, streak } = await openMenu(app);
  assert.deepEqual([session.stage, streak], ['done', 2]);
  app.timer.date = new Date(2027, 2, 2, 8);
  assert.equal((await openMenu(app)).session.stage, 'new');
});

test('My games leads to Open a game and the analysis board while it is empty, and to a practice game under way', async () => {
  const app = await new Player().open('#/games');
  const ways = () => app.screen.links.map(({ intent }) => intent.to);
  assert.deepEqual(ways(), ['#/import', '#/analysis']);
  await app.go('#/practice/f5d6');
  await app.move();
  const { cells } = app;
  await app.go('#/games');
  await app.press('Continue the practice game');
  assert.deepEqual(app.cells, cells);
});

test('a review has Analyse in its header, on the summary and at each move', async () => {
  for (const [query, at] of [
    ['', 0],
    ['?at=3', 3],
  ]) {
    const app = await new Player().open(`#/review/f5d6c3d3${query}`);
    await app.send(app.screen.headerAction.intent);
    assert.deepEqual([app.screen.title, app.screen.played.length], ['Analysis', at]);
  }
});
