import assert from 'node:assert/strict';
import { test } from 'node:test';
import { midgamePuzzles } from '../../src/coach/midgame-puzzles.ts';
import { listEndgames } from '../../src/features/puzzles/order.ts';
import { localDay } from '../../src/learning/daily.ts';
import { dailyPuzzle } from '../../src/learning/puzzles.ts';
import { firstTries } from '../../src/learning/tries.ts';
import { SearchError } from '../../src/worker/protocol.ts';
import { ControlledSearcher, FakeTimer } from '../support/fakes.ts';
import { nameOf } from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { solve } from '../support/solving.ts';

const today = localDay(new FakeTimer().date);
const [midgame] = midgamePuzzles('wedges');
const endgame = listEndgames('easy').find(({ theme }) => !theme);
const solveMidgame = (app) => app.tap(nameOf(midgame.line[0]));
const outcomes = (app) => firstTries(app.disk.progress()).map(({ isSolved }) => isSolved);

const KINDS = [
  ['the daily puzzle', '#/puzzle/daily', 'Analyse', solve, [today]],
  ['today’s puzzle in its set', `#/puzzle/${dailyPuzzle(today).id}`, 'Analyse', solve, [today]],
  ['an endgame', `#/puzzle/${endgame.id}`, 'Analyse', solve, []],
  ['a midgame', `#/midgame/${midgame.id}`, 'Play on', solveMidgame, []],
];

for (const [kind, address, wayOut, solveIt, days] of KINDS) {
  for (const button of ['Hint', 'Answer', wayOut]) {
    test(`${button} in ${kind} tells its cost first, and a second tap makes a miss that leaves the streak alone`, async () => {
      const told = await new Player().open(address);
      await told.press(button);
      assert.equal(told.banner, `With help, this one counts as a miss. Tap ${button} again to go ahead.`);
      assert.equal(told.button(button).meaning, 'anyway');
      await solveIt(told);
      assert.deepEqual(outcomes(told), [true]);

      const helped = await new Player().open(address);
      await helped.press(button);
      await helped.press(button);
      await solveIt(await helped.open(address));
      assert.match(helped.banner, /^(Solved|Yes).*Only a first try moves your rating/);
      const progress = helped.disk.progress();
      assert.deepEqual([outcomes(helped), progress.puzzles.length, progress.days], [[false], 1, days]);
    });
  }
}

test('help is free once the first try is spent, by a wrong move or by solving', async () => {
  const wrong = [dailyPuzzle(today).tempting, dailyPuzzle(today).tempting, endgame.tempting, midgame.rival[0]];
  for (const [index, [, address, , solveIt]] of KINDS.entries())
    for (const spend of [(app) => app.tap(nameOf(wrong[index])), solveIt]) {
      const app = await new Player().open(address);
      await spend(app);
      await (await app.open(address)).press('Answer');
      assert.match(app.banner, /^(The answer is ..|.. wins)\./);
      assert.deepEqual(outcomes(app), [spend === solveIt]);
    }
});

test('what earlier releases noted about help costs nothing', async () => {
  const app = await new Player().open();
  app.controller.ports.store.addProgress({ seen: [`solution/${today}`, `help/${dailyPuzzle(today).id}/${today}`] });
  await app.go('#/puzzle/daily');
  await solve(app);
  assert.match(app.banner, /Streak: 1 day/);
});

test('a tap on another kind of help is told the cost too', async () => {
  const app = await new Player().open('#/puzzle/daily');
  await app.press('Hint');
  await app.press('Answer');
  assert.match(app.banner, /Tap Answer again/);
});

test('help that the engine fails to give costs nothing', async () => {
  const app = await new Player({ searcher: new ControlledSearcher() }).open('#/puzzle/daily');
  await app.press('Answer');
  await app.press('Answer');
  await app.searcher.asked[0].fail(new SearchError('worker'));
  await app.press('Retry');
  assert.match(app.banner, /Only one move wins/);
  assert.deepEqual(outcomes(app), []);
});
