import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gradeMove } from '../../src/coach/grades.ts';
import { straighten } from '../../src/engine/lean.ts';
import { reviewPlan, STUDIES } from '../../src/engine/levels.ts';
import { findOptions } from '../../src/engine/options.ts';
import { deepen, finish } from '../../src/engine/search/deepen.ts';
import { thriftyBudget } from '../../src/engine/search/thrift.ts';
import { reviewMoves, study } from '../../src/engine/study.ts';
import { replay } from '../../src/game/line.ts';
import { emptyCount, legalMoves, START } from '../../src/rules/position.ts';
import { WHOLE_GAME } from '../support/games.ts';
import { squaresOf } from '../support/plain.ts';
import { seeds, useWeights } from '../support/positions.ts';

useWeights();
const TURNS = replay({ start: START, moves: squaresOf(WHOLE_GAME) });
const turnAt = (empties) => TURNS.find(({ before }) => emptyCount(before) === empties);

test('a review spends less only where the best and the played move both leave one side far ahead', () => {
  const budget = (...scores) => thriftyBudget(1024, { moves: scores.map((score) => ({ score })) });
  assert.deepEqual([budget(0), budget(14), budget(-14, -60), budget(60, 14), budget(40, -40)], Array(5).fill(1024));
  assert.deepEqual([budget(16), budget(-16, -60), budget(60, 40), budget(-40)], [512, 512, 32, 32]);
});

test('a decided ending costs a review little, and is not called exact', () => {
  const { before, square } = turnAt(20);
  const plan = { ...reviewPlan(20), include: square };
  const [thrifty, thorough] = [plan, { ...plan, isThrifty: false }].map((each) => finish(deepen(before, each)));
  assert.ok(thrifty.nodes < thorough.nodes / 3);
  assert.deepEqual([thrifty.exact, thrifty.depth], [false, 20]);
  assert.ok(Math.abs(thrifty.moves[0].score - thorough.moves[0].score) <= 4);
});

test('the move that leads to the first exact value has that value', () => {
  const turns = [turnAt(19), turnAt(18)];
  const [after, { playedScore, exact }] = finish(
    reviewMoves(turns, (empties) => ({ ...reviewPlan(empties), solveAt: [0] })),
  );
  assert.deepEqual([after.exact, exact], [true, false]);
  assert.equal(playedScore, turns[0].side === turns[1].side ? after.bestScore : -after.bestScore);
});

test('taking out the lean keeps the order of values, and their range', () => {
  const { lean } = reviewPlan(40);
  const told = seeds(257).map((step) => straighten(step / 2 - 64, lean));
  assert.deepEqual([told[0], told[128], told[256]], [-64, 0, 64]);
  assert.ok(told.every((value, index) => index === 0 || value > told[index - 1]));
  assert.ok(told.every((value, index) => value + told[256 - index] === 0));
});

test('hints, analysis and review take the lean out of a midgame search, and not out of a solve', () => {
  for (const usual of [STUDIES.hint.plan, STUDIES.analysis.plan, reviewPlan(46)]) {
    for (const empties of [46, 10]) {
      const turn = turnAt(empties);
      const plan = { ...usual, depth: 3, solveFrom: 10 };
      const [{ score }] = finish(deepen(turn.before, plan)).moves;
      const told = finish(study(turn.before, plan)).moves[0].score;
      assert.ok(empties === 10 ? told === score : Math.abs(told) > Math.abs(score));
      const planAt = (lean) => () => ({ ...plan, lean });
      const [[raw], [found]] = [0, plan.lean].map((lean) => finish(reviewMoves([turn], planAt(lean))));
      const tell = (value) => (empties === 10 ? value : straighten(value, plan.lean));
      assert.deepEqual([found.bestScore, found.playedScore], [raw.bestScore, raw.playedScore].map(tell));
    }
  }
});

test('a move is an option just if its cost, as it is told, is not Costly', () => {
  const { before } = turnAt(46);
  const squares = legalMoves(before).slice(0, 2);
  const tell = (score) => straighten(score, reviewPlan(46).lean);
  const judge = (...scores) => {
    const moves = squares.map((square, index) => ({ square, score: scores[index] }));
    const prediction = { moves: squares, chances: [[0.5, 0.5]] };
    const options = finish(findOptions(before, { moves, depth: 8, exact: false }, moves[1], prediction, tell));
    const [bestScore, playedScore] = scores.map(tell);
    return [options.length === 2, gradeMove({ bestScore, playedScore, exact: false, strength: 0 }, 46)];
  };
  // Telling narrows the gaps between large leads, and widens those between small ones.
  assert.deepEqual(judge(38, 32), [true, 'good']);
  assert.deepEqual(judge(-32, -38), [true, 'good']);
  assert.deepEqual(judge(38, 31), [false, 'costly']);
  assert.deepEqual(judge(3, -1.75), [true, 'good']);
  assert.deepEqual(judge(3, -2.25), [false, 'costly']);
});
