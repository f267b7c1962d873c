import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { BLACKS_SCORE, TIP_SCORES } from '../../src/text/help.ts';

const rows = readFileSync('docs/levels.md', 'utf8').split('\n');
const measured = (name) =>
  Math.round(parseFloat(rows.find((row) => row.startsWith(`| \`${name}\``)).match(/[\d.]+%/)[0]));

test('the figures in Help are the measured ones', () => {
  for (const [tip, score] of Object.entries(TIP_SCORES)) assert.equal(score, measured(tip), tip);
  assert.equal(BLACKS_SCORE, measured('match:70'));
});
