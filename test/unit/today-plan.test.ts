import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simulatePupils } from '../../src/cli/simulation/figures.ts';
import { findMidgame, midgamePuzzles } from '../../src/coach/midgame-puzzles.ts';
import { ratedPuzzles } from '../../src/coach/puzzle-choice.ts';
import { PUZZLES } from '../../src/coach/puzzle-source.ts';
import { CHAPTERS } from '../../src/learning/chapters.ts';
import { newDrill } from '../../src/learning/drills.ts';
import { LESSON_IDS, stepId } from '../../src/learning/lessons.ts';
import { planSession } from '../../src/learning/plan.ts';
import { NO_PROGRESS } from '../../src/learning/progress.ts';
import { afterPuzzle, chanceToSolve } from '../../src/learning/puzzle-rating.ts';
import { rateStrength } from '../../src/learning/ratings.ts';
import { noteSkip } from '../../src/learning/skips.ts';
import { legalMoves, play } from '../../src/rules/position.ts';
import { isCorner } from '../../src/rules/square.ts';

const DAY = 20_500;
const PUZZLE = new Map(ratedPuzzles().map((puzzle) => [puzzle.id, puzzle]));
const finished = (ids) => ids.flatMap((id) => [0, 1, 2].map((step) => stepId(id, step)));
const winsAt = (strength) =>
  [1, 2, 3, 4, 5].map((at) => ({
    ...{ id: `${at}`, at, level: 'custom', strength, player: 'black', own: 40, other: 24, assisted: false },
    playedLike: { strength, spread: 8 },
  }));
const drillsOn = (topic, count, due) =>
  midgamePuzzles(topic)
    .slice(0, count)
    .map(({ position, rival }, index) => ({ ...newDrill(position, rival[0], 'blunder', due(index)), topic }));
const plan = (learner, day = DAY) =>
  planSession({ progress: NO_PROGRESS, results: [], drills: [], ...learner }, day, PUZZLES).tasks;
const ofKind = (tasks, kind) => tasks.filter((task) => task.kind === kind).map(({ id }) => id);

test('somebody who has not played gets the rules, corners and easy puzzles on corners', () => {
  const tasks = plan({});
  assert.deepEqual(ofKind(tasks, 'lesson'), ['outflanking', 'directions', 'passing', 'corners']);
  const puzzles = tasks.slice(4).map(({ id }) => PUZZLE.get(id));
  assert.ok(puzzles.length > 0);
  for (const { kind, topic, rating } of puzzles)
    assert.deepEqual([kind, topic, rating < 600], ['midgame', 'corners', true]);
});

test('no answer in a first session lets the opponent take a corner', () => {
  const ids = Array.from({ length: 60 }, (_, later) => ofKind(plan({}, DAY + later), 'midgame')).flat();
  assert.ok(ids.length > 100);
  for (const { id, position, line } of ids.map(findMidgame))
    assert.deepEqual(legalMoves(play(position, line[0]), 'white').filter(isCorner), [], id);
});

test('the counting trainer gives way too, once it is skipped on two days', () => {
  const countsAfter = (...days) => {
    const skips = days.flatMap((day) => noteSkip({ kind: 'count', id: '2-1' }, day).skips);
    const milestones = CHAPTERS.slice(0, 3).map(({ id }) => `skipped/${id}`);
    const progress = { ...NO_PROGRESS, lessons: finished(LESSON_IDS), milestones, skips };
    return ofKind(plan({ progress, results: winsAt(30) }), 'count').length;
  };
  assert.deepEqual([countsAfter(DAY - 1), countsAfter(DAY - 2, DAY - 1)], [2, 0]);
});

test('a beginner who is below every puzzle practises what has been taught, and not endgames', () => {
  const miss = { isSolved: false, day: DAY - 1, ownStrength: 0 };
  const easiest = ratedPuzzles().reduce((a, b) => (b.rating < a.rating ? b : a));
  const progress = { ...NO_PROGRESS, ...afterPuzzle(NO_PROGRESS, easiest, miss) };
  const taught = [...CHAPTERS[1].topics, ...CHAPTERS[2].topics];
  for (const strength of [25, 45]) {
    const tasks = plan({ progress, results: winsAt(strength) });
    const topics = tasks.slice(1, -1).map(({ id }) => PUZZLE.get(id).topic);
    assert.ok(topics.length > 5 && topics.every((topic) => taught.includes(topic)), `${tasks[0].id}: ${topics}`);
  }
});

test('a strong player is spared the first chapters, and gets puzzles at their level', () => {
  const tasks = plan({ results: winsAt(80) });
  assert.deepEqual(ofKind(tasks, 'lesson'), [CHAPTERS.at(-1).lessons[0]]);
  for (const { id } of tasks.slice(1, -1)) assert.ok(PUZZLE.get(id).rating > 1400);
  assert.equal(tasks.at(-1).kind, 'daily');
});

test('a strong player who began with easy puzzles does not have to climb from there', () => {
  const solved = afterPuzzle(NO_PROGRESS, midgamePuzzles('corners')[0], { isSolved: true, day: DAY - 1 });
  const tasks = plan({ results: winsAt(80), progress: { ...NO_PROGRESS, ...solved } });
  const ratings = tasks.slice(1, -1).map(({ id }) => PUZZLE.get(id).rating);
  assert.ok(ratings.length > 2 && Math.min(...ratings) > 1200, `${ratings}`);
});

test('a pile of mistakes gives the five that have waited longest, and the chapter still goes on', () => {
  const drills = drillsOn('corners', 40, (index) => DAY - index);
  const tasks = plan({ results: winsAt(30), drills });
  const oldest = drills.toReversed().map(({ id }) => id);
  assert.deepEqual(ofKind(tasks, 'drill'), oldest.slice(0, 5));
  assert.equal(ofKind(tasks, 'lesson').length, 1);
  assert.ok(tasks.slice(6, -1).length <= 5, 'the puzzles take only the time that is left');
});

test('puzzles are about what has cost the player most', () => {
  const progress = { ...NO_PROGRESS, lessons: finished(LESSON_IDS) };
  const countQuiet = (drills) =>
    [0, 1, 2, 3, 4]
      .flatMap((day) => plan({ progress, results: winsAt(60), drills }, DAY + day))
      .filter(({ id }) => PUZZLE.get(id)?.topic === 'quiet-moves').length;
  assert.ok(countQuiet(drillsOn('quiet-moves', 6, () => DAY + 10)) >= countQuiet([]) + 8);
});

test('the daily puzzle is an extra only for somebody far below it, and is left out once solved', () => {
  const daily = (strength, progress = NO_PROGRESS) =>
    plan({ results: winsAt(strength), progress }).find(({ kind }) => kind === 'daily');
  assert.equal(daily(0).isExtra, true);
  assert.equal(daily(100).isExtra, undefined);
  assert.equal(daily(100, { ...NO_PROGRESS, days: [DAY] }), undefined);
});

test('simulated players sit for about five minutes, solve about three in four, and are not buried by a week away', () => {
  // Elo's curve stands in for the model of people, which takes much longer to ask.
  const chanceOf = (id, strength) => chanceToSolve(rateStrength(strength), PUZZLE.get(id).rating);
  for (const strength of [10, 60]) {
    const habits = { days: 60, gamesAWeek: 7, awayFrom: 30, players: 1, seed: 1 };
    const { minutes, solved, longestWait, back, learnt } = simulatePupils(strength, habits, chanceOf);
    assert.ok(minutes.mean > 4.3 && minutes.mean < 5.7, `${minutes.mean} minutes`);
    assert.ok(solved.all > 0.65 && solved.all < 0.85, `${solved.all} solved`);
    assert.ok(back.due > 5 && back.minutes < 7.5, JSON.stringify(back));
    assert.ok(longestWait <= 10, `a wait of ${longestWait}`);
    assert.ok(learnt > 5, `${learnt} learnt`);
  }
});
