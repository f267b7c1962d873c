import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEFAULT_SETTINGS } from '../../src/player/settings.ts';
import { isChoiceTimes, readSettings, ROW_CHECKS } from '../../src/storage/checks.ts';
import { readStateRow } from '../../src/storage/state-rows.ts';
import { stateRow, storedGame } from '../support/stored.ts';

const passes = (more) => ROW_CHECKS.games(storedGame('f5d6', { at: 1, ...more }));
const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);

test('a row is used as it was found, with the fields of a newer release', () => {
  const game = storedGame('f5d6', { clock: { black: 60 }, names: { black: 'Ann', referee: 'Bo' } });
  const before = structuredClone(game);
  assert.equal(readStateRow('game', stateRow(game)).value, game);
  assert.deepEqual(game, before);
});

test('an unknown field may not be nested beyond the limit, or hold itself', () => {
  const circle = {};
  circle.self = circle;
  assert.deepEqual(
    [nested(31), nested(32), circle].map((extra) => passes({ extra })),
    [true, false, false],
  );
});

test('a list does not pass for an object, even one whose fields are all optional', () => {
  const commented = (comments) => passes({ entry: { kind: 'analysis', edited: 1, comments } });
  assert.deepEqual([passes({ names: {} }), commented({ f5: 'Usual' }), isChoiceTimes({})], [true, true, true]);
  assert.deepEqual([passes({ names: [] }), commented(['Usual']), isChoiceTimes([])], [false, false, false]);
});

test('a game must be playable, its undone moves too', () => {
  assert.equal(passes({ undone: [18] }), true);
  for (const wrong of [{ undone: [0] }, { moves: [0] }, { moves: [37.5] }, { given: 3 }, { at: NaN }])
    assert.equal(passes(wrong), false, JSON.stringify(wrong));
});

test('a wrong setting takes its default alone', () => {
  const found = { level: 'genius', theme: 'dark', dots: 'no', sound: false };
  assert.deepEqual(readSettings(found), { ...DEFAULT_SETTINGS, theme: 'dark', sound: false });
});
