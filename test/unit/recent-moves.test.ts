import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEFAULT_SETTINGS } from '../../src/player/settings.ts';
import { readSettings } from '../../src/storage/checks.ts';
import { ControlledSearcher, FakeTimer } from '../support/fakes.ts';
import { BLACK_PASSES, WHOLE_GAME } from '../support/games.ts';
import { backUp, restore, threeMoves } from '../support/link-games.ts';
import { after, flips, nameOf, squareOf, squaresOf } from '../support/plain.ts';
import { Player } from '../support/player.ts';

const AGAIN = 'Show that again';
const controlled = (...game) => new Player({ searcher: new ControlledSearcher() }).resume(...game);
const traces = (app) => app.marked('just flipped').sort();
const replayOf = ({ screen }) => [
  screen.board.replay.turns.map(({ square }) => nameOf(square)),
  screen.board.replay.asked,
];

function flippedBy(transcript) {
  const squares = squaresOf(transcript);
  const { cells, turn } = after(squares.slice(0, -1));
  return flips(cells, turn, squares.at(-1)).map(nameOf).sort();
}

test('what Ben flipped stays marked until the player moves, also after a reload and a wrong tap', async () => {
  const app = await controlled('');
  assert.deepEqual([traces(app), app.button(AGAIN)], [[], undefined]);
  await app.tap('f5');
  assert.deepEqual([traces(app), app.button(AGAIN)], [[], undefined]);
  await app.searcher.asked[0].answer(squareOf('d6'));
  assert.deepEqual(traces(app), ['D5']);
  await app.reload();
  await app.tap('a1');
  assert.deepEqual(traces(app), ['D5']);
  await app.tap('c3');
  assert.deepEqual([traces(app), app.button(AGAIN)], [[], undefined]);
});

test('after a pass, both of Ben’s moves are marked and shown again', async () => {
  const app = await controlled(BLACK_PASSES + 'c3');
  assert.deepEqual(traces(app), [...flippedBy(BLACK_PASSES), ...flippedBy(BLACK_PASSES + 'c3')].sort());
  assert.deepEqual([app.marked('just played'), nameOf(app.screen.board.last)], [['F8'], 'C3']);
  await app.press(AGAIN);
  assert.deepEqual(replayOf(app), [['F8', 'C3'], 1]);
});

test('dealt moves leave no trace, and between two people each sees the other’s', async () => {
  const opening = WHOLE_GAME.slice(0, 16);
  const dealt = await controlled(opening, { given: 8 });
  assert.deepEqual([traces(dealt), dealt.button(AGAIN)], [[], undefined]);
  const two = await controlled(opening, { player: 'both' });
  assert.deepEqual(traces(two), flippedBy(opening));
  await two.tap('f7');
  assert.deepEqual(traces(two), flippedBy(opening + 'f7'));
});

test('the traces and their button give way to a hint and to a move that awaits its second tap', async () => {
  const app = await new Player().resume('f5d6', { assisted: true });
  await app.press('Hint');
  assert.deepEqual([traces(app), app.button(AGAIN)], [[], undefined]);
  await app.set({ confirm: true });
  await app.tap('c3');
  assert.deepEqual([traces(app), app.marked('selected'), app.button(AGAIN)], [[], ['C3'], undefined]);
});

test('the button and the last disc ask for a replay, which is spoken and changes nothing', async () => {
  const app = await controlled('f5d6');
  const lasting = () => [app.game, app.cells, app.screen.board.legal, app.banner, app.counts];
  const before = lasting();
  await app.press(AGAIN);
  await app.tap('d6');
  assert.deepEqual(replayOf(app), [['D6'], 2]);
  assert.equal(app.screen.announcement, 'D6 flipped D5. Your move.');
  assert.deepEqual(lasting(), before);
  await app.tap('c3');
  assert.deepEqual([app.game.moves, replayOf(app)], [squaresOf('f5d6c3'), [[], 0]]);
});

test('a friend’s move is marked and can be shown again, until it is answered', async () => {
  const { ann, bo } = await threeMoves();
  assert.deepEqual([traces(ann), ann.button(AGAIN)], [[], undefined]);
  assert.deepEqual(traces(await bo.reload()), ['D4']);
  await bo.press(AGAIN);
  await bo.tap('c3');
  assert.deepEqual([replayOf(bo), bo.screen.announcement], [[['C3'], 2], 'C3 flipped D4.']);
  await bo.tap('d3');
  assert.deepEqual(traces(bo), []);
  assert.match(bo.screen.announcement, /^Your move is ready to send/);
});

test('a slower pace lengthens Ben’s pause', async () => {
  const pauses = [];
  for (const pace of ['normal', 'slow', 'slowest']) {
    const timer = new FakeTimer();
    const app = await new Player({ timer, searcher: new ControlledSearcher() }).resume('');
    await app.set({ pace });
    const { pause } = timer;
    let latest;
    timer.pause = (ms, signal) => pause((latest = ms), signal);
    await app.tap('f5');
    pauses.push(latest);
  }
  assert.deepEqual(pauses, [580, 1160, 2030]);
});

test('the pace is stored and backed up, and is normal in a row that lacks it or has a wrong one', async () => {
  const app = await new Player().open();
  await app.set({ pace: 'slow' });
  assert.equal((await app.reload()).root.view.settings.pace, 'slow');
  const other = await new Player().open();
  await restore(other, await backUp(app));
  assert.equal(other.root.view.settings.pace, 'slow');
  for (const row of [{ dots: false }, { dots: false, pace: 2 }])
    assert.deepEqual(readSettings(row), { ...DEFAULT_SETTINGS, dots: false, pace: 'normal' });
});
