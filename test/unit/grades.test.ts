import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findCost } from '../../src/coach/costs.ts';
import { gradeMove, isAboutAsGood, isFaultless, thrownAway } from '../../src/coach/grades.ts';
import { accuracyOf, marginsOf } from '../../src/coach/summary.ts';
import { deepen, finish } from '../../src/engine/search/deepen.ts';
import { replay } from '../../src/game/line.ts';
import { emptyCount, finalMargin, legalMoves, START } from '../../src/rules/position.ts';
import { costLabel } from '../../src/study/reviews/cost.ts';
import { WHOLE_GAME } from '../support/games.ts';
import * as plain from '../support/plain.ts';
import { useWeights } from '../support/positions.ts';

useWeights();
const QUICK = { depth: 4, solveFrom: 12 };
const scores = (bestScore, playedScore, exact = false) => ({ bestScore, playedScore, exact });

test('grades follow the chances lost, so a decided game has no blunders', () => {
  assert.deepEqual(
    [scores(4, 4), scores(1, 0), scores(1, -2), scores(3, -4), scores(10, -10), scores(55, 35), scores(-35, -55)].map(
      (move) => gradeMove(move, 30),
    ),
    ['best', 'good', 'inaccuracy', 'mistake', 'blunder', 'costly', 'costly'],
  );
});

test('a second try must keep a counted-out win, and need not be the best', () => {
  assert.equal(thrownAway(scores(2, 0, true)), 'win');
  assert.deepEqual(
    [scores(2, 0, true), scores(20, 2, true), scores(2, 1.2), scores(2, -6)].map((move) => isAboutAsGood(move, 14)),
    [false, true, true, false],
  );
});

test('the graph has no jump that a move did not cause, across passes and into the solver', () => {
  const turns = replay({ start: START, moves: plain.squaresOf(WHOLE_GAME) });
  const moves = turns.map(({ before, square, side }, index) => {
    const { moves, exact } = finish(deepen(before, { ...QUICK, include: square }));
    const playedScore = moves.find((move) => move.square === square).score;
    return {
      ...scores(moves[0].score, playedScore, exact),
      index,
      side,
      empties: emptyCount(before),
      chosen: legalMoves(before).length > 1,
    };
  });
  const margins = marginsOf(moves);
  assert.equal(margins.at(-1), finalMargin(turns.at(-1).after, 'black'));
  for (const { index, side, bestScore, playedScore } of moves) {
    const fall = (margins[index] - margins[index + 1]) * (side === 'black' ? 1 : -1);
    assert.ok(Math.abs(fall - (bestScore - playedScore)) <= 1, `move ${index + 1}`);
  }
  assert.ok(accuracyOf(moves, 'white') > accuracyOf(moves, 'black'));
  const asBeginner = moves.map((move) => ({ ...move, strength: 10 }));
  assert.equal(accuracyOf(asBeginner, 'black'), accuracyOf(moves, 'black'));
  assert.equal(
    accuracyOf(
      moves.map((move) => ({ ...move, playedScore: move.bestScore })),
      'black',
    ),
    100,
  );
});

test('a move that costs six discs is never good', () => {
  for (let best = -58; best <= 64; best++)
    for (const empties of [2, 20, 58])
      for (const exact of [true, false]) assert.ok(!isFaultless(gradeMove(scores(best, best - 6, exact), empties)));
});

test('a cost says what it counts', () => {
  assert.deepEqual(
    [
      costLabel(scores(4, 3), 30),
      costLabel(scores(10, -10), 30),
      costLabel(scores(40, -50, true), 10),
      costLabel(scores(2, 0, true), 18),
      costLabel(scores(60, 20, true), 10),
      costLabel(scores(-35, -55), 30),
    ],
    [
      undefined,
      'Winning chances 75% → 25%',
      'A win by 40 became a loss by 50',
      'A narrow win slipped away',
      'Costs 20 discs, not the result',
      'Costs about 10 discs, not the result',
    ],
  );
});

function assertFiguresFitGrades(strength) {
  const falls = { inaccuracy: [], mistake: [], blunder: [] };
  const otherKinds = new Set();
  for (const empties of [2, 10, 18, 30, 58])
    for (const exact of [true, false])
      for (let best = -64; best <= 64; best += 2)
        for (let played = -64; played < best; played += 2) {
          const move = { ...scores(best, played, exact), strength };
          const [cost, grade] = [findCost(move, empties), gradeMove(move, empties)];
          if (cost?.kind !== 'chances') otherKinds.add(`${grade}: ${cost?.kind}`);
          else falls[grade].push(cost.before - cost.after);
          if (cost?.kind === 'chances') assert.ok(cost.after > 0 && cost.after < cost.before && cost.before < 100);
        }
  assert.ok(Math.max(...falls.inaccuracy) < Math.min(...falls.mistake));
  assert.ok(Math.max(...falls.mistake) < Math.min(...falls.blunder));
  assert.deepEqual([...otherKinds].sort(), ['blunder: result', 'costly: discs', 'good: undefined', 'mistake: narrow']);
}

test('of two costs in one measure, the worse grade never has the smaller figure, at any strength', () => {
  for (const strength of [undefined, 0, 59, 60, 72, 73, 80, 100]) assertFiguresFitGrades(strength);
});
