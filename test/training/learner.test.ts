import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { readData } from '../../src/cli/files.ts';
import { Learner } from '../../src/cli/training/learner.ts';
import { NetworkModel } from '../../src/cli/training/network-model.ts';
import { PatternModel } from '../../src/cli/training/pattern-model.ts';
import { errorOn, makeSample } from '../../src/cli/training/samples.ts';
import { playTrainingGames } from '../../src/cli/training/self-play.ts';
import { installWeights } from '../../src/engine/evaluation/evaluate.ts';
import { makeWeightsFile, parseWeightsFile } from '../../src/engine/evaluation/weights.ts';
import { endPosition } from '../../src/game/line.ts';
import { START } from '../../src/rules/position.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { parseSquares } from '../../src/rules/square.ts';
import { WHOLE_GAME } from '../support/games.ts';

const SHIPPED = readData('assets/weights.gz', parseWeightsFile);
beforeEach(() => installWeights(SHIPPED));

test('training that goes on from stored weights starts with exactly those', () => {
  const [patterns, network] = [new PatternModel(), new NetworkModel()];
  patterns.inherit(SHIPPED.anchors);
  network.inherit(SHIPPED.network);
  // A fit forgets how often weights were seen, which must not drop the ones that it does not see.
  for (let fit = 0; fit < 8; fit++) patterns.fit(new Int32Array(), seededRandom(1));
  const kept = makeWeightsFile({ anchors: patterns.toAnchors(), network: network.toNetwork() });
  assert.ok(Buffer.from(kept).equals(makeWeightsFile(SHIPPED)));
});

test('a checkpoint without a network resumes, and each part learns only when it is asked to', () => {
  const samples = playTrainingGames({ depth: 1, solveFrom: 6 }, 10, 1);
  const [first, learner] = [new Learner(), new Learner()];
  first.fit(first.usualPart, samples, 1, seededRandom(1));
  assert.deepEqual(
    [first.states.length, learner.resume(new Float32Array(5)), learner.resume(first.states[0])],
    [1, false, true],
  );
  const changedBy = (part) => {
    const before = learner.toWeights();
    learner.fit(part, samples, 3, seededRandom(2));
    const after = learner.toWeights();
    return ['anchors', 'network'].filter((name) => !isDeepStrictEqual(before[name], after[name]));
  };
  assert.deepEqual(changedBy('network'), ['network']);
  assert.deepEqual(changedBy('patterns'), ['anchors']);
  assert.deepEqual(changedBy(learner.usualPart), ['anchors', 'network']);
});

test('a training game follows its given opening, and the others do not', () => {
  const moves = parseSquares(WHOLE_GAME).slice(0, 24);
  const board = makeSample(endPosition({ start: START, moves }), 0)
    .slice(0, -1)
    .join();
  const visits = (openings) =>
    playTrainingGames({ depth: 1, solveFrom: 6 }, 3, 1, openings).join().split(board).length - 1;
  assert.deepEqual([visits([]), visits([moves, moves])], [0, 2]);
});

test('a new network learns what the patterns miss', () => {
  const samples = playTrainingGames({ depth: 2, solveFrom: 6 }, 100, 1);
  installWeights({ ...SHIPPED, network: SHIPPED.network.map(() => 0) });
  const before = errorOn(samples);
  const model = new NetworkModel();
  model.fit(samples, 10, seededRandom(1));
  installWeights({ ...SHIPPED, network: model.toNetwork() });
  assert.ok(errorOn(samples) < 0.85 * before, `${errorOn(samples)} after ${before}`);
});
