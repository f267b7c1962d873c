import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseMove } from '../../src/engine/ben.ts';
import { bookMoves } from '../../src/engine/book/book.ts';
import { matchStyle, MOVE_TIME_CAP_MS, STUDIES, STYLES } from '../../src/engine/levels.ts';
import { deepen, finish } from '../../src/engine/search/deepen.ts';
import { timeForMove } from '../../src/engine/time.ts';
import { balancedOpenings } from '../../src/game/balanced-openings.ts';
import { endPosition } from '../../src/game/line.ts';
import { emptyCount, isOver, legalMoves, play, START } from '../../src/rules/position.ts';
import { symmetricKey } from '../../src/rules/symmetry.ts';
import { SearchQueue } from '../../src/worker/search-queue.ts';
import * as plain from '../support/plain.ts';
import { gamePositions, plainOf, positionsWith, seeds, useWeights } from '../support/positions.ts';

useWeights();
const moveOf = (position, style, seed = 0) => finish(chooseMove({ position }, style, seed));

test('Easy takes a corner whenever one is offered, and otherwise the most flips', () => {
  for (const position of seeds(10).flatMap((seed) => gamePositions(seed))) {
    const { cells, turn } = plainOf(position);
    const [legal, move] = [plain.moves(cells, turn), moveOf(position, STYLES.easy)];
    const corners = legal.filter((square) => [0, 7, 56, 63].includes(square));
    const flips = (square) => plain.flips(cells, turn, square).length;
    if (corners.length > 0) assert.ok(corners.includes(move));
    else assert.equal(flips(move), Math.max(...legal.map(flips)));
  }
});

for (const [level, empties, games] of [
  ['medium', 6, 40],
  ['hard', 14, 12],
  ['expert', 16, 6],
  ['master', 20, 1],
]) {
  test(`${level} plays perfectly with ${empties} empty squares`, () => {
    for (const position of positionsWith(empties, games)) {
      const move = moveOf(position, STYLES[level]);
      const { moves } = finish(deepen(position, { depth: 60, solveFrom: 20, include: move }));
      assert.equal(moves.find(({ square }) => square === move).score, moves[0].score);
    }
  });
}

for (const level of Object.keys(STYLES)) {
  test(`games from F5 at ${level} differ from seed to seed, and repeat with one`, () => {
    // The player always takes the first legal move, so all variety is Ben's. Master is followed while in his book.
    const gameWith = (seed) => {
      const moves = plain.squaresOf('f5');
      for (let position = play(START, moves[0]); !isOver(position) && emptyCount(position) > 44;) {
        if (level === 'master' && position.turn === 'white' && !bookMoves(position)) break;
        moves.push(position.turn === 'white' ? moveOf(position, STYLES[level], seed) : legalMoves(position)[0]);
        position = play(position, moves.at(-1));
      }
      return moves.join();
    };
    assert.ok(new Set(seeds(20).map(gameWith)).size >= (level === 'master' ? 2 : 5));
    assert.equal(gameWith(7), gameWith(7));
  });
}

test('Match me errs in the endgame too, and less the stronger he is', () => {
  const losses = [0, 0, 0];
  positionsWith(10, 60).forEach((position, seed) => {
    const { moves } = finish(deepen(position, { depth: 60, solveFrom: 20, within: Infinity }));
    [0, 50, 100].forEach((strength, index) => {
      const played = moveOf(position, matchStyle(strength), seed);
      losses[index] += moves[0].score - moves.find(({ square }) => square === played).score;
    });
  });
  const [weak, middling, strong] = losses;
  assert.ok(weak > middling && middling > 4 * strong, losses.join());
});

test('there are a thousand balanced openings, all different under symmetry', () => {
  const ends = balancedOpenings().map((moves) => endPosition({ start: START, moves }));
  assert.ok(new Set(ends.map(symmetricKey)).size >= 1000);
  assert.ok(ends.every((end) => emptyCount(end) === 52));
  for (const end of ends.slice(0, 5))
    assert.ok(Math.abs(finish(deepen(end, { depth: 12, solveFrom: 0, selectivity: 15 })).moves[0].score) <= 2);
});

/** A queue whose clock gains `msPerPause` at every pause. `onPause` may send it more. */
function ask(request, { msPerPause = 0, weights = async () => {}, onPause = () => {} } = {}) {
  const seen = { time: 0, pauses: 0 };
  return new Promise((resolve) => {
    const queue = new SearchQueue({
      send: (reply) => ['answer', 'weights-failed', 'crashed'].includes(reply.kind) && resolve({ reply, ...seen }),
      yieldToMessages: async () => {
        seen.time += msPerPause;
        onPause(++seen.pauses, queue, seen);
      },
      now: () => seen.time,
      loadWeights: weights,
    });
    queue.receive({ id: 1, ...request });
  });
}

const moveAt = (level, position) => ({ kind: 'move', level, position, strength: 0, seed: 0 });
const [MIDGAME] = positionsWith(36, 1);

test('on a slow phone, Master answers when his time is up', async () => {
  const { reply, time } = await ask(moveAt('master', MIDGAME), { msPerPause: 400 });
  assert.ok(legalMoves(MIDGAME).includes(reply.answer));
  assert.equal(time, MOVE_TIME_CAP_MS);
});

test('on the clock, Master keeps to his share of it, and answers at once when nearly none is left', async () => {
  const within = async (leftMs) => (await ask({ ...moveAt('master', MIDGAME), leftMs }, { msPerPause: 100 })).time;
  assert.ok((await within(10_000)) <= timeForMove(36, 10_000) + 100);
  assert.ok((await within(100)) <= 300);
});

test('a sleep in mid-search does not use up the time for a move', async () => {
  const onPause = (pauses, _queue, seen) => pauses === 1 && (seen.time += 3_600_000);
  const [awake, slept] = [await ask(moveAt('expert', MIDGAME)), await ask(moveAt('expert', MIDGAME), { onPause })];
  assert.ok(awake.pauses > 1);
  assert.deepEqual([slept.reply, slept.pauses], [awake.reply, awake.pauses]);
});

test('a solve that runs out of time is not called exact', async () => {
  const { reply } = await ask(
    { kind: 'study', purpose: 'hint', position: positionsWith(16, 1)[0] },
    { msPerPause: STUDIES.hint.timeCapMs },
  );
  assert.equal(reply.answer.exact, false);
});

test('a withdrawn search stops at its next pause, and is never answered', async () => {
  const onPause = (pauses, queue) => {
    if (pauses !== 10) return;
    queue.receive({ id: 1, kind: 'withdraw' });
    queue.receive({ id: 2, ...moveAt('easy', START) });
  };
  const { reply, pauses } = await ask({ kind: 'study', purpose: 'analysis', position: MIDGAME }, { onPause });
  assert.deepEqual([reply.id, pauses], [2, 10]);
});

test('without weights the trained levels fail, and never play a weaker game', async () => {
  const weights = () => Promise.reject(new Error('damaged'));
  for (const level of ['expert', 'master', 'match']) {
    const { reply } = await ask(moveAt(level, MIDGAME), { weights });
    assert.deepEqual([reply.kind, reply.ids], ['weights-failed', [1]]);
  }
  assert.equal((await ask(moveAt('hard', MIDGAME), { weights })).reply.kind, 'answer');
});
