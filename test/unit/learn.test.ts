import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ratedPuzzles } from '../../src/coach/puzzle-choice.ts';
import { lessonSteps } from '../../src/features/lessons/lessons.ts';
import { CHAPTERS } from '../../src/learning/chapters.ts';
import { localDay } from '../../src/learning/daily.ts';
import { LESSON_IDS } from '../../src/learning/lessons.ts';
import { NO_PROGRESS } from '../../src/learning/progress.ts';
import { WHOLE_GAME } from '../support/games.ts';
import { resultAt, stepsOf } from '../support/path.ts';
import { nameOf, squaresOf } from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { stateRow } from '../support/stored.ts';

function playerWith(progress, results = []) {
  const app = new Player().put('results', results);
  app.disk.stores.state.set('progress', stateRow({ ...NO_PROGRESS, ...progress }));
  return app;
}

async function finishLesson(app, id) {
  for (const [index, { accepted }] of lessonSteps(id).entries()) {
    if (index > 0) await app.press('Next');
    await app.tap(nameOf(accepted[0]));
  }
}

const rows = (app) => app.screen.groups[0].rows;
const primary = (app) => app.screen.actions.filter((action) => action.primary).map(({ label }) => label);

test('Continue leads a newcomer through the rules to a game against Beginner', async () => {
  const app = await new Player().open('#/learn');
  assert.deepEqual([primary(app), rows(app)[0].cue], [['Continue'], 'Next: Trapping discs']);
  await app.press('Continue');
  for (const id of CHAPTERS[0].lessons) {
    await finishLesson(app, id);
    await app.press(id === 'passing' ? 'Play Ben' : 'Next lesson');
  }
  assert.deepEqual([app.address.entries, app.game.level], [['#/learn', '#/'], 'beginner']);
  await app.back();
  assert.equal(rows(app)[0].cue, 'Next: Beat Ben at Beginner');
});

test('what was done under an earlier release counts, and Continue opens a puzzle on the chapter’s ideas', async () => {
  const [first, second] = CHAPTERS;
  const solved = ratedPuzzles().filter(({ topic }) => topic === 'corners');
  const progress = {
    lessons: stepsOf([...first.lessons, ...second.lessons]),
    puzzles: solved.slice(0, 6).map(({ id }) => id),
  };
  const app = await playerWith(progress, [resultAt('beginner', true)]).open('#/learn');
  assert.equal(rows(app)[0].done, true);
  assert.match(rows(app)[1].detail, /^(\d) of \1 lessons · 6 of 10 puzzles$/);
  assert.equal(rows(app)[1].footnote, 'Then beat Ben at Easy');
  await app.press('Continue');
  const puzzle = ratedPuzzles().find(({ id }) => app.address.hash.includes(id));
  assert.deepEqual([second.topics.includes(puzzle.topic), app.screen.title], [true, 'Practice · 6 of 10']);
});

test('a skipped chapter says so, has no tick, and can still be done', async () => {
  const app = await playerWith({}, [resultAt('medium', true)]).open('#/learn');
  assert.deepEqual(
    rows(app).map(({ done, detail, stop }) => (done ? 'done' : stop.isNext ? 'next' : /^Skipped/.test(detail))),
    [true, true, true, true, 'next', false],
  );
  await app.press('Counting the end');
  assert.match(app.screen.status.text, /was skipped/);
  assert.deepEqual([app.button('Beat Ben at strength 50').done, app.button('Counting trainer').done], [true, false]);
  assert.equal(app.button('Finish a won game').intent.to, '#/finish');
  await app.press('Continue');
  assert.equal(app.address.hash, '#/lesson/last-move?step=1');
});

test('the end of the path names the next Ben to beat', async () => {
  const progress = { lessons: stepsOf(LESSON_IDS), puzzles: ratedPuzzles().map(({ id }) => id) };
  for (const [beaten, next] of [
    ['hard', 'Expert'],
    ['expert', 'Master'],
  ]) {
    const app = await playerWith(progress, [resultAt(beaten, true)]).open('#/learn/traps');
    await app.press('See what comes next');
    assert.match(app.screen.status.text, new RegExp(`end of the path.* beat Ben at ${next}`));
    await app.press(`Play ${next}`);
    assert.equal(app.game.level, next.toLowerCase());
  }
});

test('a game under way is continued if it counts, and otherwise the player is told where it goes', async () => {
  const app = await new Player().resume('f5d6', { level: 'easy' }, '#/learn/moves');
  assert.match(app.button('Beat Ben at strength 40').footnote, /wait in My games/);
  await app.go('#/learn/corners');
  await app.press('Beat Ben at Easy');
  assert.deepEqual([app.address.hash, app.game.id], ['#/', 'seeded']);

  const lessons = stepsOf(CHAPTERS[0].lessons.slice(0, -1));
  const two = await playerWith({ lessons }).resume('f5d6', { player: 'both' }, '#/lesson/passing');
  await finishLesson(two, 'passing');
  await two.press('Finish');
  assert.match(two.button('Beat Ben at Beginner').footnote, /wait in My games/);
});

test('the link to a Ben keeps the game under way, and deals only once', async () => {
  const app = await new Player().resume('f5d6', {}, '#/learn');
  await app.go('#/versus/40');
  const { id, level, strength, moves } = app.game;
  assert.deepEqual([level, strength, moves, app.address.entries], ['custom', 40, [], ['#/learn', '#/']]);
  await app.move();
  await app.reload();
  assert.deepEqual([app.game.id, app.rows('games').map((row) => row.moves)], [id, [squaresOf('f5d6')]]);
});

test('the link to a Ben only sets the level of a game that has not begun, and follows any other with a new one', async () => {
  const app = await new Player().resume('', {}, '#/versus/hard');
  assert.deepEqual([app.game.id, app.game.level], ['seeded', 'hard']);
  for (const [transcript, player] of [
    ['', 'both'],
    [WHOLE_GAME, 'black'],
  ]) {
    const { game } = await new Player().resume(transcript, { player }, '#/versus/medium');
    assert.deepEqual([game.player, game.level, game.moves], ['black', 'medium', []]);
  }
});

test('an unknown Ben or chapter changes nothing', async () => {
  for (const hash of ['#/versus', '#/versus/101', '#/versus/-1', '#/versus/custom', '#/learn/none']) {
    const app = await new Player().resume('f5d6', {}, hash);
    assert.deepEqual([app.root.view.notice, app.game.id], ['bad-link', 'seeded'], hash);
  }
});

test('a lesson of Today keeps its place across a reload, and leads on in the session', async () => {
  const app = await new Player().open();
  const day = localDay(app.timer.now());
  const tasks = [
    { kind: 'lesson', id: 'corners' },
    { kind: 'lesson', id: 'wedges' },
  ];
  app.disk.stores.state.set('session', stateRow({ day, at: 0, rating: 600, tasks }));
  await app.open('#/lesson/corners?today=1');
  const [first, ...rest] = lessonSteps('corners');
  await app.tap(nameOf(first.accepted[0]));
  for (const { accepted } of rest) {
    assert.equal(app.disk.slot('session').tasks[0].outcome, undefined);
    await app.press('Next');
    await app.reload();
    await app.tap(nameOf(accepted[0]));
  }
  assert.equal(app.disk.slot('session').tasks[0].outcome, 'solved');
  assert.equal(app.button('Next').intent.to, `#/today?after=1&of=${day}`);
});

test('the library lists every lesson under its chapter, by the name that it opens with, and leads to the puzzles', async () => {
  const app = await new Player().open('#/learn');
  await app.press('All lessons and puzzles');
  const groups = app.screen.groups.slice(1);
  assert.deepEqual(
    groups.map(({ rows }) => rows.length),
    CHAPTERS.map(({ lessons }) => lessons.length),
  );
  for (const { label } of groups.flatMap(({ rows }) => rows)) {
    await app.press(label);
    assert.equal(app.screen.title, `1/3 · ${label}`);
    await app.back();
  }
  await app.press('Puzzles');
  assert.equal(app.address.hash, '#/puzzles');
});
