import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { chancesOfWinning, rateEndgame, rateMidgame } from '../../src/cli/mining/rating.ts';
import { mean } from '../../src/cli/statistics.ts';
import { allMidgames, makeMidgameRecord } from '../../src/coach/midgame-puzzles.ts';
import { chooseMove } from '../../src/engine/ben.ts';
import { matchStyle, STUDIES } from '../../src/engine/levels.ts';
import { deepen, finish } from '../../src/engine/search/deepen.ts';
import { allPuzzles, makePuzzleRecord } from '../../src/learning/puzzles.ts';
import { rateChances, RATED_STRENGTHS, ratePosition, rateStrength } from '../../src/learning/ratings.ts';
import { emptyCount, finalMargin, flipsOf, isOver, play } from '../../src/rules/position.ts';
import { reversi, scratchFolder } from '../support/command.ts';
import { useWeights } from '../support/positions.ts';

useWeights();

const AFRESH = 'Run reversi puzzles rate';
const evenAt = (even) => RATED_STRENGTHS.map((strength) => 1 / (1 + 10 ** ((even - strength) / 20)));

test('a rating is that of the strength with an even chance, within the scale and for a while beyond it', () => {
  for (const strength of [-15, -3, 0, 12, 50, 83, 100, 104, 115])
    assert.equal(rateChances(evenAt(strength)), rateStrength(strength));
  assert.deepEqual(
    [0, 1, 1 + 1e-12].map((chance) => rateChances(RATED_STRENGTHS.map(() => chance))),
    [2800, 0, 0],
  );
});

test('a move that only the weakest hit on by luck is still hard', () => {
  const rating = rateChances(evenAt(80).with(0, 0.55));
  assert.ok(rating >= rateStrength(75) && rating < rateStrength(80), String(rating));
});

test('every accepted move makes a position easier', () => {
  const prediction = {
    moves: [3, 9, 20],
    chances: evenAt(40).map((chance) => [chance / 4, 1 - chance, 0.75 * chance]),
  };
  assert.equal(ratePosition(prediction, [3, 20]), rateStrength(40));
  assert.ok(ratePosition(prediction, [20]) > rateStrength(40));
});

test('the chance of solving an endgame is how often Ben wins it against the best defence', () => {
  const puzzles = allPuzzles()
    .filter(({ position }) => emptyCount(position) === 8)
    .slice(0, 10);
  const wins = puzzles.flatMap((puzzle, index) =>
    Array.from({ length: 60 }, (_, seed) => {
      let choice = { position: puzzle.position };
      while (!isOver(choice.position)) {
        const { position } = choice;
        const square =
          position.turn === 'black'
            ? finish(chooseMove(choice, matchStyle(50), 100 * index + seed))
            : finish(deepen(position, STUDIES.solve.plan)).moves[0].square;
        choice = { position: play(position, square), last: { square, flips: flipsOf(position, square) } };
      }
      return Number(finalMargin(choice.position, 'black') > 0);
    }),
  );
  const expected = mean(puzzles.map(({ position }) => chancesOfWinning({ position })[RATED_STRENGTHS.indexOf(50)]));
  assert.ok(Math.abs(mean(wins) - expected) < 0.05, `${mean(wins)} and ${expected}`);
});

test("every puzzle has a rating, from today's model, and the harder sets have higher ones", () => {
  for (const [puzzles, rate] of [
    [allPuzzles(), rateEndgame],
    [allMidgames(), rateMidgame],
  ]) {
    assert.ok(
      puzzles.every(({ rating }) => Number.isInteger(rating)),
      AFRESH,
    );
    for (const puzzle of puzzles.filter((_, index) => index % 25 === 0))
      assert.equal(puzzle.rating, rate(puzzle).rating, AFRESH);
  }
  const [short, long] = [allPuzzles().slice(0, 200), allPuzzles().slice(400, 600)];
  assert.ok(mean(short.map(({ rating }) => rating)) < mean(long.map(({ rating }) => rating)));
});

test('puzzles rate adds or replaces the ratings and changes nothing else, and a bad file stops it writing', (t) => {
  const folder = scratchFolder(t);
  const files = [
    [join(folder, 'puzzles.json'), allPuzzles().slice(0, 4).map(makePuzzleRecord)],
    [join(folder, 'midgame-puzzles.json'), allMidgames().slice(0, 4).map(makeMidgameRecord)],
  ];
  const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
  for (const [file, records] of files)
    writeFileSync(file, JSON.stringify(records.map((record, index) => record.replace(/ \d+$/, index % 2 ? ' 7' : ''))));
  assert.equal(reversi(['puzzles', 'rate', folder]).status, 0);
  for (const [file, records] of files) assert.deepEqual(read(file), records);

  for (const [file] of files) writeFileSync(file, JSON.stringify([files[0][1][0].replace(/ \d+$/, ' 7')]));
  const { status, stderr } = reversi(['puzzles', 'rate', folder]);
  assert.ok(status === 1 && stderr.includes(`cannot read ${files[1][0]}`), stderr);
  assert.match(read(files[0][0])[0], / 7$/);
});
