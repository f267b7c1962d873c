import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runBenchmark } from '../../src/engine/benchmark.ts';
import { evaluate } from '../../src/engine/evaluation/evaluate.ts';
import { DISC } from '../../src/engine/frame.ts';
import { reviewPlan, STUDIES } from '../../src/engine/levels.ts';
import { deepen, finish } from '../../src/engine/search/deepen.ts';
import { reviewMoves } from '../../src/engine/study.ts';
import { BARE_BELOW, shelfFor } from '../../src/engine/solver/bare-boards.ts';
import { solve } from '../../src/engine/solver/solve.ts';
import { isInterrupted, startSlice } from '../../src/engine/search/meter.ts';
import { NO_PRUNING, pruning, search } from '../../src/engine/search/midgame.ts';
import { FEW, firstSquares, orderEmpties, otherSquares } from '../../src/engine/solver/square-order.ts';
import { resetTable } from '../../src/engine/search/transposition-table.ts';
import { parseBoardString } from '../../src/formats/board-string.ts';
import { parseLinkCode } from '../../src/formats/link.ts';
import { balancedOpenings } from '../../src/game/balanced-openings.ts';
import { endPosition, replay } from '../../src/game/line.ts';
import { FRAME, ROOT, stack } from '../../src/rules/frames.ts';
import * as rules from '../../src/rules/position.ts';
import { seededRandom, shuffled } from '../../src/rules/random.ts';
import * as plain from '../support/plain.ts';
import { load, plainOf, positionsWith, seeds, useWeights } from '../support/positions.ts';

useWeights();
const UNLIMITED = 2 ** 30 - 1;
const EXACT = { depth: 60, solveFrom: 30 };
const valuesOf = ({ moves }) => Object.fromEntries(moves.map(({ square, score }) => [plain.nameOf(square), score + 0]));

/** Alpha-beta on whole positions, with no table, ordering or pruning. Its values are the mover's. */
function plainSearch(position, depth, alpha = -Infinity, beta = Infinity) {
  if (rules.isOver(position)) return rules.finalMargin(position, position.turn);
  if (depth === 0) return evaluate(load(position)) / DISC;
  for (const square of rules.legalMoves(position)) {
    const next = rules.play(position, square);
    const value =
      next.turn === position.turn
        ? plainSearch(next, depth - 1, alpha, beta)
        : -plainSearch(next, depth - 1, -beta, -alpha);
    if ((alpha = Math.max(alpha, value)) >= beta) break;
  }
  return alpha + 0;
}

test('the solver gives every move the value that plain minimax does', () => {
  for (const position of [1, 2, 3, 4, 5, 6, 7].flatMap((empties) => positionsWith(empties, empties < 7 ? 25 : 8))) {
    const state = plainOf(position);
    const expected = plain
      .moves(state.cells, state.turn)
      .map((square) => ({ square, score: plain.minimax(plain.play(state, square), state.turn) }));
    assert.deepEqual(valuesOf(finish(deepen(position, { ...EXACT, within: Infinity }))), valuesOf({ moves: expected }));
  }
});

test('with its table, cut-offs and ordering, the solver agrees with plain alpha-beta, and so does its line', () => {
  for (const position of [...positionsWith(10, 12, 0), ...positionsWith(12, 4), ...positionsWith(13, 2)]) {
    const { moves, exact, line } = finish(deepen(position, { ...EXACT, line: true }));
    assert.deepEqual([moves[0].score + 0, exact], [plainSearch(position, 60), true]);
    assert.equal(
      rules.finalMargin(endPosition({ start: position, moves: line }), position.turn) + 0,
      moves[0].score + 0,
    );
  }
});

test('on lopsided boards full of passes, every bound of the solver is true and on the right side of its threshold', () => {
  const random = seededRandom(3);
  startSlice(UNLIMITED);
  for (const index of seeds(330)) {
    const [empties, blackShare] = [index % 11, random()];
    const gaps = shuffled(plain.ALL, random).slice(0, empties);
    const cellOf = (square) => (gaps.includes(square) ? 'empty' : random() < blackShare ? 'black' : 'white');
    const position = rules.makePosition(plain.ALL.map(cellOf), 'black');
    const settled = rules.settle(position);
    const margin = (settled.turn === 'black' ? 1 : -1) * plainSearch(settled, 60);
    resetTable(4);
    for (const threshold of [-21, 9, -3, 1, -1, 31]
      .map((offset) => margin + offset)
      .filter((threshold) => Math.abs(threshold) < 64)) {
      const bound = solve(load(position), empties, threshold, NO_PRUNING);
      assert.ok(
        margin > threshold ? threshold < bound && bound <= margin : margin <= bound && bound < threshold,
        `board ${index}`,
      );
    }
  }
});

test('the solver’s shelves lie beyond any frame that it can be using', () => {
  // A board with a legal move has at least two discs, and a pass may come before each placement.
  const deepestFrame = ROOT + 2 * (62 - (BARE_BELOW - 1)) * FRAME;
  assert.ok(deepestFrame + FRAME <= shelfFor(0) && shelfFor(BARE_BELOW) <= stack.length);
  assert.equal(shelfFor(0) % 8, 0);
});

test('a cached order holds each empty square once, and a lone corner leads', () => {
  const random = seededRandom(4);
  const orderOf = (gaps) => {
    const cells = plain.ALL.map((square) => (gaps.includes(square) ? 'empty' : 'black'));
    const order = orderEmpties(load(rules.makePosition(cells, 'black')));
    return [firstSquares(order), ...seeds(FEW - 1).map((index) => (otherSquares(order) >> (6 * index)) & 63)];
  };
  for (let tries = 0; tries < 6000; tries++) {
    const gaps = shuffled(plain.ALL, random).slice(0, FEW);
    assert.deepEqual(orderOf(gaps).sort(), gaps.sort());
  }
  assert.equal(orderOf(plain.squaresOf('a1b1b2a2c1h8'))[0], 63);
});

test('the line of a win by 64 goes to the end of the game', () => {
  const start = parseLinkCode('b-00260nqqehjhq4nodd1dc0').start;
  const { line } = finish(deepen(start, { ...EXACT, line: true }));
  const end = endPosition({ start, moves: line });
  assert.deepEqual([rules.isOver(end), rules.finalMargin(end, 'black')], [true, 64]);
});

test('positions that other programs got wrong', () => {
  const mustPass = parseBoardString('OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X');
  assert.deepEqual(valuesOf(finish(deepen(rules.settle(mustPass), { ...EXACT, within: Infinity }))), {
    G5: 48,
    H6: 36,
  });
  const lost = parseBoardString('--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOXXXXOXX-OXXO--XXXXX O');
  assert.equal(finish(deepen(lost, EXACT)).moves[0].score, -32);
});

test('without pruning, the midgame search agrees with plain alpha-beta', () => {
  for (const position of [...positionsWith(45, 6), ...positionsWith(25, 6)]) {
    assert.equal(finish(deepen(position, { depth: 5, solveFrom: 0 })).moves[0].score + 0, plainSearch(position, 5));
  }
});

test('a tolerance saves work, moves no value by more than itself for each turn of a side, and leaves solves exact', () => {
  let saved = 0;
  for (const position of positionsWith(36, 4)) {
    // Below the root, each side chooses twice with the tolerance.
    const plan = { depth: 7, solveFrom: 0, within: Infinity };
    const [tolerant, strict] = [1, 0].map((tolerance) => finish(deepen(position, { ...plan, tolerance })));
    for (const [name, value] of Object.entries(valuesOf(strict))) {
      assert.ok(Math.abs(valuesOf(tolerant)[name] - value) <= 2, name);
    }
    saved += strict.nodes - tolerant.nodes;
  }
  assert.ok(saved > 0);
  for (const position of positionsWith(17, 2)) {
    const exact = valuesOf(finish(deepen(position, { ...EXACT, within: Infinity })));
    assert.deepEqual(valuesOf(finish(deepen(position, STUDIES.analysis.plan))), exact);
  }
});

test('a search that is broken off again and again leaves nothing wrong in the table', () => {
  const random = seededRandom(1);
  const brokenOff = (position, ask) => {
    resetTable();
    let breaks = 0;
    for (; ; breaks++) {
      startSlice(100 + Math.floor(random() * 200 * (breaks + 1)));
      const value = ask(load(position));
      if (!isInterrupted()) return { value, breaks };
    }
  };
  let breaks = 0;
  pruning.selectivity = NO_PRUNING;
  for (const position of positionsWith(36, 5)) {
    resetTable();
    startSlice(UNLIMITED);
    const whole = search(load(position), 6, -64 * DISC, 64 * DISC);
    const pieced = brokenOff(position, (at) => search(at, 6, -64 * DISC, 64 * DISC));
    assert.equal(pieced.value, whole);
    breaks += pieced.breaks;
  }
  for (const position of positionsWith(15, 5)) {
    const [{ score }] = finish(deepen(position, EXACT)).moves;
    for (const threshold of [score - 1, score + 1]) {
      const pieced = brokenOff(position, (at) => solve(at, 15, threshold, NO_PRUNING));
      assert.equal(pieced.value, score);
      breaks += pieced.breaks;
    }
  }
  assert.ok(breaks > 50);
});

test('a search that is dropped does not change the next one', () => {
  const [[first], [second]] = [positionsWith(40, 1), positionsWith(30, 1)];
  const expected = finish(deepen(second, reviewPlan(40)));
  const dropped = deepen(first, STUDIES.analysis.plan);
  for (let pause = 0; pause < 12; pause++) dropped.next();
  assert.deepEqual(finish(deepen(second, reviewPlan(40))), expected);
});

test('the tolerance of an analysis does not reach the lines of a review that follows', () => {
  const moves = replay({ start: rules.START, moves: plain.squaresOf('f5d6c3d3c4f4c5b3') });
  const [afterTolerant, afterStrict] = [8, 0].map((tolerance) => {
    finish(deepen(rules.START, { ...STUDIES.analysis.plan, depth: 2, tolerance }));
    return finish(reviewMoves(moves));
  });
  assert.deepEqual(afterTolerant, afterStrict);
});

test('odd and even depths give the same values on average', () => {
  const valueAt = (position, depth) => finish(deepen(position, { depth, solveFrom: 0, selectivity: 12 })).moves[0];
  const swings = balancedOpenings()
    .slice(-20)
    .flatMap((moves) => {
      const ofGame = [];
      for (let position = endPosition({ start: rules.START, moves }); rules.emptyCount(position) > 20;) {
        const { square, score } = valueAt(position, 2);
        ofGame.push(valueAt(position, 3).score - score);
        position = rules.play(position, square);
      }
      return ofGame;
    });
  const mean = swings.reduce((sum, swing) => sum + swing) / swings.length;
  assert.ok(Math.abs(mean) < 0.4, `${mean}`);
});

test('boards that no game could reach are searched like any other', () => {
  const random = seededRandom(2);
  const cellOf = (filled) => (random() > filled ? 'empty' : random() < 0.3 ? 'black' : 'white');
  const boards = seeds(150).map((index) =>
    rules.makePosition(
      plain.ALL.map(() => cellOf(0.04 + index / 160)),
      'black',
    ),
  );
  for (const position of boards.filter((board) => rules.canMove(board))) {
    const { moves } = finish(deepen(position, { ...STUDIES.analysis.plan, work: 30_000 }));
    assert.deepEqual(
      moves.map(({ square }) => square).sort((a, b) => a - b),
      rules.legalMoves(position),
    );
    assert.ok(moves.every(({ score }) => Math.abs(score) <= 64));
  }
});

test('the signature of `reversi bench` shows that the search has not changed', () => {
  assert.equal(
    runBenchmark(() => 0).reduce((sum, { nodes }) => sum + nodes, 0),
    2852574,
  );
});
