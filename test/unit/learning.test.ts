import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lessonSteps } from '../../src/features/lessons/lessons.ts';
import { LESSON_IDS } from '../../src/learning/lessons.ts';
import { listEndgames } from '../../src/features/puzzles/order.ts';
import { localDay } from '../../src/learning/daily.ts';
import { allPuzzles } from '../../src/learning/puzzles.ts';
import { legalMoves } from '../../src/rules/position.ts';
import * as plain from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { playBest, solve } from '../support/solving.ts';

test('every lesson can be finished, after a wrong try at each step, and progress is kept', async () => {
  const app = await new Player().open();
  for (const id of LESSON_IDS) {
    await app.go(`#/lesson/${id}`);
    for (const [index, { position, accepted }] of lessonSteps(id).entries()) {
      assert.equal(app.address.hash, `#/lesson/${id}?step=${index + 1}`);
      await app.tap(plain.nameOf(legalMoves(position).find((square) => !accepted.includes(square))));
      assert.match(app.screen.announcement, /^Not quite\. /);
      await app.press('Try again');
      await app.press('Hint');
      await app.tap(app.marked('hint')[0]);
      assert.match(app.screen.announcement, /^Well done\. /);
      if (app.button('Next')) await app.press('Next');
    }
  }
  await app.open('#/lessons');
  assert.equal(app.screen.groups.flatMap(({ rows }) => rows).filter(({ done }) => done).length, LESSON_IDS.length);
});

test('a refutation is counted out, and its preview names the pass that follows the wrong move', async () => {
  const app = await new Player().open('#/puzzle/685c60408044207097a39dbc7fbbdf8e');
  await app.tap('A5');
  assert.match(app.banner, /^A5 only draws\..* 32\b/);
  const numbered = app.screen.board.marks.filter(({ kind }) => kind === 'count');
  assert.deepEqual(
    numbered.map(({ square, side }) => `${side} ${plain.nameOf(square)}`),
    ['black A1', 'black B1', 'white B2'],
  );
  await app.press('Show me');
  assert.match(app.screen.announcement, /You play A5\. Ben has no move, and must pass\./);
});

test('the daily puzzle builds a streak', async () => {
  const app = new Player();
  for (const [day, streak] of [
    [1, '1 day'],
    [2, '2 days'],
  ]) {
    app.timer.date = new Date(2027, 2, day, 12);
    await app.open('#/puzzle/daily');
    await solve(app);
    assert.match(
      app.banner,
      new RegExp(`^Solved.* The puzzle for .*${day}.*\\. Streak: ${streak}\\. Your (first )?rating`),
    );
    const { text } = app.button('Share').intent;
    assert.ok(text.includes(`Streak: ${streak}.`));
    assert.doesNotMatch(text, /\b[A-H][1-8]\b/i);
  }
});

test('a refused tap in a lesson leaves the task in view, on a board with labels', async () => {
  const app = await new Player().open('#/lesson/outflanking');
  await app.set({ coordinates: false });
  assert.match(app.banner, /Dots mark your legal moves/);
  await app.tap(app.marked('ringed')[0]);
  assert.match(app.banner, /^Flip the ringed disc\. .. is taken/);
  assert.equal(app.screen.board.coordinates, true);
});

test('a daily puzzle left open overnight keeps its date, and offers today’s', async () => {
  const app = await new Player().open('#/puzzle/daily');
  const [{ title }, day] = [app.screen, localDay(app.timer.date)];
  assert.equal(app.button('Today’s puzzle'), undefined);
  app.timer.date = new Date(2027, 2, 2, 8);
  await solve(app);
  assert.deepEqual([app.screen.title, app.disk.progress().days], [title, [day]]);
  await app.press('Today’s puzzle');
  assert.notEqual(app.screen.title, title);
  assert.match(app.banner, /^Black to play and win/);
  await app.press('More');
  assert.equal(app.screen.title, 'Puzzles for me');
});

test('Analyse opens where the player is in a puzzle, and Back returns there', async () => {
  for (const argument of ['daily', listEndgames('hard')[0].id]) {
    const app = await new Player().open(`#/puzzle/${argument}`);
    const start = app.cells;
    await playBest(app);
    const { cells } = app;
    assert.notDeepEqual(cells, start);
    await app.press('Analyse');
    await app.press('Analyse');
    assert.deepEqual(app.cells, cells);
    await app.back();
    assert.deepEqual([app.cells, app.banner], [cells, 'Your move. The win is still there.']);
  }
});

test('a loss is given by the discs on the board', async () => {
  const app = await new Player().open(`#/puzzle/${allPuzzles()[3].id}`);
  await app.tap('B8');
  assert.match(app.banner, /^B8 loses by 1\..* 31\b/);
  await app.press('Show me');
  assert.match(app.banner, /Black 31, White 32/);
});

test('Next stays Next when the solution of a solved puzzle is shown', async () => {
  const app = await new Player().open(`#/puzzle/${listEndgames('easy')[0].id}`);
  await solve(app);
  await app.press('Answer');
  assert.equal(app.button('Next').primary, true);
});

test('any puzzle can be picked from a set, and the next one comes from that set', async () => {
  const app = await new Player().open('#/puzzles/give-corner');
  const set = listEndgames('give-corner');
  await app.send(app.screen.groups[1].rows[2].intent);
  await solve(app);
  await app.press('Next');
  assert.deepEqual(app.disk.progress().puzzles, [set[2].id]);
  assert.equal(app.address.hash, `#/puzzle/${set[3].id}?set=give-corner`);
});

test('a second try calls the player’s own move theirs', async () => {
  const app = await new Player().open('#/retry/f5d6c3?moves=1.2&you=white');
  assert.match(app.banner, /In the game, you played D6\./);
  await app.press('Skip');
  assert.match(app.banner, /In the game, Black played C3\./);
});
