import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TOPICS } from '../../src/coach/topics.ts';
import { waysToWork } from '../../src/features/statistics/insights-view.ts';
import { SearchError } from '../../src/worker/protocol.ts';
import { ControlledSearcher } from '../support/fakes.ts';
import { WIPE_OUT } from '../support/games.ts';
import { Player } from '../support/player.ts';
import { blameMisses, findGame } from '../support/scripted-reviews.ts';
import { storedGame } from '../support/stored.ts';

function openRecord(count, app = new Player(), transcript = WIPE_OUT) {
  const games = Array.from({ length: count }, (_, at) => storedGame(transcript, { id: `g${at}`, at }));
  const won = { level: 'easy', player: 'black', own: 13, other: 0, assisted: false };
  const results = games.map(({ id, at }) => ({ id, at, ...won }));
  return app.put('results', results).put('games', games).open('#/record');
}

test('before five games, the record says how many more it takes', async () => {
  const lacking = async (count) => (await openRecord(count)).screen.facts.gamesLacking;
  assert.deepEqual([await lacking(1), await lacking(4), await lacking(5)], [4, 1, undefined]);
});

test('the record says so when the games cannot be reviewed', async () => {
  const app = await openRecord(5, new Player({ searcher: new ControlledSearcher() }));
  assert.equal(app.screen.facts.hasReviewFailed, false);
  await app.searcher.asked[0].fail(new SearchError('worker'));
  assert.equal(app.screen.facts.hasReviewFailed, true);
});

test('the record names the review’s habit, and a corner missed turn after turn counts once', async () => {
  // Two turns of the opening with the same corner on offer, and one of the endgame.
  const pickMisses = ({ misses }) => [...misses.slice(0, 2), misses.find(({ index }) => index >= 40)];
  const game = findGame((game) => {
    const [first, second, late] = pickMisses(game);
    return late && second?.index < 20 && second.index === first.index + 2 && first.missed === second.missed;
  }, true);
  const study = async (misses) => {
    const app = await openRecord(5, new Player().put('reviews', [blameMisses(game, misses)]), game.transcript);
    return app.screen.facts.insights;
  };
  const [first, second, late] = pickMisses(game);
  const { byTopic, byStage, habit } = await study([first, second, late]);
  assert.deepEqual([byTopic, habit], [[['corners', 1]], 'misses-corner']);
  assert.ok(byStage[0][1] > 0 && byStage[2][1] > 0);
  assert.deepEqual(byStage, (await study([second, late])).byStage);
});

test('whatever there is to work on, the puzzles that are offered open', async () => {
  const app = await new Player().open();
  const offers = TOPICS.flatMap(waysToWork).filter(({ intent }) => intent.to.startsWith('#/puzzle/'));
  assert.ok(offers.length > TOPICS.length / 2);
  for (const { intent } of offers) {
    await app.send(intent);
    assert.match(app.address.hash, new RegExp(`^#/(puzzle|midgame)/.*${intent.to.split('?')[1]}`));
    assert.ok(app.screen.board.legal.length > 0, intent.to);
  }
});

test('somebody whose counting costs them most is offered the counting trainer', async () => {
  const app = await new Player().open();
  await app.send(waysToWork('counting').find(({ label }) => label === 'Counting trainer').intent);
  assert.equal(app.screen.title, 'Count 2 squares');
});
