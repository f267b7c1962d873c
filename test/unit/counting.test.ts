import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makeProblem } from '../../src/features/endgame/counting/problems.ts';
import { findChapter } from '../../src/learning/chapters.ts';
import { countsSolved, makeCountEntry, nextCount, RUNGS } from '../../src/learning/counts.ts';
import { localDay } from '../../src/learning/daily.ts';
import { cellsOf } from '../../src/rules/position.ts';
import { symmetricKey } from '../../src/rules/symmetry.ts';
import * as plain from '../support/plain.ts';
import { Player } from '../support/player.ts';

const plainState = ({ position }) => ({ cells: cellsOf(position), turn: position.turn });
const scoreLabel = (discs) => `${discs}–${64 - discs}`;
const firstMove = ({ moves }) => plain.nameOf(moves[0]);
const countsOf = (app) => app.disk.progress().counts ?? [];

/** The counts of a player whose first tries were right (1) or missed (0). */
const after = (tries) =>
  [...tries].reduce((counts, each) => [...counts, makeCountEntry(nextCount(counts), each === '1')], []);

test('every rung’s problems are exact by the plain rules, and seldom repeat', () => {
  for (const [index, { empties, asksMove }] of RUNGS.entries()) {
    const problems = Array.from({ length: 20 }, (_, number) => makeProblem(`${index + 1}-${number + 1}`));
    for (const problem of problems) {
      const { id, orders, asked, choices } = problem;
      const start = plainState(problem);
      assert.equal(plain.count(start.cells, 'empty'), empties, id);
      assert.deepEqual(
        orders.map(({ moves }) => moves[0]),
        plain.moves(start.cells, 'black'),
        id,
      );
      for (const { moves, discs } of orders) {
        const end = plain.after(moves, start);
        assert.deepEqual([plain.count(end.cells, 'black'), plain.count(end.cells, 'white')], [discs, 64 - discs], id);
        assert.equal(plain.minimax(plain.play(start, moves[0]), 'black'), 2 * discs - 64, id);
      }
      const wins = orders.filter(({ discs }) => discs > 32);
      assert.ok(orders.length > 1 && wins.length === 1, id);
      assert.ok(!asksMove || (asked === wins[0] && choices[0] > 32), id);
      assert.ok(choices.includes(asked.discs) && choices[3] <= 40 && new Set(choices).size === 4, id);
    }
    assert.ok(new Set(problems.map(({ position }) => symmetricKey(position))).size >= 18);
  }
});

test('the right score is as often in one place as in another, and none on offer can be ruled out', () => {
  const problems = Array.from({ length: 400 }, (_, number) => makeProblem(`${number % 2 ? 2 : 4}-${number + 1}`));
  for (const place of [0, 1, 2, 3]) {
    const times = problems.filter(({ choices, asked }) => choices[place] === asked.discs).length;
    assert.ok(times >= 75 && times <= 125, `${times} times in place ${place}`);
  }
  assert.ok(problems.every(({ choices }) => choices[0] >= 33 && choices[3] <= 40));
});

test('three right in a row climb a rung and a miss drops one, in whatever order the tries are stored', () => {
  const expected = { '': '1-1', 11: '1-3', 111: '2-4', 11011: '1-6', 1111110: '2-8', ['1'.repeat(30)]: '7-31' };
  for (const [tries, id] of Object.entries(expected)) {
    assert.equal(nextCount(after(tries)), id);
    assert.equal(nextCount([...after(tries).reverse(), 'nonsense']), id);
  }
  assert.equal(nextCount(after('11'), '1-3'), '1-4');
  assert.equal(countsSolved(after('11011')), 4);
});

test('a given order is counted on a still board, and the count is then shown move by move', async () => {
  const app = await new Player().open('#/counting');
  assert.equal(app.address.hash, '#/counting/1-1');
  const problem = makeProblem('1-1');
  const { moves, discs } = problem.asked;
  assert.deepEqual(app.marked(/./), moves.map(plain.nameOf));
  assert.deepEqual(app.screen.board.legal, []);
  await app.press(scoreLabel(discs));
  const totals = [0, 1, 2].map((step) =>
    plain.count(plain.after(moves.slice(0, step), plainState(problem)).cells, 'black'),
  );
  const told = /You start with (\d+)\. .*?\+(\d+)\s=\s(\d+), .*?([+−]\d+)\s=\s(\d+)\.$/.exec(app.banner).slice(1);
  assert.deepEqual(
    told.map((figure) => Number(figure.replace('−', '-'))),
    [totals[0], totals[1] - totals[0], totals[1], totals[2] - totals[1], totals[2]],
  );
  assert.match(app.banner, /^Right!/);
  assert.deepEqual(app.cells, plainState(problem).cells);
  assert.deepEqual(countsOf(app), ['1-1']);
  await app.press('Show me');
  assert.deepEqual(app.counts, [discs, 64 - discs]);
  await app.press('Previous move');
  assert.equal(app.counts[0], totals[1]);
  await app.press('Close preview');
  await app.press('Next');
  assert.equal(app.address.hash, '#/counting/1-2');
});

test('the winning order comes first and then its score, and a reload keeps each step', async () => {
  const app = await new Player().open('#/counting/5-1');
  const { asked, orders, choices } = makeProblem('5-1');
  assert.deepEqual(app.screen.tabs, []);
  await app.tap(firstMove(asked));
  await app.reload();
  assert.match(app.banner, /wins\. What is the final score\?/);
  assert.deepEqual(countsOf(app), []);
  const wrong = choices.find((discs) => discs !== asked.discs);
  await app.press(scoreLabel(wrong));
  await app.reload();
  assert.ok(app.banner.startsWith(`Not ${scoreLabel(wrong)}. ${firstMove(asked)} wins ${scoreLabel(asked.discs)}.`));
  const rival = orders.find((order) => order !== asked);
  await app.press(`${firstMove(rival)}\n${scoreLabel(rival.discs)}`);
  assert.deepEqual(app.marked(/./), rival.moves.map(plain.nameOf));
  await app.press('Try again');
  await app.tap(firstMove(asked));
  await app.press(scoreLabel(asked.discs));
  assert.deepEqual(countsOf(app), ['5-1/missed']);
});

test('a losing order is a miss, and is counted out', async () => {
  const app = await new Player().open('#/counting/4-1');
  const rival = makeProblem('4-1').orders.find(({ discs }) => discs <= 32);
  await app.tap(firstMove(rival));
  assert.equal(app.screen.message.tone, 'wrong');
  assert.ok(app.banner.endsWith(`=\u00a0${rival.discs}.`));
  assert.deepEqual(countsOf(app), ['4-1/missed']);
});

for (const help of ['Hint', 'Answer'])
  test(`${help} first says what it costs, and then makes a count a miss`, async () => {
    const app = await new Player().open('#/counting/4-1');
    await app.press(help);
    assert.match(app.banner, /again to go ahead/);
    assert.deepEqual(countsOf(app), []);
    await app.press(help);
    assert.ok(app.banner.includes(firstMove(makeProblem('4-1').asked)));
    assert.deepEqual(countsOf(app), ['4-1/missed']);
  });

async function answerRightly(app) {
  const { asked, asksMove } = makeProblem(/\d-\d+/.exec(app.address.hash)[0]);
  if (asksMove) await app.tap(firstMove(asked));
  await app.press(scoreLabel(asked.discs));
}

test('the count that completes the chapter’s practice leads back to the chapter', async () => {
  const app = await new Player().open('#/counting');
  for (let solved = 1; solved < findChapter('counting').counts; solved++) {
    await answerRightly(app);
    assert.equal(app.button('Finish'), undefined);
    await app.press('Next');
  }
  await answerRightly(app);
  await app.press('Finish');
  assert.equal(app.address.hash, '#/learn/counting');
});

test('Harder goes up a rung for free, and the player stays there only if they are right', async () => {
  const app = await new Player().open('#/counting');
  for (let rung = 1; rung < RUNGS.length; rung++) await app.press('Harder');
  assert.equal(app.screen.title, 'Count 6 squares');
  assert.equal(app.button('Harder'), undefined);
  assert.deepEqual(countsOf(app), []);
  await answerRightly(app);
  await app.go('#/counting');
  assert.equal(app.screen.title, 'Count 6 squares');
  assert.equal(nextCount(['7-1/missed']), '1-2');
});

test('as a task of Today, a count reports its first try and leads on in the session', async () => {
  for (const outcome of ['solved', 'missed']) {
    const app = await new Player().open();
    const day = localDay(app.timer.now());
    const tasks = ['2-1', '2-2'].map((id) => ({ kind: 'count', id }));
    await app.controller.ports.store.planSession({ day, at: 0, rating: 600, tasks });
    await app.go('#/counting/2-1?today=1');
    assert.equal(app.button('Harder'), undefined);
    if (outcome === 'missed') for (const step of ['Hint', 'Hint']) await app.press(step);
    await answerRightly(app);
    await app.reload();
    assert.equal(app.disk.slot('session').tasks[0].outcome, outcome);
    assert.equal(app.button('Next').intent.to, `#/today?after=1&of=${day}`);
  }
});

test('an id that makes no sense leads to the game, and answers that make none are dropped', async () => {
  for (const id of ['0-1', '8-1', '1-0', '1-01', 'x'])
    assert.equal((await new Player().open(`#/counting/${id}`)).address.hash, '#/');
  const app = await new Player().open('#/counting/4-1?move=d4&discs=99&help=all');
  assert.match(app.banner, /^Which order wins\?/);
});
