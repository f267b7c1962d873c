import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { chooseMove } from '../../src/engine/ben.ts';
import { bookLine, bookMoves } from '../../src/engine/book/book.ts';
import { makeBookFile, parseBookFile } from '../../src/engine/book/file.ts';
import { reviewPlan, STUDIES, STYLES } from '../../src/engine/levels.ts';
import { deepen, finish } from '../../src/engine/search/deepen.ts';
import { reviewMoves, study } from '../../src/engine/study.ts';
import { endPosition, replay } from '../../src/game/line.ts';
import { OPENINGS } from '../../src/game/openings.ts';
import { emptyCount, finalMargin, isOver, legalMoves, play, START } from '../../src/rules/position.ts';
import { pick, seededRandom } from '../../src/rules/random.ts';
import { mapPosition, mapSquare, SYMMETRIES } from '../../src/rules/symmetry.ts';
import { WHOLE_GAME } from '../support/games.ts';
import { squaresOf } from '../support/plain.ts';
import { positionsWith, seeds, useWeights } from '../support/positions.ts';

useWeights();
const BOOK = gunzipSync(readFileSync('assets/book.gz'));
const TURNS = replay({ start: START, moves: squaresOf(WHOLE_GAME) });
const after = (transcript) => endPosition({ start: START, moves: squaresOf(transcript) });

/** The positions along a random line of sound moves, up to the book's edge. */
function throughBook(seed) {
  const [random, positions] = [seededRandom(seed), []];
  for (let position = START, moves; (moves = bookMoves(position));) {
    positions.push(position);
    position = play(
      position,
      pick(
        moves.filter(({ score }) => score >= moves[0].score - 2),
        random,
      ).square,
    );
  }
  return positions;
}

test('the book has at least 5,000 positions and every named opening, and survives being written again', () => {
  const entries = new Map();
  assert.ok(parseBookFile(BOOK, (key, stored) => entries.set(key, stored)).size >= 5000);
  assert.deepEqual(Buffer.from(makeBookFile(entries)), BOOK);
  for (const [name, transcript] of Object.entries(OPENINGS)) assert.ok(bookMoves(after(transcript)), name);
});

test('a damaged book is refused', () => {
  assert.throws(() => parseBookFile(BOOK.subarray(1)), /not an opening book/);
  assert.throws(() => parseBookFile(BOOK.subarray(0, 9000)), /damaged/);
  assert.throws(() => parseBookFile(Buffer.concat([BOOK, Buffer.of(0)])), /damaged/);
});

test('the book values every move in every orientation, by best play in the book after it', () => {
  for (const position of seeds(8).flatMap(throughBook)) {
    const moves = bookMoves(position);
    assert.equal(moves.length, legalMoves(position).length);
    for (const { square, score } of moves) {
      const replies = bookMoves(play(position, square));
      if (replies) assert.equal(score + replies[0].score, 0);
    }
    // Moves that are alike on a symmetric board were searched apart.
    if (emptyCount(position) > 56) continue;
    for (const symmetry of SYMMETRIES) {
      const [turned] = bookMoves(mapPosition(position, symmetry)).filter(
        ({ square }) => square === mapSquare(moves[0].square, symmetry),
      );
      assert.ok(Math.abs(turned.score - moves[0].score) <= 0.5);
    }
  }
});

test('where the book ends, values differ no more than those of two searches do', (t) => {
  const bestIn = (position) => finish(deepen(position, reviewPlan(emptyCount(position)))).moves[0];
  let [atEdge, beyond] = [0, 0];
  for (const seed of seeds(20)) {
    const last = throughBook(seed).at(-1);
    const { square, score } = bookMoves(last).find(({ square }) => !bookMoves(play(last, square)));
    const first = bestIn(play(last, square));
    atEdge += Math.abs(score + first.score) / 20;
    beyond += Math.abs(first.score + bestIn(play(play(last, square), first.square)).score) / 20;
  }
  t.diagnostic(`The mean difference is ${atEdge.toFixed(2)} discs at the edge, and ${beyond.toFixed(2)} a move later`);
  assert.ok(atEdge < beyond + 0.25);
});

test('Master and hints follow the book without a search', () => {
  const position = after('f5d6c3');
  const [best] = bookMoves(position);
  const master = chooseMove({ position }, STYLES.master, 1).next();
  assert.ok(master.done && bookMoves(position).find(({ square }) => square === master.value).score >= best.score - 2);
  const hint = study(position, STUDIES.hint.plan).next();
  assert.deepEqual([hint.done, hint.value.moves[0], hint.value.line], [true, best, bookLine(position, best.square)]);
});

test('a review gives best play after the played and the best move, for eight moves or to the end', () => {
  for (const part of [TURNS.slice(0, 8), TURNS.slice(22, 26), TURNS.slice(41)]) {
    for (const [back, { line, follows, exact, bestScore, playedScore }] of finish(reviewMoves(part)).entries()) {
      const { before, square, side } = part.at(-1 - back);
      assert.deepEqual([follows[0], exact, bestScore >= playedScore], [square, emptyCount(before) <= 18, true]);
      assert.equal(line[0] === square, bestScore === playedScore);
      for (const [moves, score] of [
        [line, bestScore],
        [follows, playedScore],
      ]) {
        const end = endPosition({ start: before, moves });
        assert.ok(moves.length >= 8 || isOver(end));
        if (!exact) continue;
        const rest = isOver(end) ? finalMargin(end, end.turn) : finish(deepen(end, STUDIES.solve.plan)).moves[0].score;
        assert.equal((end.turn === side ? rest : -rest) + 0, score + 0);
      }
    }
  }
});

test('a review does not depend on what the worker searched before', () => {
  const parts = [TURNS.slice(12, 14), TURNS.slice(44, 48)];
  const first = parts.map((part) => finish(reviewMoves(part)));
  for (const position of positionsWith(30, 2)) finish(deepen(position, { depth: 8, solveFrom: 0, selectivity: 5 }));
  assert.deepEqual(
    parts.toReversed().map((part) => finish(reviewMoves(part))),
    first.toReversed(),
  );
});
