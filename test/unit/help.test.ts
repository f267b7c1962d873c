import assert from 'node:assert/strict';
import { test } from 'node:test';
import { midgamePuzzles } from '../../src/coach/midgame-puzzles.ts';
import { listEndgames } from '../../src/features/puzzles/order.ts';
import { localDay } from '../../src/learning/daily.ts';
import { dailyPuzzle } from '../../src/learning/puzzles.ts';
import { SearchError } from '../../src/worker/protocol.ts';
import { ControlledSearcher, FakeTimer } from '../support/fakes.ts';
import { nameOf } from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { solve } from '../support/solving.ts';

const today = localDay(new FakeTimer().date);
const [midgame] = midgamePuzzles('wedges');
const endgame = listEndgames('easy').find(({ theme }) => !theme);
const solveMidgame = (app) => app.tap(nameOf(midgame.line[0]));
const counted = (app) => {
  const { puzzles = [], days = [] } = app.disk.slot('progress') ?? {};
  return [puzzles.length, days.length];
};

const KINDS = [
  ['the daily puzzle', '#/puzzle/daily', 'Analyse', solve, /^With help, this day will not count/, [1, 1]],
  ['today’s puzzle in its set', `#/puzzle/${dailyPuzzle(today).id}`, 'Analyse', solve, /^With help, this day/, [1, 1]],
  ['an endgame', `#/puzzle/${endgame.id}`, 'Analyse', solve, /^With help, this puzzle will not count/, [1, 0]],
  ['a midgame', `#/midgame/${midgame.id}`, 'Play on', solveMidgame, /^With help, this puzzle will not count/, [1, 0]],
];

for (const [kind, address, wayOut, solveIt, cost, gain] of KINDS) {
  for (const button of ['Hint', 'Answer', wayOut]) {
    test(`${button} in ${kind} tells its cost first, and only a second tap pays it`, async () => {
      const told = await new Player().open(address);
      await told.press(button);
      assert.match(told.banner, cost);
      assert.ok(told.banner.endsWith(`Tap ${button} again to go ahead.`));
      assert.equal(told.button(button).meaning, 'anyway');
      await solveIt(told);
      assert.deepEqual(counted(told), gain);

      const helped = await new Player().open(address);
      await helped.press(button);
      await helped.press(button);
      await solveIt(await helped.open(address));
      assert.match(helped.banner, /^(Solved|Yes).*You had help/);
      assert.deepEqual(counted(helped), [0, 0]);
    });
  }
}

test('a puzzle that was helped with counts on another day, and then help is free', async () => {
  for (const [, address, , solveIt] of KINDS.slice(2)) {
    const app = await new Player().open(address);
    await app.press('Answer');
    await app.press('Answer');
    app.timer.date = new Date(2027, 2, 2, 12);
    await solveIt(await app.open(address));
    assert.deepEqual(counted(app), [1, 0]);
    if (!app.button('Answer')) await app.press('Try again');
    await app.press('Answer');
    assert.doesNotMatch(app.banner, /help/);
  }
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
});
