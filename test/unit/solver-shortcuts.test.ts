import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mayFlip } from '../../src/engine/solver/may-flip.ts';
import { makePosition } from '../../src/rules/position.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { stableDiscs } from '../../src/rules/safe-discs.ts';
import * as plain from '../support/plain.ts';
import { load, seeds } from '../support/positions.ts';

/** Boards from half full to full, and from even to all of one colour. */
const BOARDS = seeds(150).map((seed) => {
  const random = seededRandom(seed);
  const [emptyShare, blackShare] = [random() ** 2 / 2, random()];
  return plain.ALL.map(() => (random() < emptyShare ? 'empty' : random() < blackShare ? 'black' : 'white'));
});

/** The squares from `square` to the rim, `dx` and `dy` apart. */
function ray(square, dx, dy) {
  const [x, y] = [(square % 8) + dx, (square >> 3) + dy];
  return x < 0 || x > 7 || y < 0 || y > 7 ? [] : [8 * y + x, ...ray(8 * y + x, dx, dy)];
}

const LINES = plain.ALL.map((square) =>
  [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ].map(([dx, dy]) => [ray(square, dx, dy), ray(square, -dx, -dy)]),
);

function plainStable(cells, side, known = []) {
  const isSafe = (rays) =>
    rays.flat().every((square) => cells[square] !== 'empty') ||
    rays.some(([next]) => next === undefined || known.includes(next));
  const found = plain.ALL.filter((square) => cells[square] === side && LINES[square].every(isSafe));
  return found.length === known.length ? found : plainStable(cells, side, found);
}

test('the stable discs are those that a square by square search finds', () => {
  for (const cells of BOARDS) {
    for (const side of ['black', 'white']) {
      assert.deepEqual(stableDiscs(makePosition(cells, 'black'), side), plainStable(cells, side));
    }
  }
});

test('a square is passed over only if no opposing disc beside it has a square behind', () => {
  for (const cells of BOARDS) {
    const at = load(makePosition(cells, 'black'));
    for (const square of plain.ALL.filter((square) => cells[square] === 'empty')) {
      const expected = LINES[square].flat().some((squares) => squares.length > 1 && cells[squares[0]] === 'white');
      assert.equal(mayFlip(at, square), expected);
    }
  }
});
