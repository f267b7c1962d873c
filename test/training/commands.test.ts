import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readData, writeWeights } from '../../src/cli/files.ts';
import { PARITY, shareWeights } from '../../src/engine/evaluation/patterns.ts';
import { parseWeightsFile } from '../../src/engine/evaluation/weights.ts';
import { reversi, scratchFolder } from '../support/command.ts';

test('training gives the same weights whether or not it is interrupted, on any number of threads', (t) => {
  const folder = scratchFolder(t);
  const train = (dir, generations, threads) =>
    reversi([
      'train',
      '--dir',
      join(folder, dir),
      '--generations',
      generations,
      '--games',
      '80',
      '--learn',
      'both',
      '--solve',
      '6',
      '--threads',
      threads,
    ]).stdout;
  assert.match(train('whole', '2', '2'), /Generation 2\/2: \d+ positions, held-out error \d+\.\d+ discs/);
  train('resumed', '1', '1');
  const early = readFileSync(join(folder, 'resumed/weights.gz'));
  assert.match(train('resumed', '2', '1'), /Resuming after generation 1/);
  const [whole, resumed] = ['whole', 'resumed'].map((dir) => readFileSync(join(folder, dir, 'weights.gz')));
  assert.deepEqual([whole.equals(resumed), whole.equals(early)], [true, false]);
  assert.match(reversi(['train', '--dir', folder, '--learn', 'all']).stderr, /--learn .* patterns, network, both/);
});

test('training from stored weights keeps their strength', (t) => {
  const folder = scratchFolder(t);
  const train = (name, ...more) => {
    const settings = '--generations 1 --games 40 --solve 6 --threads 1'.split(' ');
    reversi(['train', '--dir', join(folder, name), ...settings, ...more]);
    return `depth:2@${join(folder, name, 'weights.gz')}`;
  };
  const players = [train('inherited', '--from', 'assets/weights.gz'), train('fresh')];
  const { stdout } = reversi(['match', ...players, '--games', '1000', '--stop-early']);
  const [wins, games] = /(\d+) wins.* in (\d+) games/.exec(stdout).slice(1).map(Number);
  assert.ok(games < 60 && wins > 0.8 * games, stdout);
});

test('tempo evens out odd and even depths in a file of weights', (t) => {
  const folder = scratchFolder(t);
  const [file, weights] = [join(folder, 'weights.gz'), readData('assets/weights.gz', parseWeightsFile)];
  // Two discs too many for the side to move.
  const { weightOf } = shareWeights();
  for (const anchor of weights.anchors) for (const entry of [PARITY, PARITY + 1]) anchor[weightOf[entry]] += 12;
  writeWeights(file, weights);
  const swings = () =>
    [...reversi(['tempo', file, '--games', '40']).stdout.matchAll(/(\S+) before/g)].map(([, swing]) => Number(swing));
  assert.deepEqual(
    swings().map((swing) => swing < -2),
    Array(6).fill(true),
  );
  assert.deepEqual(
    swings().map((swing) => Math.abs(swing) < 1),
    Array(6).fill(true),
  );
});

test('a book grows to the same file whether or not it is interrupted, on any number of threads', (t) => {
  const folder = scratchFolder(t);
  const grow = (file, positions, threads) =>
    Number(
      /has (\d+)/.exec(
        reversi([
          'book',
          'grow',
          join(folder, file),
          '--depth',
          '2',
          '--positions',
          `${positions}`,
          '--threads',
          threads,
        ]).stdout,
      )[1],
    );
  const named = grow('resumed', 1, '1');
  assert.deepEqual([grow('resumed', named + 30, '1'), grow('whole', named + 30, '2')], [named + 30, named + 30]);
  assert.deepEqual(readFileSync(join(folder, 'resumed')), readFileSync(join(folder, 'whole')));
});
