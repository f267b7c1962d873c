import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chanceToWin } from '../../src/player/odds.ts';
import { offerAfter } from '../../src/player/steps.ts';
import { bensStrength, strengthHistory } from '../../src/player/strength.ts';
import { seededRandom } from '../../src/rules/random.ts';

const result = (ben, isWon, shown, at = 0) => ({
  ...{ id: `${at}`, at, player: 'black', assisted: false, own: isWon ? 42 : 22, other: isWon ? 22 : 42 },
  ...(typeof ben === 'number' ? { level: 'custom', strength: ben } : ben),
  playedLike: { strength: shown, spread: 9 },
});

test('a step up is above the Ben just beaten and within reach, and a step down is below the one who won', () => {
  const offered = new Set();
  for (let ben = 0; ben <= 100; ben++)
    for (let shown = 5; shown <= 95; shown += 6) {
      const won = [result(ben, true, shown)];
      const up = offerAfter(won);
      const chance = up && chanceToWin(strengthHistory(won).at(-1), bensStrength(up));
      if (up) assert.ok(bensStrength(up) > ben && chance > 0.18 && chance < 0.52, `${ben}, ${shown}: ${chance}`);
      else assert.ok(shown < ben || ben > 98);
      const lost = [0, 1].map((at) => result(ben, false, shown, at));
      const down = offerAfter(lost);
      assert.ok(down ? bensStrength(down) < ben : ben < 2);
      assert.equal(offerAfter(lost.slice(1)), undefined);
      offered.add(up?.level).add(down?.level);
    }
  assert.ok(['beginner', 'easy', 'medium', 'hard', 'expert', 'custom'].every((level) => offered.has(level)));
});

test('a win against Expert without help offers Master, whatever the moves showed', () => {
  for (const shown of [20, 95])
    assert.deepEqual(offerAfter([result({ level: 'expert' }, true, shown)]), { kind: 'harder', level: 'master' });
  for (const ben of [{ level: 'expert', assisted: true }, { level: 'master' }])
    assert.equal(offerAfter([result(ben, true, 95)]), undefined);
});

test('Match me is left only for a named level that is a step up', () => {
  const offers = Array.from({ length: 90 }, (_, strength) =>
    offerAfter([result({ level: 'match', strength }, true, strength)]),
  );
  assert.deepEqual([...new Set(offers.map((offer) => offer?.level))], [undefined, 'easy', 'medium', 'hard', 'expert']);
  assert.equal(offerAfter([0, 1].map((at) => result({ level: 'match', strength: 50 }, false, 50, at))), undefined);
});

test('somebody who takes every offer wins about one harder game in three, and two gentler ones', () => {
  const random = seededRandom(1);
  for (const strength of [15, 40, 70]) {
    const chances = { harder: [], gentler: [] };
    for (let run = 0; run < 40; run++) {
      const results = [];
      let ben = { level: 'easy' };
      for (let at = 0; at < 12; at++) {
        const offer = at > 0 && offerAfter(results);
        ben = offer || ben;
        const chance = chanceToWin(strength, bensStrength(ben));
        if (offer) chances[offer.kind].push(chance);
        results.push(result(ben, random() < chance, strength + 24 * (random() - 0.5), at));
      }
    }
    const [up, down] = Object.values(chances).map((all) => all.reduce((sum, each) => sum + each) / all.length);
    assert.ok(Math.abs(up - 1 / 3) < 0.08 && Math.abs(down - 2 / 3) < 0.08, `${strength}: ${up}, ${down}`);
  }
});
