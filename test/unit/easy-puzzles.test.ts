import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { easyEndgameAt } from '../../src/cli/mining/easy-endgame.ts';
import { suitsBeginners } from '../../src/cli/mining/easy-reasons.ts';
import { mineEasyPuzzle } from '../../src/cli/mining/easy-search.ts';
import { EasySet, flipsMost } from '../../src/cli/mining/easy-set.ts';
import { midgamePuzzles } from '../../src/coach/midgame-puzzles.ts';
import { reasonFor } from '../../src/coach/reasons.ts';
import { allPuzzles, DAILY_PUZZLES, makePuzzleRecord, THEMES } from '../../src/learning/puzzles.ts';
import { legalMoves } from '../../src/rules/position.ts';
import { isCorner } from '../../src/rules/square.ts';
import { reversi, scratchFolder } from '../support/command.ts';
import { useWeights } from '../support/positions.ts';

useWeights();

const answerOf = (puzzle) => puzzle.solution ?? puzzle.line[0];
const isGreedy = (puzzle) => flipsMost(puzzle.position, answerOf(puzzle));
const ratedUnder = (limit) => [...allPuzzles(), ...midgamePuzzles()].filter(({ rating }) => rating < limit);

test('a beginner has ten puzzles a day for two months, and flipping the most solves few of them', () => {
  const easy = ratedUnder(950);
  assert.ok(easy.length >= 700 && ratedUnder(750).length >= 450);
  assert.ok(easy.filter(isGreedy).length <= easy.length / 4);
  assert.ok(easy.every(({ line, position }) => !line || legalMoves(position).length >= 3));
});

test('every theme has at least 40 puzzles', () => {
  for (const theme of THEMES) assert.ok(allPuzzles().filter((puzzle) => puzzle.theme === theme).length >= 40, theme);
  for (const topic of new Set(midgamePuzzles().map(({ topic }) => topic)))
    assert.ok(midgamePuzzles(topic).length >= 40, topic);
});

test('the coach still explains the short endgames, and each wrong move in them', () => {
  for (const puzzle of allPuzzles().filter((_, index) => index >= DAILY_PUZZLES && index % 5 === 0)) {
    const mined = easyEndgameAt(puzzle.position);
    assert.equal(mined && makePuzzleRecord(mined), makePuzzleRecord(puzzle));
  }
});

test('“it takes a corner” is no reason where another corner loses', () => {
  const takes = allPuzzles().filter(({ position, solution }) => reasonFor(position, solution).kind === 'corner');
  const verdicts = takes.map(({ position, solution }) => {
    const suits = suitsBeginners(position, reasonFor(position, solution));
    assert.ok(!suits || legalMoves(position).filter(isCorner).length === 1);
    return suits;
  });
  assert.deepEqual(new Set(verdicts), new Set([true, false]));
});

test('a shelf takes no position twice, few that flip the most, and no more than it holds', () => {
  const takes = midgamePuzzles('corners')
    .filter(({ line }) => isCorner(line[0]))
    .map((puzzle) => ({ ...puzzle, rating: 700 }));
  const set = new EasySet([], []);
  for (const puzzle of [...takes.filter(isGreedy), ...takes.flatMap((each) => [each, each])]) set.add(puzzle);
  assert.ok(takes.length > 50 && takes.some(isGreedy));
  assert.deepEqual([set.midgames.length, set.known.size], [50, 50]);
  assert.ok(!set.midgames.slice(0, 3).some(isGreedy));
});

test('a game gives one puzzle at most', () => {
  const set = new EasySet([], []);
  const mine = () => mineEasyPuzzle({ seed: 1, room: set.room, known: set.known });
  set.add(mine());
  assert.deepEqual([set.known.size, mine()], [1, undefined]);
});

test('puzzles add puts new puzzles after those that are there', (t) => {
  const folder = scratchFolder(t);
  const read = (from, name) => JSON.parse(readFileSync(join(from, name), 'utf8'));
  const names = ['puzzles.json', 'midgame-puzzles.json'];
  for (const name of names) writeFileSync(join(folder, name), JSON.stringify(read('assets', name).slice(0, 2)));
  assert.equal(reversi(['puzzles', 'add', folder, '--games', '2', '--threads', '1']).status, 0);
  for (const name of names) assert.deepEqual(read(folder, name).slice(0, 2), read('assets', name).slice(0, 2));
  assert.ok(names.flatMap((name) => read(folder, name)).length > 4);
});
