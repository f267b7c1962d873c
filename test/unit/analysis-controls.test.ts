import assert from 'node:assert/strict';
import { test } from 'node:test';
import { STUDIES } from '../../src/engine/levels.ts';
import { finish } from '../../src/engine/search/deepen.ts';
import { study } from '../../src/engine/study.ts';
import { endPosition } from '../../src/game/line.ts';
import { START } from '../../src/rules/position.ts';
import { ControlledSearcher, settle } from '../support/fakes.ts';
import { WHOLE_GAME, WIPE_OUT } from '../support/games.ts';
import * as plain from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { useWeights } from '../support/positions.ts';
import { quickSearcher } from '../support/quick-searcher.ts';

const open = (hash) => new Player({ searcher: new ControlledSearcher() }).open(hash);
const searching = (app) => app.searcher.wanted.filter(({ purpose }) => purpose !== 'glance');
const purposes = (app) => searching(app).map(({ purpose }) => purpose);
const notes = (app) => app.screen.details.moves.map(({ note }) => note);
const primaries = (app) => app.screen.actions.filter(({ primary }) => primary).map(({ label }) => label);

function report(app, score, depth, more = {}) {
  const [square] = app.screen.board.legal;
  return { moves: [{ square, score }], line: [square], depth, stage: depth, exact: false, ...more };
}

function tell(app, ...found) {
  searching(app)
    .at(-1)
    .onProgress(report(app, ...found));
  return settle();
}

function setHidden(app, isHidden) {
  app.isHidden = isHidden;
  app.controller.onVisibilityChange();
  return settle();
}

test('Stop keeps the values, and Go deeper never shows shallower ones', async () => {
  const app = await open('#/analysis/f5d6');
  await tell(app, 3, 14);
  assert.deepEqual(primaries(app), ['Stop']);
  await app.press('Stop');
  await setHidden(app, true);
  await setHidden(app, false);
  assert.deepEqual([app.searcher.wanted.length, primaries(app)], [0, ['Go deeper']]);
  assert.match(app.banner, /^Stopped\. Black by about 3, at depth 14/);
  await app.press('Go deeper');
  assert.deepEqual(purposes(app), ['deeper']);
  await tell(app, 9, 12);
  assert.match(app.banner, /^Going deeper… Black by about 3, at depth 14/);
  await tell(app, -5, 15);
  assert.equal(notes(app)[1], 'White ≈5');
  await app.send({ type: 'step', by: -1 });
  assert.deepEqual(purposes(app), ['analysis']);
  await app.send({ type: 'step', by: 1 });
  assert.match(app.banner, /White by about 5, at depth 15/);
});

test('a solve that is out of reach says so, and leaves the search alone', async () => {
  const app = await open(`#/analysis/${WHOLE_GAME}?at=33`);
  await app.press('Solve');
  assert.match(app.banner, /^Too early to solve\. .* 26 empty squares, and here there are 27\.$/);
  assert.deepEqual(purposes(app), ['analysis']);
});

test('a solve outlasts a hidden page, and only its end is called exact', async () => {
  const app = await open(`#/analysis/${WHOLE_GAME}?at=34`);
  await app.press('Solve');
  await tell(app, 4, 26);
  await setHidden(app, true);
  assert.deepEqual(purposes(app), ['exact']);
  assert.match(app.banner, /^Solving… \w+ by about 4/);
  assert.match(notes(app)[33], /≈4$/);
  await searching(app)[0].answer(report(app, 6, 26, { exact: true }));
  assert.match(app.banner, /by exactly 6/);
  assert.match(notes(app)[33], /\+6$/);
  assert.ok(app.button('Solved').disabled && app.button('Go deeper').disabled);
});

test('Go deeper is not started again by a visit to another tab, while the search that starts by itself rests', async () => {
  const app = await open('#/analysis/f5d6');
  await setHidden(app, true);
  assert.deepEqual(purposes(app), []);
  await setHidden(app, false);
  await app.press('Stop');
  await app.press('Go deeper');
  const [asked] = searching(app);
  for (const isHidden of [true, false]) {
    await setHidden(app, isHidden);
    assert.ok(searching(app).length === 1 && searching(app)[0] === asked);
  }
});

test('hiding the values for a while forgets neither a Stop nor a Solve', async () => {
  const app = await open(`#/analysis/${WHOLE_GAME}?at=40`);
  for (const [control, wanted] of [
    ['Stop', []],
    ['Solve', ['exact']],
  ]) {
    await app.press(control);
    await app.press('Values');
    assert.deepEqual(purposes(app), []);
    await app.press('Show values');
    assert.deepEqual(purposes(app), wanted);
  }
});

test('Solve and Go deeper end in every move’s true value, and Go deeper looks past the book', () => {
  useWeights();
  const moves = plain.squaresOf(WHOLE_GAME).slice(0, 52);
  const state = plain.after(moves);
  const truth = plain
    .moves(state.cells, state.turn)
    .map((square) => ({ square, score: plain.minimax(plain.play(state, square), state.turn) }));
  assert.ok(truth.length > 1);
  for (const { plan } of [STUDIES.exact, STUDIES.deeper]) {
    const found = finish(study(endPosition({ start: START, moves }), plan));
    assert.ok(found.exact);
    assert.deepEqual(
      [...found.moves].sort((a, b) => a.square - b.square),
      truth,
    );
  }
  const isBook = ({ plan }) => finish(study(START, { ...plan, work: 1000 })).isBook;
  assert.deepEqual([isBook(STUDIES.analysis), isBook(STUDIES.deeper)], [true, undefined]);
});

test('hidden values are nowhere, cost no search, and stay hidden over moves and a reload', async () => {
  const app = await new Player({ searcher: quickSearcher() }).open('#/analysis/f5d6');
  assert.ok(notes(app).every(Boolean));
  await app.press('Values');
  const asked = app.searcher.asked.length;
  for (const act of [() => {}, () => app.tap('c3'), app.reload]) {
    await act();
    assert.deepEqual([app.marked(/about/), notes(app).join(''), primaries(app)], [[], '', ['Show values']]);
    assert.doesNotMatch(app.banner + app.screen.announcement, /about|Best|Thinking/i);
  }
  assert.equal(app.searcher.asked.length, asked);
  await app.press('Show values');
  assert.ok(notes(app).every(Boolean) && app.marked(/about/).length > 0);
});

test('the list has a stored review’s values, and searches only where a side line leaves the game', async () => {
  const app = await new Player({ searcher: quickSearcher() }).open(`#/review/${WIPE_OUT}`);
  app.searcher.asked = [];
  const glances = () => app.searcher.asked.filter(({ purpose }) => purpose === 'glance').length;
  await app.go(`#/analysis/${WIPE_OUT}?at=4&also=e6f4c3c4d3`);
  const main = notes(app);
  assert.deepEqual([glances(), main.filter(Boolean).length, main[8]], [0, 9, 'Black +64']);
  await app.press('3. C3…');
  assert.deepEqual([glances(), notes(app).filter(Boolean).length], [2, 5]);
  assert.deepEqual(notes(app).slice(0, 2), main.slice(0, 2));
});

test('Copy position copies the board on show, or gives the text if it cannot', async () => {
  const app = await open('#/analysis/f5d6?at=1');
  const text = `${'-'.repeat(27)}OX------XXX${'-'.repeat(26)} O`;
  await app.press('Copy position');
  assert.ok(app.banner.endsWith(`Copy this by hand: ${text}`));
  const copied = [];
  navigator.clipboard = { writeText: async (text) => copied.push(text) };
  await app.press('Copy position');
  assert.deepEqual([copied, app.banner], [[text], 'The position is on the clipboard.']);
});
