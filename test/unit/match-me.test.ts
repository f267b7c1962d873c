import assert from 'node:assert/strict';
import { test } from 'node:test';
import { estimateStrength, weighMoves } from '../../src/player/estimate.ts';
import { chanceToWin } from '../../src/player/odds.ts';
import { stepDown, stepUp } from '../../src/player/steps.ts';
import { knownStrength, strengthHistory, strengthsAfter } from '../../src/player/strength.ts';
import { seededRandom } from '../../src/rules/random.ts';

const game = (own, shown?, more = {}) => ({
  level: 'match',
  own,
  other: 64 - own,
  assisted: false,
  ...(shown !== undefined && { playedLike: { strength: shown, spread: 9 } }),
  ...more,
});
const history = (...games) => strengthHistory(games.map((each, at) => ({ id: `${at}`, at, player: 'black', ...each })));
const today = (...games) => history(...games).at(-1);

test('results without weighed moves go by steps that shrink', () => {
  assert.deepEqual(history(game(40), game(40), game(32), game(20), game(33)), [12, 26, 39, 39, 27, 38]);
});

test('one won game takes Ben to about the strength that its moves showed', () => {
  for (const shown of [40, 60, 80]) assert.ok(Math.abs(today(game(56, shown)) - shown) <= 5, `${shown}`);
});

test('a win never lowers the strength, and at Match me a loss or a game with help never raises it', () => {
  const at50 = { strength: 50 };
  assert.equal(today(game(33, 5, at50)), 50);
  assert.equal(today(game(31, 95, at50)), 50);
  for (const own of [20, 32, 60]) assert.equal(today(game(own, 95, { assisted: true })), 12);
});

test('with help at a level or a picked strength, the moves count for half and the result for nothing', () => {
  for (const ben of [{ level: 'easy' }, { level: 'custom', strength: 50 }]) {
    const helped = (own, shown) => game(own, shown, { ...ben, assisted: true });
    assert.equal(today(helped(60, 50)), today(helped(4, 50)));
    assert.ok(Math.abs(today(helped(60, 50), helped(60, 50), helped(60, 50)) - 50) <= 2);
    const first = game(0, 30, { level: 'master' });
    assert.deepEqual([today(first, helped(60, 60)), today(first, game(0, 60, { level: 'master' }))], [39, 44]);
  }
});

test('results at a picked strength count for less as games add up', () => {
  const picked = (own, shown, strength) => game(own, shown, { level: 'custom', strength });
  const settled = Array.from({ length: 8 }, () => picked(32, 35, 35));
  const streak = [29, 46, 35, 40, 33, 42].map((shown) => picked(40, shown, 40));
  const rise = today(...settled, ...streak) - today(...settled);
  assert.ok(rise >= 4 && rise <= 9, `${rise}`);
  const cost = (earlier) => today(...earlier) - today(...earlier, picked(20, 35, 20));
  assert.ok(cost(settled) >= 1 && cost(settled) <= 2 && cost(settled.slice(0, 1)) >= 4);
});

test('a strong player who loses the first game is soon found all the same', () => {
  assert.ok(today(game(30, 60), game(55, 60), game(55, 60)) > 48);
});

test('a game with no moves to weigh does not pull towards the middle of the scale', () => {
  const playedLike = estimateStrength([weighMoves([], [])]);
  assert.equal(today(game(10, undefined, { level: 'hard', playedLike })), 12);
});

test('moves at a named level count, before the first game at Match me and after it', () => {
  const lostToHard = game(10, 55, { level: 'hard' });
  assert.ok(Math.abs(today(lostToHard) - 55) <= 3);
  const first = game(40, 25);
  const [, , between] = history(first, lostToHard, game(40, 40));
  assert.equal(between, today(first, lostToHard));
  assert.ok(between > today(first) + 8);
  assert.equal(today(game(40, undefined, { level: 'medium' })), 66);
});

test('a picked strength never sets the player’s, though the moves there count', () => {
  const picked = (own, shown, strength) => game(own, shown, { level: 'custom', strength });
  assert.deepEqual(history(picked(40, undefined, 90)), [12]);
  assert.equal(knownStrength([picked(40, undefined, 90)]), undefined);
  assert.equal(today(picked(10, 40, 100)), today(picked(60, 40, 0)));
  assert.ok(Math.abs(today(picked(10, 40, 100)) - 40) <= 2);
  assert.ok(today(picked(40, 40, 40)) > today(picked(20, 40, 40)) + 5);
});

test('a Match me game that waited does not undo what later games have shown', () => {
  assert.ok(today(game(10, 55, { level: 'hard' }), game(60, 55, { strength: 12 })) > 50);
});

test('results win in the long run over moves that always look weaker or stronger', () => {
  for (const bias of [-25, 25]) {
    const random = seededRandom(1);
    const games = [];
    while (games.length < 400) {
      const wins = random() < chanceToWin(55, strengthsAfter(games).at(-1));
      games.push(game(wins ? 42 : 22, 55 + bias + 30 * (random() - 0.5)));
    }
    const won = games.slice(10).filter(({ own }) => own > 32).length / 390;
    assert.ok(won > 0.45 && won < 0.55, `${won} with a bias of ${bias}`);
  }
});

test('the steps up and down are won one and two times in three, and stay on the scale', () => {
  for (let strength = 0; strength <= 100; strength++) {
    const [down, up] = [stepDown(strength), stepUp(strength)];
    assert.ok(strength === 100 ? up === 100 : up > strength && up <= 100);
    assert.ok(strength === 0 ? down === 0 : down < strength && down >= 0);
    if (up < 100) assert.ok(Math.abs(chanceToWin(strength, up) - 1 / 3) < 0.02);
    if (down > 0) assert.ok(Math.abs(chanceToWin(strength, down) - 2 / 3) < 0.02);
  }
});
