// How true and how dear a review is. Prints figures and judges nothing; docs/measurements.md has the results.
import { readFileSync } from 'node:fs';
import { test } from '@playwright/test';
import { CASUAL_STRENGTH, selfPlayed } from '../../src/cli/mining/mistakes.ts';
import { mean, sum } from '../../src/cli/statistics.ts';
import { leaningPart, straighten } from '../../src/engine/lean.ts';
import { reviewPlan, STUDIES } from '../../src/engine/levels.ts';
import { deepen, finish } from '../../src/engine/search/deepen.ts';
import { reviewMoves } from '../../src/engine/study.ts';
import { endPosition, replay } from '../../src/game/line.ts';
import { movesToReview, reviewParts } from '../../src/game/review-parts.ts';
import { emptyCount, isOver, START } from '../../src/rules/position.ts';
import { nameOf, squaresOf } from '../support/plain.ts';
import { seeds, useWeights } from '../support/positions.ts';
import { keptIn, playedOut } from '../support/truth.ts';

/** Move 37 is played with 24 empty squares. */
const INDEX = 36;
/** A small lead says little about the lean, so only those of this size at depth 2 are played out. */
const LEAST_LEAD = 12;

const readGames = () => readFileSync(process.env.GAMES, 'utf8').match(/^([a-h][1-8]){50,}/gim);
const casualGames = (count) =>
  seeds(count).map((seed) =>
    selfPlayed(seed % 2 ? 15 : CASUAL_STRENGTH, 7000 + seed)
      .moves.map(nameOf)
      .join('')
      .toLowerCase(),
  );

function solve({ before, square }) {
  const { moves } = finish(deepen(before, { ...STUDIES.solve.plan, line: false, include: square }));
  return [moves[0].score, moves.find((move) => move.square === square).score];
}

test('review against exact values', () => {
  test.skip(!process.env.GAMES, 'Set GAMES to a file with a transcript at the start of each line.');
  useWeights();
  // The exact values take about half an hour, and never change.
  const kept = keptIn('training/exact-values.json');
  const games = readGames().slice(0, 100);
  const misses = games.map((game) => {
    const turns = replay({ start: START, moves: squaresOf(game) });
    const [best, played] = kept(game, () => solve(turns[INDEX]));
    const [from, to] = reviewParts(turns).find(([from]) => from <= INDEX);
    const { bestScore, playedScore } = finish(reviewMoves(turns.slice(from, to)))[to - 1 - INDEX];
    return {
      lead: Math.max(played, -best),
      value: Math.abs(bestScore - best),
      bias: Math.sign(best) * (bestScore - best),
      cost: Math.abs(bestScore - playedScore - (best - played)),
    };
  });
  const groups = {
    'A lead of up to 16': misses.filter(({ lead }) => lead <= 16),
    'Of 17 to 30': misses.filter(({ lead }) => lead > 16 && lead <= 30),
    'Of over 30': misses.filter(({ lead }) => lead > 30),
    All: misses,
  };
  for (const [name, some] of Object.entries(groups)) {
    const errors = ['value', 'bias', 'cost'].map(
      (kind) => `${kind} ${mean(some.map((miss) => miss[kind])).toFixed(2)}`,
    );
    console.log(`${name}, ${some.length} games: ${errors.join(', ')}`);
  }
});

/** The least-squares slope of a line through zero, with its 95% interval. */
function slope(xs, ys) {
  const spread = sum(xs.map((x) => x * x));
  const fitted = sum(xs.map((x, index) => x * ys[index])) / spread;
  const error = Math.sqrt(sum(xs.map((x, index) => (x * (ys[index] - fitted * x)) ** 2))) / spread;
  return `${fitted.toFixed(3)} ± ${(1.96 * error).toFixed(3)}`;
}

test('midgame values against play-outs', () => {
  useWeights();
  const kept = keptIn('training/played-out.json');
  const samples = [];
  for (const [number, game] of (process.env.GAMES ? readGames() : casualGames(100)).entries()) {
    if (samples.length === Number(process.env.COUNT ?? 200)) break;
    const opening = game.slice(0, 2 * (INDEX - 1 - (number % 20)));
    const position = endPosition({ start: START, moves: squaresOf(opening) });
    const valueBy = (plan) => finish(deepen(position, plan)).moves[0].score;
    if (isOver(position) || Math.abs(valueBy({ depth: 2, solveFrom: 0 })) < LEAST_LEAD) continue;
    const plan = reviewPlan(emptyCount(position));
    const raw = valueBy(plan);
    samples.push({ raw, told: straighten(raw, plan.lean), truth: kept(opening, () => playedOut(position)) });
  }
  const [raw, told, truth] = ['raw', 'told', 'truth'].map((kind) => samples.map((sample) => sample[kind]));
  const size = (values) => mean(values.map(Math.abs)).toFixed(1);
  const misses = truth.map((value, index) => value - raw[index]);
  console.log(`${samples.length} positions, whose play-outs have a mean size of ${size(truth)}`);
  console.log(`As searched: mean size ${size(raw)}, slope ${slope(raw, truth)}`);
  console.log(`As told: mean size ${size(told)}, slope ${slope(told, truth)}`);
  console.log(`The lean that fits them: ${slope(raw.map(leaningPart), misses)}`);
});

test('processor time of casual reviews', () => {
  useWeights();
  const seconds = casualGames(20).map((game) => {
    const turns = replay({ start: START, moves: squaresOf(game) });
    const began = process.cpuUsage();
    for (const part of reviewParts(turns)) finish(reviewMoves(movesToReview(turns).slice(...part)));
    return process.cpuUsage(began).user / 1e6;
  });
  console.log(`On one core: mean ${mean(seconds).toFixed(1)} s, slowest ${Math.max(...seconds).toFixed(1)} s`);
});
