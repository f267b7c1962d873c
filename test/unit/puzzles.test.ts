import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { dispatch } from '../../src/cli/dispatch.ts';
import { minePuzzles } from '../../src/cli/mining/mine.ts';
import { rateEndgame } from '../../src/cli/mining/rating.ts';
import { deepen, finish } from '../../src/engine/search/deepen.ts';
import { parseBoardString } from '../../src/formats/board-string.ts';
import { dailyIndex } from '../../src/learning/daily.ts';
import {
  allPuzzles,
  DAILY_PUZZLES,
  dailyPuzzle,
  DIFFICULTIES,
  makePuzzleRecord,
  parsePuzzleRecord,
  type Puzzle,
  type Theme,
} from '../../src/learning/puzzles.ts';
import {
  canMove,
  cellAt,
  emptyCount,
  finalMargin,
  flipsOf,
  isOver,
  legalMoves,
  play,
  type Position,
} from '../../src/rules/position.ts';
import { distance, isCorner, squareName, SQUARES, type Square } from '../../src/rules/square.ts';
import { symmetricKey } from '../../src/rules/symmetry.ts';
import { reversi } from '../support/command.ts';
import { useWeights } from '../support/positions.ts';
import MESSAGES from '../../locales/en.json' with { type: 'json' };

const HINTS = Object.entries(MESSAGES.puzzles).filter(([key]) => /^theme\..*\.hint$/.test(key));

const puzzles = allPuzzles();
const dailies = puzzles.slice(0, DAILY_PUZZLES);

/** Black's margin by plain minimax, which shares nothing with the solver but the rules. */
function minimax(position: Position): number {
  if (isOver(position)) return finalMargin(position, 'black');
  const values = legalMoves(position).map((move) => minimax(play(position, move)));
  return position.turn === 'black' ? Math.max(...values) : Math.min(...values);
}

function assertProved({ id, solution, value, tempting }: Puzzle, values: ReadonlyMap<Square, number>): void {
  assert.deepEqual(
    [...values].filter(([, margin]) => margin > 0),
    [[solution, value]],
    id,
  );
  assert.ok(values.get(tempting)! < 0, id);
}

test('there are at least 500, with every size from 2 to 14 empty squares', () => {
  assert.ok(puzzles.length >= 500);
  const sizes = new Set(puzzles.map(({ position }) => emptyCount(position)));
  assert.deepEqual(
    [...sizes].sort((a, b) => a - b),
    [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14],
  );
});

test('no puzzle is a turned or mirrored copy of another, and ids are distinct and fit in a URL', () => {
  assert.equal(new Set(puzzles.map(({ position }) => symmetricKey(position))).size, puzzles.length);
  assert.equal(new Set(puzzles.map(({ id }) => id)).size, puzzles.length);
  for (const { id } of puzzles) assert.match(id, /^[0-9a-f]{32}$/);
});

test('the solver finds one winning move in each, and the tempting move loses', () => {
  for (const puzzle of puzzles) {
    const { moves, exact } = finish(deepen(puzzle.position, { depth: 0, solveFrom: 14, within: Infinity }));
    assert.ok(exact);
    assert.equal(moves.length, legalMoves(puzzle.position).length);
    assertProved(puzzle, new Map(moves.map(({ square, score }) => [square, score])));
  }
});

test('plain minimax agrees on the small ones', () => {
  for (const puzzle of puzzles.filter(({ position }) => emptyCount(position) <= 7)) {
    assertProved(
      puzzle,
      new Map(legalMoves(puzzle.position).map((move) => [move, minimax(play(puzzle.position, move))])),
    );
  }
});

test('the daily puzzle of every date is the one that was released', () => {
  const digest = createHash('sha256').update(dailies.map(({ id }) => id).join());
  assert.equal(digest.digest('hex').slice(0, 16), 'a80e7b4a0dc18390');
  for (const day of [0, 20_000, 20_819, 21_345]) assert.equal(dailyPuzzle(day), puzzles[dailyIndex(day, 600)]);
});

test('a daily puzzle’s tempting move is a corner if there is one, flips the most, and looks better than the solution', () => {
  for (const { id, position, solution, tempting } of dailies) {
    const moves = legalMoves(position);
    const rivals = moves.some(isCorner) ? moves.filter(isCorner) : moves;
    const most = Math.max(...rivals.map((move) => flipsOf(position, move).length));
    const greedy = rivals.filter((move) => flipsOf(position, move).length === most);
    assert.ok(moves.length >= 3 && greedy.includes(tempting) && !greedy.includes(solution), id);
  }
});

test('difficulty follows the rating, and the order that the daily puzzle rests on does not', () => {
  const loads = dailies.map(({ position }) => emptyCount(position) + legalMoves(position).length);
  assert.deepEqual(
    loads,
    loads.toSorted((a, b) => a - b),
  );
  assert.deepEqual(
    puzzles.map(({ difficulty }) => difficulty),
    puzzles.map(({ rating }) => (rating >= 1600 ? 'hard' : rating >= 1200 ? 'medium' : 'easy')),
  );
  for (const grade of DIFFICULTIES)
    assert.ok(puzzles.filter(({ difficulty }) => difficulty === grade).length >= 100, grade);
});

function gapSize(position: Position, square: Square): number {
  const empties = SQUARES.filter((other) => cellAt(position, other) === 'empty');
  const grow = (gap: Square[]): Square[] => empties.filter((other) => gap.some((own) => distance(own, other) <= 1));
  return empties.reduce(grow, [square]).length;
}

const IS_TRUE: Readonly<Record<Theme, (puzzle: Puzzle, after: Position) => boolean>> = {
  'force-pass': (_, after) => !canMove(after, 'white') && canMove(after, 'black'),
  'give-corner': ({ position }, after) =>
    legalMoves(after, 'white').some(
      (move) => isCorner(move) && flipsOf({ ...position, turn: 'white' }, move).length === 0,
    ),
  'leave-corner': ({ position, solution }) => legalMoves(position).some(isCorner) && !isCorner(solution),
  'odd-region': ({ position, solution }) => {
    const inOddGaps = SQUARES.filter(
      (square) => cellAt(position, square) === 'empty' && gapSize(position, square) % 2 === 1,
    );
    return inOddGaps.includes(solution) && inOddGaps.length === gapSize(position, solution);
  },
  'fewest-flips': ({ position, solution }) =>
    legalMoves(position).filter((move) => flipsOf(position, move).length <= flipsOf(position, solution).length)
      .length === 1,
};

test('every theme is used, and only where it is true', () => {
  assert.deepEqual(
    new Set(puzzles.flatMap(({ theme }) => theme ?? [])),
    new Set(HINTS.map(([key]) => key.split('.')[1])),
  );
  for (const puzzle of puzzles) {
    if (puzzle.theme) assert.ok(IS_TRUE[puzzle.theme](puzzle, play(puzzle.position, puzzle.solution)), puzzle.id);
  }
  for (const [, hint] of HINTS) assert.ok(hint.length <= 80, hint);
});

test('a record reads back as the puzzle that it was made from', () => {
  for (const puzzle of puzzles) assert.deepEqual(parsePuzzleRecord(makePuzzleRecord(puzzle)), puzzle);
});

test('mining repeats with a seed, and differs with another', () => {
  useWeights();
  const printed: unknown = JSON.parse(reversi(['puzzles', 'mine', '--count', '2', '--seed', '5']).stdout);
  assert.deepEqual(printed, minePuzzles(2, 5).map(rateEndgame).map(makePuzzleRecord));
  assert.notDeepEqual(printed, minePuzzles(2, 6).map(rateEndgame).map(makePuzzleRecord));
});

test('the list has an OBF line for each puzzle, easiest first', async (context) => {
  const log = context.mock.method(console, 'log', () => {});
  await dispatch(['puzzles', 'list']);
  assert.equal(log.mock.callCount(), puzzles.length);
  puzzles
    .toSorted((a, b) => a.rating - b.rating)
    .forEach(({ position, solution, value }, index) => {
      const [, board, answer] = /^([-XO]{64} X); (.*);$/.exec(log.mock.calls[index].arguments[0] as string)!;
      assert.deepEqual([parseBoardString(board), answer], [position, `${squareName(solution)}:+${value}`]);
    });
});
