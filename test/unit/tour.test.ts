import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseRoute } from '../../src/screen/routes.ts';
import { ROUTE_NAMES } from '../support/player.ts';
import { TOUR } from '../support/tour.ts';

test('the tour of the languages has every route', () => {
  // Only Safari has the steps for installing, and test/e2e/installing.test.ts opens those. `versus` leads to the game.
  const toured = ['play', 'install', 'versus', ...TOUR.map((address) => parseRoute(`#/${address}`).name)];
  assert.deepEqual(new Set(toured), new Set(ROUTE_NAMES));
});
