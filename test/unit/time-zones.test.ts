import assert from 'node:assert/strict';
import { test } from 'node:test';
import { afterAttempt } from '../../src/learning/drill-schedule.ts';
import { dueDrills, newDrill } from '../../src/learning/drills.ts';
import { START } from '../../src/rules/position.ts';
import { Player } from '../support/player.ts';
import { playBest, solve } from '../support/solving.ts';

/** Sets the device's zone and clock under the running app. Each test file has a process of its own. */
function arrive(app, zone, instant) {
  process.env.TZ = zone;
  app.timer.date = new Date(instant);
  return app;
}

const dateShown = (app) => Number(/\d+/.exec(app.screen.title)[0]);
const streakShown = (app) => Number(/Streak: (\d+)/.exec(app.banner)[1]);

/** Visits the daily puzzle at each stop, and solves it if it is open. Gives the dates and the streaks on show. */
async function journey(...stops) {
  const app = await arrive(new Player(), ...stops[0]).open();
  const seen = [];
  for (const stop of stops) {
    await arrive(app, ...stop).go('#/puzzle/daily');
    const wasOpen = app.banner.startsWith('Black to play');
    if (wasOpen) await solve(app);
    seen.push([dateShown(app), wasOpen, streakShown(app)]);
  }
  return seen;
}

test('flying west over the date line skips a date, and the streak goes on', async () => {
  assert.deepEqual(
    await journey(
      ['America/Los_Angeles', '2027-03-01T20:00-08:00'],
      ['Pacific/Auckland', '2027-03-03T08:00+13:00'],
      ['Pacific/Auckland', '2027-03-04T08:00+13:00'],
    ),
    [
      [1, true, 1],
      [3, true, 2],
      [4, true, 3],
    ],
  );
});

test('flying east brings a date twice, and it counts once', async () => {
  assert.deepEqual(
    await journey(
      ['Pacific/Auckland', '2027-03-01T09:00+13:00'],
      ['Pacific/Auckland', '2027-03-02T00:30+13:00'],
      ['Pacific/Honolulu', '2027-03-01T11:00-10:00'],
      ['Pacific/Honolulu', '2027-03-02T11:00-10:00'],
      ['Pacific/Honolulu', '2027-03-03T11:00-10:00'],
    ),
    [
      [1, true, 1],
      [2, true, 2],
      [1, false, 2],
      [2, false, 2],
      [3, true, 3],
    ],
  );
});

test('between the furthest zones the date goes back by two, and neither the streak nor a drill’s rest is cut', async () => {
  const seen = await journey(...[1, 2, 3].map((day) => ['Pacific/Kiritimati', `2027-03-0${day}T00:10+14:00`]), [
    'Pacific/Pago_Pago',
    '2027-03-01T23:50-11:00',
  ]);
  assert.deepEqual(seen.at(-1), [1, false, 3]);
  assert.deepEqual(dueDrills([afterAttempt(newDrill(START, 19, 'blunder', 100), false, 100)], 98), []);
});

test('a daily puzzle under way keeps its date and its moves across a change of zone and a reload', async () => {
  const app = await arrive(new Player(), 'America/New_York', '2027-03-01T18:00-05:00').open('#/puzzle/daily');
  await playBest(app);
  const { cells } = app;
  await arrive(app, 'Asia/Tokyo', '2027-03-02T21:00+09:00').open(app.address.hash);
  assert.deepEqual([dateShown(app), app.cells], [1, cells]);
  await solve(app);
  await app.press('Today’s puzzle');
  await solve(app);
  assert.deepEqual([dateShown(app), streakShown(app)], [2, 2]);
});
