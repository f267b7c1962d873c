import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drillKey } from '../../src/features/retry/drill-series.ts';
import { localDay } from '../../src/learning/daily.ts';
import { isDue } from '../../src/learning/drills.ts';
import { GameReview } from '../../src/study/reviews/game-review.ts';
import { mergeDrills } from '../../src/storage/drills.ts';
import { settle } from '../support/fakes.ts';
import { WHOLE_GAME } from '../support/games.ts';
import { posedDrill } from '../support/drills.ts';
import { Player } from '../support/player.ts';
import { storedGame } from '../support/stored.ts';

const onDay = (day) => new Date(2027, 2, day, 12);
const gameOn = (id, day) => storedGame(WHOLE_GAME, { id, ownStrength: 90, at: onDay(day).getTime() - 1000 });
const review = (app, game) => app.put('games', [game]).open(`#/review/${WHOLE_GAME}?you=black&game=${game.id}`);
const withDrills = () => review(new Player(), gameOn('first', 1));
const unsolved = (app) => app.rows('drills').filter(({ solved }) => !solved).length;

/** Solves every drill whenever it is due. */
async function learnAll(app, from = 1) {
  for (const day of [0, 3, 21, 28, 50].map((later) => from + later)) {
    app.timer.date = onDay(day);
    await app.open('#/drills');
    for (let left = app.rows('drills').filter((row) => isDue(row, localDay(onDay(day)))).length; left > 0; left--) {
      await app.tap(posedDrill(app).answer);
      await app.press(/^(Next|Finish)$/);
    }
  }
  assert.equal(unsolved(app), 0);
}

test('a drill comes back another way round each time, when it said it would, until it is learnt', async () => {
  const [row] = (await withDrills()).rows('drills');
  const app = new Player().put('drills', [row]);
  const ways = new Set([0]);
  const VISITS = [
    [1, 'This one comes back tomorrow.'],
    [2, 'This one comes back in 2 days.'],
    [4, 'This one comes back in 8 days.'],
    [12, 'You have learnt this one.'],
  ];
  for (const [day, note] of VISITS) {
    app.timer.date = onDay(day - 1);
    if (day > 1) assert.doesNotMatch((await app.open('#/drills')).address.hash, /set=/);
    app.timer.date = onDay(day);
    const { symmetry, played, answer } = posedDrill(await app.open('#/drills'));
    ways.add(symmetry);
    assert.match(app.banner, new RegExp(`Your game is (turned round|mirrored) here. You played ${played}.$`));
    if (day === 1) {
      await twice('Hint')(app);
      assert.ok(app.marked('ringed').includes(answer));
    }
    await app.tap(answer);
    assert.ok(app.banner.startsWith(`Yes, ${answer}`) && app.banner.includes(note), app.banner);
  }
  assert.equal(ways.size, 5);
});

test('as a task of Today, a drill reports its first try and leads on in the session', async () => {
  for (const outcome of ['solved', 'missed']) {
    const app = await withDrills();
    const day = localDay(onDay(1));
    const tasks = app.rows('drills').map(({ id }) => ({ kind: 'drill', id }));
    await app.controller.ports.store.planSession({ day, at: 0, rating: 600, tasks });
    await app.go(`#/drills?set=${drillKey(app.rows('drills')[0])}&today=1`);
    const { answer } = posedDrill(app);
    if (outcome === 'missed') await twice('Hint')(app).then(app.reload);
    await app.tap(answer);
    assert.equal(app.disk.slot('session').tasks[0].outcome, outcome);
    assert.equal(app.button('Next').intent.to, `#/today?after=1&of=${day}`);
  }
});

test('Play on starts from the board as it is shown, with the same side to move', async () => {
  const app = await withDrills();
  await app.go('#/drills');
  const { cells } = app;
  const { row } = posedDrill(app);
  await twice('Play on')(app);
  assert.deepEqual([app.cells, app.disk.slot('practice').player], [cells, row.position.turn]);
});

test('help in a drill tells its cost first, and a solve without it counts', async () => {
  for (const button of ['Hint', 'Answer', 'Play on']) {
    const app = await withDrills();
    await app.go('#/drills');
    await app.press(button);
    assert.match(app.banner, new RegExp(`Tap ${button} again to go ahead.$`));
    await app.tap(posedDrill(app).answer);
    assert.match(app.banner, /comes back in 3 days/);
  }
});

test('a first try that is missed before midnight is not given again after it', async () => {
  const app = await withDrills();
  await app.go('#/drills');
  const { row, played, answer } = posedDrill(app);
  await app.tap(played);
  app.timer.date = onDay(2);
  await app.press('Try again');
  await app.tap(answer);
  assert.match(app.banner, /comes back later today/);
  assert.deepEqual(app.disk.stores.drills.get(row.id).tries, [{ number: 1, day: row.due, solved: false }]);
});

const twice = (button) => (app) => app.press(button).then(() => app.press(button));
const SLIPS = { 'a hint': twice('Hint'), 'a wrong try': (app) => app.tap(posedDrill(app).played) };
const DETOURS = {
  'a reload': (app) => app.open(app.address.hash),
  'Play on': async (app) => {
    if (!app.button('Play on')) await app.press('Try again');
    await app.press('Play on').then(app.back);
  },
  Back: (app) => app.back().then(() => app.go('#/drills')),
};

for (const [slip, makeSlip] of Object.entries(SLIPS))
  for (const [detour, takeDetour] of Object.entries(DETOURS))
    test(`after ${slip} and ${detour} the drill is still there, and comes back once it is solved`, async () => {
      const app = await withDrills();
      await app.go('#/drills');
      const posed = [app.screen.title, app.cells];
      await makeSlip(app);
      await takeDetour(app);
      assert.deepEqual([app.screen.title, app.cells], posed);
      const { row, answer } = posedDrill(app);
      await app.tap(answer);
      assert.match(app.banner, /^Yes.*comes back tomorrow/);
      assert.equal(app.disk.stores.drills.get(row.id).due, localDay(onDay(2)));
    });

test('the lesson’s link, Play on and a reload lead back to a drill that is finished, and change nothing', async () => {
  for (const finish of [twice('Answer'), (app) => app.tap(posedDrill(app).answer)]) {
    const app = await withDrills();
    await app.go('#/drills');
    await app.press('Skip');
    const posed = [app.screen.title, app.cells];
    await finish(app);
    const rows = structuredClone(app.rows('drills'));
    for (const detour of [() => app.press(/^Lesson/).then(app.back), DETOURS['Play on'], DETOURS['a reload']]) {
      await detour(app);
      assert.deepEqual([app.screen.title, app.cells], posed);
      await app.tap(posedDrill(app).answer);
    }
    assert.deepEqual(app.rows('drills'), rows);
  }
});

test('a learnt drill comes back for a later game, and not for its own or an earlier one', async () => {
  const app = await withDrills();
  const count = unsolved(app);
  await learnAll(app);
  app.timer.date = onDay(60);
  await review(app, gameOn('first', 60));
  await review(app, gameOn('earlier', 0));
  assert.equal(unsolved(app), 0);
  await review(app, gameOn('later', 60));
  assert.ok(count > 1 && unsolved(app) === count);
  await learnAll(app, 60);
  await review(app, gameOn('later', 60));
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
  await learnAll(app);
  note();
  app.timer.date = onDay(60);
  await review(app, gameOn('later', 60));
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

test('a first try counts, right or wrong, though the player leaves before its verdict', async () => {
  const [row] = (await withDrills()).rows('drills');
  for (const move of ['played', 'answer']) {
    const app = await new Player().put('drills', [row]).open('#/drills');
    const tapped = app.tap(posedDrill(app)[move]);
    assert.equal(app.rows('drills')[0].tries, undefined);
    await Promise.all([tapped, app.go('#/learn')]);
    assert.deepEqual(
      app.rows('drills')[0].tries?.map(({ solved }) => solved),
      [move === 'answer'],
    );
  }
});
