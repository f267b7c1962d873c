import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listDecisions } from '../../src/game/decisions.ts';
import { hintKey } from '../../src/game/game.ts';
import { SearchError } from '../../src/worker/protocol.ts';
import { FakeTimer, settle } from '../support/fakes.ts';
import { WHOLE_GAME, WIPE_OUT } from '../support/games.ts';
import { Player } from '../support/player.ts';
import { quickSearcher } from '../support/quick-searcher.ts';
import { storedGame } from '../support/stored.ts';

const AT_MATCH = { level: 'match', strength: 50 };

/** Ends a game that Black, playing as Easy does, loses. */
async function finish(more = {}, parts = {}) {
  const app = await new Player({ searcher: quickSearcher(), ...parts }).resume(WHOLE_GAME.slice(0, -2), more);
  if (app.screen.board.legal.length > 0) await app.move();
  return app;
}

/** A searcher whose predictions wait for `release`, or fail if that is given an error. */
function holdPredictions() {
  const searcher = quickSearcher();
  const { predict } = searcher;
  const held = new Promise((resolve, reject) => {
    searcher.release = (error) => ((error ? reject : resolve)(error), settle());
  });
  searcher.predict = (...question) => held.then(() => predict(...question));
  return searcher;
}

const weighings = ({ searcher }) => searcher.asked.filter(({ strengths }) => strengths?.length === 21);

test('the ending says what the moves showed, at any level, and they are weighed once', async () => {
  for (const more of [{ level: 'hard' }, { level: 'custom', strength: 90 }, AT_MATCH]) {
    const app = await finish(more);
    const { strength, spread } = app.rows('results')[0].playedLike;
    assert.ok(strength < 30 && spread > 4 && spread < 15, `${strength} ± ${spread}`);
    const words = `You played like strength ${Math.round(strength)}\u00a0±\u00a0${Math.round(spread)}`;
    assert.ok(app.screen.announcement.includes(words));
    const asked = weighings(app).length;
    await app.open();
    assert.deepEqual([app.screen.ending.playedLike, weighings(app).length], [words, asked]);
    await app.go('#/record');
    assert.ok(Math.abs(app.screen.facts.strengths[0] - strength) <= 8);
  }
});

test('dealt and hinted moves are left out, and too few say nothing', async () => {
  const decisions = listDecisions(storedGame(WHOLE_GAME), 'black');
  const hint = (some) => some.map(({ position, played }) => hintKey(position, played));
  const app = await finish({ given: 8, hints: hint(decisions.slice(-3)) });
  assert.deepEqual(
    weighings(app)[0].choices.map(({ position }) => position),
    decisions.slice(4, -3).map(({ position }) => position),
  );
  const short = await new Player().resume(WIPE_OUT.slice(0, -2));
  await short.tap('c5');
  for (const each of [short, await finish({ hints: hint(decisions.slice(9)) })])
    assert.deepEqual([each.rows('results')[0].playedLike, each.screen.ending.playedLike], [undefined, undefined]);
});

test('two people’s games and practice are not weighed', async () => {
  for (const more of [{ player: 'both' }, { practice: true }]) {
    const app = await finish(more);
    assert.deepEqual([app.rows('results'), app.screen.ending.playedLike], [[], undefined]);
  }
});

test('a review’s estimate leaves out hinted moves too', async () => {
  const [searcher, game] = [quickSearcher(), storedGame(WHOLE_GAME)];
  const decisions = listDecisions(game, 'black');
  const hints = decisions.slice(-3).map(({ position, played }) => hintKey(position, played));
  for (const more of [{}, { hints }])
    await new Player({ searcher })
      .put('games', [{ ...game, id: 'own', at: 1, ...more }])
      .open(`#/review/${WHOLE_GAME}?you=black&game=own`);
  const counts = weighings({ searcher }).map(({ choices }) => choices.length);
  assert.deepEqual(counts, [decisions.length, decisions.length - 3]);
});

test('the result does not wait for a slow engine, and the card says nothing that it would have to take back', async () => {
  const app = await finish(AT_MATCH, { searcher: holdPredictions() });
  const { headline, earned, playedLike, step } = app.screen.ending;
  assert.deepEqual([app.rows('results').length, headline], [1, 'Ben wins']);
  assert.deepEqual([earned, playedLike, step], [[], undefined, undefined]);
  await app.searcher.release();
  assert.match(app.screen.ending.earned[0], /^Strength 50 → [12]?\d$/);
  assert.ok(app.screen.ending.playedLike && app.screen.ending.step);
});

test('after a failure the result counts alone, until the ending is next shown', async () => {
  const app = await finish(AT_MATCH, { searcher: holdPredictions() });
  await app.searcher.release(new SearchError('worker'));
  assert.deepEqual([app.screen.ending.earned, app.screen.ending.playedLike], [['Strength 50 → 36'], undefined]);
  app.searcher = quickSearcher();
  await app.open();
  assert.ok(app.screen.ending.playedLike && app.rows('results')[0].playedLike);
});

test('the moves are weighed even if the player has left for another screen', async () => {
  const app = await finish({}, { searcher: holdPredictions() });
  await app.go('#/help');
  await app.searcher.release();
  assert.ok(app.rows('results')[0].playedLike);
});

test('a quick Play again waits for the new strength, or takes it up if it comes late', async () => {
  const { game: expected } = await finish(AT_MATCH).then((app) => app.press('Play again').then(() => app));
  assert.ok(expected.strength < 30);
  for (const isLate of [false, true]) {
    const timer = new FakeTimer();
    const app = await new Player({ timer, searcher: holdPredictions() }).resume(WHOLE_GAME.slice(0, -4), AT_MATCH);
    if (!isLate) timer.pause = (ms) => (ms < 1000 ? Promise.resolve() : new Promise(() => {}));
    await app.playToEnd();
    await app.press('Play again');
    assert.equal(app.game.moves.length === 0, isLate);
    await app.searcher.release();
    assert.deepEqual([app.game.moves, app.game.strength], [[], expected.strength]);
  }
});
