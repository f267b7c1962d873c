import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findMidgame, midgamePuzzles } from '../../src/coach/midgame-puzzles.ts';
import { lessonSteps } from '../../src/features/lessons/lessons.ts';
import { localDay } from '../../src/learning/daily.ts';
import { newDrill } from '../../src/learning/drills.ts';
import { NO_PROGRESS } from '../../src/learning/progress.ts';
import { puzzleRating } from '../../src/learning/puzzle-rating.ts';
import { dailyPuzzle } from '../../src/learning/puzzles.ts';
import { todayCard } from '../../src/learning/session.ts';
import { noteTry } from '../../src/learning/tries.ts';
import { nameOf } from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { stateRow } from '../support/stored.ts';

const NOON = new Date(2027, 2, 1, 12);
const DAY = localDay(NOON);
const [FIRST, SECOND, THIRD] = midgamePuzzles('corners');
const midgames = (...puzzles) => puzzles.map(({ id }) => ({ kind: 'midgame', id }));

function withSession(tasks, app = new Player()) {
  app.disk.stores.state.set('session', stateRow({ day: DAY, at: NOON.getTime(), rating: 600, tasks }));
  return app;
}

const sessionOf = (app) => app.disk.slot('session');
const outcomes = (app) => sessionOf(app).tasks.map(({ outcome }) => outcome);
const earnedDays = (app) => app.disk.progress().sessions ?? [];
const card = (app) => todayCard(app.root.view.menu.state, app.timer.now(), 0);
const gain = (app, label) => app.screen.gains.find((each) => label.test(each.label));
const solve = (app, { line }) => app.tap(nameOf(line[0]));

async function doLesson(app, id) {
  for (const { accepted } of lessonSteps(id)) {
    await app.tap(nameOf(accepted[0]));
    await app.press('Next');
  }
}

test('a new player goes from one tap to the summary, which stays for the day', async () => {
  const app = await new Player().open();
  assert.equal(card(app).stage, 'new');
  await app.go('#/today');
  const { tasks } = sessionOf(app);
  for (const [index, { kind, id }] of tasks.entries()) {
    assert.equal(app.screen.steps.spoken, `Today, task ${index + 1} of ${tasks.length}`);
    if (index > 0) assert.deepEqual(card(app), { stage: 'begun', done: index, total: tasks.length, mistakes: 0 });
    if (kind === 'lesson') await doLesson(app, id);
    else {
      await solve(app, findMidgame(id));
      await app.press(index === tasks.length - 1 ? 'Finish' : 'Next');
    }
  }
  assert.deepEqual(earnedDays(app), [DAY]);
  for (const again of [() => app.reload(), () => app.back().then(() => app.go('#/today'))]) {
    await again();
    assert.equal(app.screen.heading, 'Done for today');
    assert.match(gain(app, /Puzzle rating/).figure, /^[6-9]\d\d$/);
    assert.ok(gain(app, /4 lessons/));
  }
  assert.equal(card(app).stage, 'done');
  await app.press('Play Ben at Beginner');
  assert.equal(app.game.level, 'beginner');
});

test('the summary shows a rise first, and a fall last and not as good news', async () => {
  const progress = { ...NO_PROGRESS, ...noteTry(NO_PROGRESS, THIRD, { isSolved: true, day: DAY - 1 }) };
  const { rating } = puzzleRating(progress);
  for (const isRise of [true, false]) {
    const app = new Player();
    app.disk.stores.state.set('progress', stateRow(progress));
    app.disk.stores.state.set('session', stateRow({ day: DAY, at: NOON.getTime(), rating, tasks: midgames(FIRST) }));
    await app.open('#/today');
    if (isRise) await solve(app, FIRST);
    else for (let taps = 0; taps < 2; taps++) await app.press('Answer');
    await app.press('Finish');
    const { figure, isSetback } = app.screen.gains.at(isRise ? 0 : -1);
    assert.deepEqual([figure?.startsWith(`${rating} → `), isSetback], [true, !isRise]);
  }
});

test('a reload, a detour and a closed app all come back to the open task', async () => {
  const app = await withSession(midgames(FIRST, SECOND, THIRD)).open('#/today');
  await solve(app, FIRST);
  await app.press('Next');
  const comebacks = [
    () => app.reload(),
    () => app.go('#/analysis').then(app.back),
    () => app.open().then(() => app.go('#/today')),
  ];
  for (const comeBack of comebacks) {
    await comeBack();
    assert.match(app.address.hash, new RegExp(SECOND.id));
    assert.deepEqual(app.screen.steps.states, ['done', 'current', 'open']);
  }
});

test('every kind of task shows its place, keeps it through a reload, and can be skipped', async () => {
  const drill = newDrill(FIRST.position, FIRST.rival[0], 'blunder', DAY);
  const ids = { drill: drill.id, lesson: 'corners', count: '2-1', endgame: dailyPuzzle(DAY + 9).id };
  const tasks = Object.entries({ ...ids, midgame: SECOND.id, daily: dailyPuzzle(DAY).id });
  const app = withSession(tasks.map(([kind, id]) => ({ kind, id }))).put('drills', [drill]);
  await app.open('#/today');
  for (const [index, [kind]] of tasks.entries()) {
    await app.reload();
    assert.equal(app.screen.steps?.spoken, `Today, task ${index + 1} of 6`, kind);
    await app.press('Skip');
  }
  assert.equal(app.screen.heading, 'You skipped every task');
});

test('nothing but skips earns no day and can be started again, and a miss does earn it', async () => {
  const app = await withSession(midgames(FIRST, SECOND)).open('#/today');
  await app.press('Skip');
  await app.press('Skip');
  assert.equal(app.screen.heading, 'You skipped every task');
  assert.deepEqual(earnedDays(app), []);
  await app.press('Start again');
  assert.deepEqual(outcomes(app), [undefined, undefined]);
  await app.press('Skip');
  await app.tap(nameOf(SECOND.rival[0]));
  assert.deepEqual(outcomes(app), ['skipped', 'missed']);
  assert.deepEqual(earnedDays(app), [DAY]);
});

test('a daily puzzle that is an extra says so, and the day is earned without it', async () => {
  const daily = { kind: 'daily', id: dailyPuzzle(DAY).id, isExtra: true };
  const app = await withSession([...midgames(FIRST), daily]).open('#/today');
  await solve(app, FIRST);
  assert.deepEqual(earnedDays(app), [DAY]);
  await app.press('Next');
  assert.match(app.banner, /just for fun/);
  await app.press('Finish');
  assert.equal(app.screen.heading, 'Done for today');
  assert.equal(app.disk.progress().tries.length, 1);
});

test('what was done elsewhere counts, and what no longer exists blocks nothing', async () => {
  const drill = newDrill(THIRD.position, THIRD.rival[0], 'blunder', DAY + 3);
  const gone = ['drill', 'lesson', 'count', 'endgame'].map((kind) => ({ kind, id: 'gone' }));
  const tasks = [...gone, { kind: 'drill', id: drill.id }, ...midgames(FIRST, SECOND)];
  const app = await withSession(tasks).put('drills', [drill]).open(`#/midgame/${FIRST.id}`);
  await solve(app, FIRST);
  await app.go('#/today');
  assert.deepEqual(outcomes(app), [...gone.map(() => 'skipped'), 'done', 'solved', undefined]);
  assert.match(app.address.hash, new RegExp(SECOND.id));
});

test('a puzzle that was planned as a repeat is not taken for one done elsewhere', async () => {
  const app = withSession([{ kind: 'midgame', id: FIRST.id, isRepeat: true }]);
  app.disk.stores.state.set('progress', stateRow({ ...NO_PROGRESS, puzzles: [FIRST.id] }));
  await app.open('#/today');
  await solve(app, FIRST);
  assert.deepEqual(outcomes(app), ['solved']);
});

test('two tabs share one session, and the first try at a task stands', async () => {
  const one = await withSession(midgames(FIRST, SECOND)).open('#/today');
  const two = await new Player({ disk: one.disk }).open('#/today');
  await one.tap(nameOf(FIRST.rival[0]));
  await solve(two, FIRST);
  await two.press('Next');
  await solve(two, SECOND);
  assert.deepEqual(outcomes(one), ['missed', 'solved']);
  assert.deepEqual(earnedDays(one), [DAY]);
});

test('a session goes on past midnight and earns the day on which it began', async () => {
  const app = withSession(midgames(FIRST, SECOND));
  app.timer.date = new Date(2027, 2, 1, 23, 58);
  await app.open('#/today');
  await solve(app, FIRST);
  app.timer.date = new Date(2027, 2, 2, 0, 1);
  await app.open('#/today');
  await solve(app, SECOND);
  await app.press('Finish');
  assert.deepEqual(earnedDays(app), [DAY]);
  await app.press('Start the new day’s session');
  assert.equal(sessionOf(app).day, DAY + 1);
});

test('an address from yesterday’s session settles nothing in today’s', async () => {
  const app = await withSession(midgames(FIRST, SECOND)).open('#/today');
  const address = app.address.hash;
  app.timer.date = new Date(2027, 2, 2, 12);
  await app.open('#/today');
  await app.go(address);
  assert.equal(app.screen.steps, undefined);
  await solve(app, FIRST);
  await app.go(`#/today?after=1&of=${DAY}`);
  assert.deepEqual([sessionOf(app).day, outcomes(app)[0]], [DAY + 1, undefined]);
});

test('a day that was earned stays earned after a visit with a wrong clock, and the streak carries over', async () => {
  const app = withSession(midgames(FIRST));
  app.disk.stores.state.set('progress', stateRow({ ...NO_PROGRESS, days: [DAY - 2, DAY - 1] }));
  await app.open('#/today');
  await solve(app, FIRST);
  app.timer.date = new Date(2037, 0, 1);
  await app.open('#/today');
  assert.notEqual(sessionOf(app).day, DAY);
  app.timer.date = NOON;
  await app.open('#/today');
  assert.deepEqual([app.screen.heading, app.screen.streak], ['Done for today', 'Your streak is 3 days long.']);
});

test('a damaged session is set aside, and a new one is planned', async () => {
  const app = await withSession([{ kind: 'nonsense' }]).open('#/today');
  assert.equal(app.rows('aside')[0].slot, 'session');
  assert.match(app.address.hash, /^#\/lesson\/outflanking/);
});

test('a lesson that is skipped on two days gives way to the next', async () => {
  const app = new Player();
  const offered = [];
  for (const day of [1, 2, 3]) {
    app.timer.date = new Date(2027, 2, day, 12);
    await app.open('#/today');
    offered.push(
      sessionOf(app)
        .tasks.flatMap(({ kind, id }) => (kind === 'lesson' ? id : []))
        .join(),
    );
    // A second round of skips on one day is no second skip.
    for (let round = 0; round < 2; round++) {
      for (let left = sessionOf(app).tasks.length; left > 0; left--) await app.press(/^(Skip|Finish)$/);
      await app.press('Start again');
    }
  }
  const first = 'outflanking,directions,passing,corners';
  assert.deepEqual(offered, [first, first, 'beside-corners']);
});
