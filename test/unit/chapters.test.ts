import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ratedPuzzles } from '../../src/coach/puzzle-choice.ts';
import { TOPICS } from '../../src/coach/topics.ts';
import { CHAPTERS, chapterStates, currentChapter, findMilestones, nextStep } from '../../src/learning/chapters.ts';
import { LESSON_IDS } from '../../src/learning/lessons.ts';
import { NO_PROGRESS, withProgress } from '../../src/learning/progress.ts';
import { afterPuzzle, puzzleRating } from '../../src/learning/puzzle-rating.ts';
import { knownStrength } from '../../src/player/strength.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { resultAt, stepsOf } from '../support/path.ts';

const statuses = (progress, results = []) => chapterStates(progress, results).map(({ status }) => status);
const about = (chapter) => ratedPuzzles().filter(({ topic }) => chapter.topics.includes(topic));
const tried = (progress, puzzle, isSolved) =>
  withProgress(progress, afterPuzzle(progress, puzzle, { isSolved, day: 1 }));
const weighed = (strength, isWon) => resultAt('medium', isWon, { playedLike: { strength, spread: 10 } });

test('every lesson and every topic is in one chapter, with puzzles to spare', () => {
  assert.deepEqual(CHAPTERS.flatMap(({ lessons }) => lessons).sort(), [...LESSON_IDS].sort());
  assert.deepEqual(CHAPTERS.flatMap(({ topics }) => topics).sort(), [...TOPICS].sort());
  for (const chapter of CHAPTERS) assert.ok(about(chapter).length >= 4 * chapter.puzzles, chapter.id);
});

test('taking each next step leads through all the chapters, in order, to the end', () => {
  let progress = NO_PROGRESS;
  const results = [];
  const taken = [];
  for (let step, turn = 1; (step = nextStep(progress, results)); turn++) {
    assert.ok(turn < 200);
    taken.push(`${step.chapter.id} ${step.kind}`);
    if (step.kind === 'lesson') progress = withProgress(progress, { lessons: stepsOf([step.lesson]) });
    if (step.kind === 'counting') progress = withProgress(progress, { counts: [`1-${turn}`] });
    if (step.kind === 'practice')
      progress = tried(progress, { id: `${turn}`, rating: 400, topic: step.topics[0] }, true);
    if (step.kind === 'game') results.push(resultAt(step.ben, true));
  }
  assert.deepEqual([...new Set(taken)].slice(0, 12), [
    ...['first-moves lesson', 'first-moves game', 'corners lesson', 'corners practice', 'corners game'],
    ...['moves lesson', 'moves practice', 'moves game'],
    ...['counting lesson', 'counting counting', 'counting practice', 'counting game'],
  ]);
  assert.deepEqual(statuses(progress, results), Array(6).fill('done'));
});

test('a win counts for its Ben and every weaker one, and a loss or a draw for none', () => {
  const won = (result) => chapterStates(NO_PROGRESS, [result]).filter(({ isWon }) => isWon).length;
  const bens = ['beginner', 22, 'easy', 39, 40, 50, 'medium', 'hard', 'master'];
  assert.deepEqual(
    bens.map((ben) => won(resultAt(ben, true))),
    [1, 1, 2, 2, 3, 4, 5, 6, 6],
  );
  assert.equal(won(resultAt('match', true, { strength: 45 })), 3);
  assert.equal(won(resultAt('match', true)), 1);
  assert.equal(won(resultAt('hard', false)), 0);
  assert.equal(won(resultAt('hard', true, { own: 32, other: 32 })), 0);
});

test('practice counts first tries on the chapter’s ideas, and earlier solved puzzles once each', () => {
  const [missed, solved, earlier] = about(CHAPTERS[1]);
  const count = (progress) => chapterStates(progress, [])[1].puzzles;
  const credited = (progress) => withProgress(progress, { milestones: findMilestones(progress, [], ratedPuzzles()) });
  let progress = tried(tried(NO_PROGRESS, missed, false), missed, true);
  progress = tried(tried(progress, solved, true), about(CHAPTERS[2])[0], true);
  assert.equal(count(credited(progress)), 1);
  progress = credited(withProgress(progress, { puzzles: [earlier.id] }));
  assert.equal(count(progress), 2);
  assert.deepEqual(findMilestones(progress, [], ratedPuzzles()), []);
  assert.equal(count(withProgress(progress, tried(NO_PROGRESS, earlier, true))), 2);
});

test('somebody who plays well starts further along, and the last chapter is never skipped', () => {
  assert.deepEqual(statuses(NO_PROGRESS, [resultAt('easy', true)]).slice(0, 3), ['skipped', 'current', 'ahead']);
  assert.equal(currentChapter(NO_PROGRESS, [weighed(50, false)]).number, 3);
  assert.deepEqual(statuses(NO_PROGRESS, [resultAt('master', true)]), [...Array(5).fill('skipped'), 'current']);
  assert.equal(currentChapter(NO_PROGRESS, [resultAt('master', true, { assisted: true })]).number, 1);
});

test('a high puzzle rating skips chapters once it has lasted, and its fall brings none back', () => {
  let progress = NO_PROGRESS;
  const numbers = [];
  for (let turn = 0; turn < 60; turn++) {
    progress = tried(progress, { id: `${turn}`, rating: turn < 20 ? 1500 : 600, topic: 'wedges' }, turn < 20);
    numbers.push(currentChapter(progress, []).number);
  }
  assert.ok(puzzleRating(progress).rating < 800);
  assert.deepEqual([numbers[8], numbers.at(-1) >= 3], [1, true]);
  assert.deepEqual(numbers, [...numbers].sort());
});

test('no game sends a player back to an earlier chapter, and nor does a reset of the record', () => {
  const random = seededRandom(7);
  let falls = 0;
  for (let player = 0; player < 20; player++) {
    const results = [];
    for (let game = 0; game < 12; game++) {
      const before = [currentChapter(NO_PROGRESS, results).number, knownStrength(results)];
      results.push(weighed(Math.round(random() * 90), random() < 0.4));
      assert.ok(currentChapter(NO_PROGRESS, results).number >= before[0]);
      if (knownStrength(results) < before[1]) falls++;
    }
    const kept = withProgress(NO_PROGRESS, { milestones: findMilestones(NO_PROGRESS, results, []) });
    assert.deepEqual(chapterStates(kept, []), chapterStates(NO_PROGRESS, results));
  }
  assert.ok(falls > 20);
});
