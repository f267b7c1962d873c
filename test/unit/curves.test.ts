import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fitCurve } from '../../src/cli/training/curve.ts';
import { curveFor } from '../../src/coach/curves.ts';
import { gradeMove, winningChances } from '../../src/coach/grades.ts';
import { reversi } from '../support/command.ts';

test('a lead counts for more as the strength rises, with no step', () => {
  for (const empties of [2, 10, 30, 50]) {
    for (let strength = 0; strength < 100; strength++) {
      const [from, to] = [strength, strength + 1].map((each) => winningChances(10, empties, curveFor(each)));
      assert.ok(to >= from && to - from < 0.02, `${strength} at ${empties}`);
    }
  }
});

test("a beginner's lead of ten discs is not a won game until the last squares", () => {
  assert.ok(winningChances(10, 20, curveFor(10)) < 0.65);
  assert.ok(winningChances(10, 20, curveFor(100)) > 0.85);
  assert.ok(winningChances(10, 2, curveFor(10)) > 0.95);
  assert.deepEqual(
    [0, 1, -1].map((margin) => Math.round(10 * winningChances(margin, 0, curveFor(10)))),
    [5, 10, 0],
  );
  const move = { bestScore: 6, playedScore: -6, exact: false };
  assert.deepEqual(
    [10, 70, 100].map((strength) => gradeMove({ ...move, strength }, 30)),
    ['inaccuracy', 'mistake', 'blunder'],
  );
});

test('the chances are the logistic curve, worked out without Math.exp, which differs between devices', (t) => {
  const margins = [-64, -10, -0.5, 0, 3, 64];
  const expected = margins.map((margin) => 1 / (1 + Math.exp(-margin / 5)));
  const exp = t.mock.method(Math, 'exp');
  margins.forEach((margin, index) =>
    assert.ok(Math.abs(winningChances(margin, 10, { base: 1, perEmpty: 0.4 }) - expected[index]) < 1e-8),
  );
  assert.equal(exp.mock.callCount(), 0);
});

test('the fit finds the curve that made the outcomes', () => {
  const curve = { base: 3, perEmpty: 0.9 };
  const leads = [2, 10, 40].flatMap((empties) =>
    [-20, -4, 8].map((margin) => ({ margin, empties, outcome: winningChances(margin, empties, curve) })),
  );
  const { base, perEmpty } = fitCurve(leads);
  assert.ok(Math.abs(base - 3) < 0.05 && Math.abs(perEmpty - 0.9) < 0.01, `${base} and ${perEmpty}`);
});

test("chances --strength fits Ben's own games, and the command needs that or a file", () => {
  const { stdout } = reversi(['chances', '--strength', '20', '--games', '3', '--threads', '1']);
  assert.match(stdout, /^\d+ positions from 3 games\nbase .*\nthe app's curve at strength 20 has log loss \d/);
  assert.equal(reversi(['chances']).status, 2);
});
