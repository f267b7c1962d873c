import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choosePuzzles, ratedPuzzles } from '../../src/coach/puzzle-choice.ts';
import { streakOf } from '../../src/learning/daily.ts';
import { NO_PROGRESS, withProgress } from '../../src/learning/progress.ts';
import { afterPuzzle, chanceToSolve, puzzleRating } from '../../src/learning/puzzle-rating.ts';
import { dailyPuzzles } from '../../src/learning/puzzles.ts';
import { firstTries, tryKey } from '../../src/learning/tries.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { isProgress } from '../../src/storage/checks.ts';

const TODAY = 20_878;
const PUZZLES = ratedPuzzles();

const tried = (progress, puzzle, isSolved, more = {}) =>
  withProgress(progress, afterPuzzle(progress, puzzle, { isSolved, day: TODAY, ...more }));
const choose = (wish) => choosePuzzles({ progress: NO_PROGRESS, count: 10, seed: 1, today: TODAY, ...wish });
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test('a try moves the rating as Glicko’s formulas do', () => {
  // By hand: RD² = 200² + 20², E = 1/2, so the new RD² is 30,269 and the change is q × 30,269 / 2.
  const after = (isSolved) =>
    puzzleRating(tried(NO_PROGRESS, { id: 'a', rating: 1400 }, isSolved, { ownStrength: 50 }));
  assert.deepEqual([after(true).rating, after(false).rating, after(true).deviation], [1487, 1313, 174]);
});

test('the player’s strength sets the start, and has no say after the first try', () => {
  assert.deepEqual([puzzleRating(NO_PROGRESS).rating, puzzleRating(NO_PROGRESS, 50).rating], [600, 1400]);
  const progress = tried(NO_PROGRESS, PUZZLES[0], true);
  assert.deepEqual(puzzleRating(progress, 90), puzzleRating(progress));
});

test('no two puzzles share a key, and every try is short and reads back', () => {
  assert.equal(new Set(PUZZLES.map(({ id }) => tryKey(id))).size, PUZZLES.length);
  for (const puzzle of PUZZLES) {
    const progress = tried(NO_PROGRESS, puzzle, false);
    const [{ rating, topic, day, isSolved }] = firstTries(progress);
    assert.deepEqual([rating, topic, day, isSolved], [puzzle.rating, puzzle.topic, TODAY, false]);
    assert.ok(progress.tries[0].length <= 20 && isProgress(progress));
  }
});

test('two devices come to one rating, and a puzzle that both tried counts once', () => {
  const shared = tried(NO_PROGRESS, PUZZLES[0], true);
  const phone = tried(tried(shared, PUZZLES[1], true), PUZZLES[2], true);
  const laptop = tried(tried(shared, PUZZLES[1], false), PUZZLES[3], true);
  const merged = withProgress(phone, laptop);
  assert.deepEqual(puzzleRating(withProgress(laptop, phone)), puzzleRating(merged));
  assert.deepEqual(
    firstTries(merged).map(({ isSolved }) => isSolved),
    [true, false, true, true],
  );
  assert.equal(firstTries(tried(merged, PUZZLES[4], true)).at(-1).key, tryKey(PUZZLES[4].id));
});

test('neither a wrong clock nor a damaged try changes the rating', () => {
  const ratings = (days, from = NO_PROGRESS) =>
    puzzleRating(days.reduce((known, day, at) => tried(known, PUZZLES[at], at !== 2, { day }), from)).history.map(
      ({ rating }) => rating,
    );
  const right = ratings([TODAY, TODAY, TODAY + 1, TODAY + 2]);
  assert.equal(right.length, 4);
  assert.deepEqual(ratings([TODAY, 99_999, -1, TODAY], { ...NO_PROGRESS, tries: ['1.2', 'a.b.c.d.e'] }), right);
});

test('players of every skill settle at their rating, solve about three in four, and meet no puzzle twice', () => {
  for (const skill of [550, 1100, 1800]) {
    const random = seededRandom(skill);
    let progress = NO_PROGRESS;
    for (let seed = 0; seed < 200; seed++) {
      const [puzzle] = choose({ progress, rating: puzzleRating(progress).rating, count: 1, seed });
      progress = tried(progress, puzzle, random() < chanceToSolve(skill, puzzle.rating));
    }
    const settled = puzzleRating(progress).history.slice(80);
    const share = mean(settled.map(({ isSolved }) => Number(isSolved)));
    assert.equal(settled.length, 120);
    assert.ok(Math.abs(mean(settled.map(({ rating }) => rating)) - skill) < 120, `${skill}`);
    assert.ok(Math.abs(share - 0.75) < 0.07, `${skill}: ${share}`);
  }
});

test('topics are mixed, and the coming daily puzzles are kept back while others fit', () => {
  const coming = dailyPuzzles(TODAY, 365).map(({ id }) => id);
  const mixed = choose({ rating: 1500, count: 30 });
  assert.ok(mixed.every(({ topic }, at) => topic !== mixed[at - 1]?.topic));
  const endgames = choose({ rating: 1500, topics: ['counting', 'last-move'] });
  assert.ok([...mixed, ...endgames].every(({ id, rating }) => !coming.includes(id) && Math.abs(rating - 1309) <= 100));
  const all = choose({ rating: 1500, topics: ['counting', 'last-move'], count: PUZZLES.length }).map(({ id }) => id);
  assert.deepEqual([all.includes(coming[0]), all.includes(coming[9])], [false, true]);
});

test('a topic with nothing easy gives its easiest, and the fresh ones first', () => {
  const wedges = PUZZLES.filter(({ topic }) => topic === 'wedges').sort((a, b) => a.rating - b.rating);
  const wish = { rating: 200, topics: ['wedges'], count: 1 };
  assert.ok(choose(wish)[0].rating <= wedges[0].rating + 25);
  const progress = wedges.slice(0, -1).reduce((known, puzzle) => tried(known, puzzle, false), NO_PROGRESS);
  assert.deepEqual(choose({ ...wish, progress }), [wedges.at(-1)]);
  assert.equal(choose({ ...wish, progress: tried(progress, wedges.at(-1), true), count: 3 }).length, 3);
});

test('a beginner who has used up the easy puzzles meets them again, between fresh ones', () => {
  const easy = PUZZLES.filter(({ rating }) => rating < 700);
  const progress = { ...NO_PROGRESS, puzzles: easy.map(({ id }) => id) };
  const countOld = (rating) => choose({ progress, rating, count: 30 }).filter((puzzle) => easy.includes(puzzle)).length;
  assert.ok(countOld(600) >= 15 && countOld(600) <= 25, String(countOld(600)));
  assert.equal(countOld(800), 0);
});

test('sessions and daily puzzles make one streak', () => {
  assert.equal(streakOf({ ...NO_PROGRESS, days: [96, 97, 98] }, 99), 3);
  assert.equal(streakOf({ ...NO_PROGRESS, days: [96, 97, 98], sessions: [98, 99, 100] }, 100), 5);
});
