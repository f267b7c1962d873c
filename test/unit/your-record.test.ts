import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WIPE_OUT } from '../support/games.ts';
import { Player } from '../support/player.ts';

const played = (app) =>
  app.screen.facts.levels.filter(({ statistics }) => statistics.games > 0).map(({ level }) => level);

test('an early end is recorded under the level that the game began with, and a reset keeps the game', async () => {
  const app = await new Player().resume(WIPE_OUT.slice(0, -2));
  await app.set({ level: 'hard' });
  assert.equal(app.root.view.fixedLevel, 'easy');
  await app.tap('c5');
  assert.equal(app.banner, 'You win, 13–0!');
  await app.go('#/record');
  assert.deepEqual([played(app), app.screen.facts.discs], [['easy'], [13]]);
  await app.send({ type: 'reset' });
  assert.deepEqual([played(app), app.rows('results'), app.rows('games').length], [[], [], 1]);
});

test('the record follows the strength of Match me, which a win with help does not raise', async () => {
  const win = (id, assisted) => ({ id, at: id.length, level: 'match', player: 'black', own: 40, other: 24, assisted });
  const app = await new Player().put('results', [win('a', false), win('bb', true)]).open('#/record');
  assert.deepEqual(app.screen.facts.strengths, [26, 26]);
});

test('games at picked strengths have one row, with the strongest that was beaten, and join the chart and the menu', async () => {
  const picked = ([strength, own], at) => ({
    ...{ id: `g${at}`, at, level: 'custom', strength, player: 'black', own, other: 64 - own, assisted: false },
    playedLike: { strength: 40, spread: 9 },
  });
  const games = [
    [42, 40],
    [30, 50],
    [70, 10],
  ];
  const app = await new Player().put('results', games.map(picked)).open('#/record');
  const { levels, strengths } = app.screen.facts;
  assert.deepEqual([played(app), levels.at(-1).strongest, strengths.length], [['custom'], 42, 3]);
  assert.ok(strengths.every((strength) => Math.abs(strength - 42) < 5));
  await app.go('#/');
  await app.send({ type: 'open', sheet: 'menu' });
  assert.equal(app.root.view.menu.facts.strength, strengths[2]);
});
