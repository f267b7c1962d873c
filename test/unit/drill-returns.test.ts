import assert from 'node:assert/strict';
import { test } from 'node:test';
import { localDay } from '../../src/learning/daily.ts';
import { GameReview } from '../../src/study/reviews/game-review.ts';
import { mergeDrills } from '../../src/storage/drills.ts';
import { settle } from '../support/fakes.ts';
import { WHOLE_GAME } from '../support/games.ts';
import { nameOf } from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { storedGame } from '../support/stored.ts';

const onDay = (day) => new Date(2027, 2, day, 12);
const gameOn = (id, day) => storedGame(WHOLE_GAME, { id, ownStrength: 90, at: onDay(day).getTime() - 1000 });
const review = (app, game) => app.put('games', [game]).open(`#/review/${WHOLE_GAME}?you=black&game=${game.id}`);
const withDrills = () => review(new Player(), gameOn('first', 1));
const unsolved = (app) => app.rows('drills').filter(({ solved }) => !solved).length;
const shown = (app) => app.rows('drills')[Number(app.screen.title.split('/')[0]) - 1];

async function solveAll(app) {
  await app.go('#/drills');
  for (const { answer } of app.rows('drills')) {
    await app.tap(nameOf(answer));
    await app.press(/^(Next|Finish)$/);
  }
  assert.equal(unsolved(app), 0);
}

test('help in a drill tells its cost first, and a drill solved without it is done', async () => {
  for (const button of ['Hint', 'Answer', 'Play on']) {
    const app = await withDrills();
    await app.go('#/drills');
    await app.press(button);
    assert.equal(app.banner, `With help, this one comes back in 3 days. Tap ${button} again to go ahead.`);
    await app.tap(nameOf(shown(app).answer));
    assert.equal(shown(app).solved, true);
  }
});

const twice = (button) => (app) => app.press(button).then(() => app.press(button));
const SLIPS = { 'a hint': twice('Hint'), 'a wrong try': (app) => app.tap(nameOf(shown(app).played)) };
const DETOURS = {
  'a reload': (app) => app.open(app.address.hash),
  'Play on': async (app) => {
    if (!app.button('Play on')) await app.press('Try again');
    await app.press('Play on').then(app.back);
  },
  Back: (app) => app.back().then(() => app.press('Your mistakes')),
};

for (const [slip, makeSlip] of Object.entries(SLIPS))
  for (const [detour, takeDetour] of Object.entries(DETOURS))
    test(`after ${slip} and ${detour} the drill is still there, and comes back once it is solved`, async () => {
      const app = await withDrills();
      await app.go('#/puzzles');
      await app.press('Your mistakes');
      const posed = [app.screen.title, app.cells];
      await makeSlip(app);
      await takeDetour(app);
      assert.deepEqual([app.screen.title, app.cells], posed);
      await app.tap(nameOf(shown(app).answer));
      assert.match(app.banner, /^Yes.*comes back in 3 days/);
      assert.deepEqual([shown(app).solved, shown(app).due], [false, localDay(onDay(4))]);
    });

test('the lesson’s link, Play on and a reload lead back to a drill that is finished, and change nothing', async () => {
  for (const finish of [twice('Answer'), (app) => app.tap(nameOf(shown(app).answer))]) {
    const app = await withDrills();
    await app.go('#/drills');
    await app.press('Skip');
    const posed = [app.screen.title, app.cells];
    await finish(app);
    const rows = structuredClone(app.rows('drills'));
    for (const detour of [() => app.press(/^Lesson/).then(app.back), DETOURS['Play on'], DETOURS['a reload']]) {
      await detour(app);
      assert.deepEqual([app.screen.title, app.cells], posed);
      await app.tap(nameOf(shown(app).answer));
    }
    assert.deepEqual(app.rows('drills'), rows);
  }
});

test('a solved drill comes back for a later game, and not for its own or an earlier one', async () => {
  const app = await withDrills();
  const count = unsolved(app);
  await solveAll(app);
  app.timer.date = onDay(5);
  await review(app, gameOn('first', 5));
  await review(app, gameOn('earlier', 0));
  assert.equal(unsolved(app), 0);
  await review(app, gameOn('later', 5));
  assert.ok(count > 1 && unsolved(app) === count);
  await solveAll(app);
  await review(app, gameOn('later', 5));
  assert.equal(unsolved(app), 0);
});

test('so does a drill that an earlier release stored as solved', async () => {
  const rows = (await withDrills()).rows('drills').map(({ at: _, games: __, ...row }) => ({ ...row, solved: true }));
  const app = await review(new Player().put('drills', rows), gameOn('first', 1));
  assert.equal(unsolved(app), 0);
  app.timer.date = onDay(2);
  assert.equal(unsolved(await review(app, gameOn('later', 2))), rows.length);
});

test('of two copies of a drill the later state stands, whichever is restored onto the other', async () => {
  const app = await withDrills();
  const states = [];
  const note = () => states.push(structuredClone(app.rows('drills')[0]));
  note();
  await solveAll(app);
  note();
  app.timer.date = onDay(5);
  await review(app, gameOn('later', 5));
  note();
  await app.go('#/drills');
  await twice('Hint')(app);
  note();
  await app.press('Answer');
  note();
  for (const [index, later] of states.entries())
    for (const earlier of states.slice(0, index))
      assert.deepEqual([mergeDrills(earlier, later), mergeDrills(later, earlier)], [later, later]);

  // Another device that reviews the first game only now has learned nothing newer.
  const other = new Player();
  other.timer.date = onDay(9);
  await review(other, gameOn('first', 1));
  assert.equal(mergeDrills(other.rows('drills')[0], states[1]).solved, true);
});

test('a game whose review is stored already gives drills once a side is the player’s', async () => {
  const app = await new Player().open(`#/review/${WHOLE_GAME}`);
  assert.equal(unsolved(app), 0);
  const game = gameOn('kept', 1);
  await (await new GameReview(app.controller.ports, game, game).load()).complete(new AbortController().signal);
  await settle();
  assert.equal(unsolved(app), unsolved(await withDrills()));
});
