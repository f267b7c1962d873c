import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { findOpener } from '../../src/app/features.ts';
import { isUnderWay } from '../../src/game/game.ts';
import { makeHref, makeRoute, parseRoute } from '../../src/screen/routes.ts';
import { START } from '../../src/rules/position.ts';
import { settle } from '../support/fakes.ts';
import { FULL, WORKING } from '../support/memory-database.ts';
import { squaresOf } from '../support/plain.ts';
import { Player, ROUTE_NAMES } from '../support/player.ts';

console.warn = () => {};

const RELEASED = {
  '': 'Reversi',
  '#/': 'Reversi',
  '#/review/f5d6?you=white&given=1&black=Ann&white=Bo&at=1': 'Review',
  '#/retry/f5d6c3?moves=1.2&at=1': '2/2 · Try again',
  '#/analysis': 'Analysis',
  '#/analysis/f5d6?also=f5f6&line=1&at=2': 'Analysis',
  '#/setup/f5': 'Set up',
  '#/practice/f5?side=white': 'Practice game',
  '#/lessons': 'Lessons and puzzles',
  '#/lesson/corners?step=2': '2/3 · Corners',
  '#/puzzles': 'Puzzles',
  '#/puzzle/daily': `Daily puzzle · ${new Date(2027, 2, 1).toLocaleDateString(undefined, { day: 'numeric', month: 'short' })}`,
  '#/drills': 'Puzzles',
  '#/games?page=2': 'My games',
  '#/record': 'You',
  '#/import': 'Open a game',
  '#/import?text=f5d6c3': 'Review',
  '#/enter': 'Enter a game',
  '#/backup': 'Back up and restore',
  '#/help': 'How to play',
};

test('every released address opens its screen', async () => {
  for (const [hash, title] of Object.entries(RELEASED)) {
    const app = await new Player().open(hash);
    assert.deepEqual([app.screen.title, app.root.view.notice], [title, undefined], hash);
  }
});

test('every route finds its opener, and no other name does', async () => {
  for (const name of ROUTE_NAMES) assert.equal(typeof (await findOpener(name)), 'function', name);
  for (const name of ['nowhere', 'constructor']) assert.equal(await findOpener(name), undefined, name);
});

test('an address is written from typed values, and read back', () => {
  const href = makeHref('review', {
    argument: { start: START, moves: squaresOf('f5d6') },
    black: 'A&B',
    you: undefined,
    at: 0,
  });
  assert.deepEqual([href, makeHref('play')], ['#/review/f5d6?black=A%26B&at=0', '#/']);
  assert.equal(makeRoute(parseRoute(href)), href);
});

test('an address that makes no sense leads to the game, with a notice', async () => {
  for (const hash of ['#/nowhere', '#/constructor', '#/review/d3d4', '#/lesson/none', '#/puzzle/none']) {
    const app = await new Player().open(hash);
    assert.deepEqual([app.address.entries, app.root.view.notice], [['#/'], 'bad-link'], hash);
    await app.send({ type: 'dismiss' });
    assert.equal(app.root.view.notice, undefined);
  }
});

test('a screen that is left while its code loads does nothing when that arrives', async () => {
  const app = await new Player().open();
  const { findOpener } = app;
  let deliver;
  app.findOpener = (name) =>
    name === 'practice' ? new Promise((resolve) => (deliver = () => resolve(findOpener(name)))) : findOpener(name);
  await app.go('#/practice/f5d6');
  await app.go('#/help');
  deliver();
  await settle();
  assert.deepEqual([app.screen.title, app.disk.slot('practice')], ['How to play', undefined]);
});

test('a screen that cannot be loaded gives a notice, or on an outdated page a reload', async (t) => {
  t.mock.method(console, 'error', () => {});
  const app = await new Player().open();
  const { findOpener } = app;
  app.findOpener = (name) => (name === 'play' ? findOpener(name) : Promise.reject(new TypeError('Failed to fetch')));
  await app.go('#/help');
  assert.deepEqual([app.address.hash, app.root.view.notice, app.updates.reloads], ['#/', 'unreachable', 0]);
  app.updates.isStale = true;
  await app.go('#/help');
  assert.deepEqual([app.address.hash, app.updates.reloads], ['#/help', 1]);
});

test('a language that cannot be loaded at the start leaves a game in English, with a notice', async (t) => {
  t.mock.method(console, 'error', () => {});
  const downloads = [Promise.reject(new TypeError('Failed to fetch'))];
  const app = await new Player({ languages: { follow: () => downloads.pop() } }).open();
  assert.deepEqual([app.screen.title, app.root.view.notice], ['Reversi', 'unreachable']);
});

test('no reload happens while a game cannot be saved', async () => {
  const app = await new Player().resume('f5d6');
  app.refuses = FULL;
  await app.move();
  await app.send({ type: 'reload' });
  assert.deepEqual([app.updates.reloads, app.root.view.sheet, app.root.view.notice], [0, 'notice', 'reload-refused']);
  app.refuses = WORKING;
  await app.send({ type: 'reload' });
  assert.deepEqual([app.updates.reloads, app.game.moves.length], [1, 4]);
});

test('Settings speaks of the game on the screen, and the menu offers a practice game under way', async () => {
  const app = await new Player().resume('f5d6', { level: 'medium' }, '#/practice/f5');
  const facts = () => [app.root.view.fixedLevel, isUnderWay(app.root.view.menu.state.practice)];
  assert.deepEqual(facts(), [undefined, false]);
  await app.move();
  assert.deepEqual(facts(), ['easy', true]);
  await app.go('#/help');
  assert.deepEqual(facts(), ['medium', true]);
});

for (const [content, notice] of [
  [readFileSync('test/fixtures/stored/backup-1.json'), 'restored'],
  ['{}', 'not-restored'],
]) {
  test(`a player who leaves during a restore is told that it runs, and then "${notice}"`, async () => {
    const app = await new Player().open('#/backup');
    let deliver;
    await app.send({ type: 'restore', file: { size: 1, text: () => new Promise((resolve) => (deliver = resolve)) } });
    await app.go('#/');
    assert.equal(app.root.view.notice, 'restoring');
    deliver(String(content));
    await settle();
    assert.deepEqual([app.root.view.notice, app.rows('results').length], [notice, notice === 'restored' ? 2 : 0]);
  });
}

test('the notice about a cut link goes when the whole one is opened', async () => {
  const app = await new Player().open('#/review/f5d6c');
  assert.equal(app.root.view.notice, 'bad-link');
  await app.go('#/review/f5d6c3');
  assert.equal(app.root.view.notice, undefined);
});

test('Settings does not say that a game between two people stays on a level', async () => {
  const app = await new Player().resume('f5d6', { player: 'both' });
  await app.set({ level: 'hard' });
  assert.equal(app.root.view.fixedLevel, undefined);
});
