import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makeLinkCode } from '../../src/formats/link.ts';
import { makePosition } from '../../src/rules/position.ts';
import { resultAt } from '../support/path.ts';
import * as plain from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { findGame, scriptReview } from '../support/scripted-reviews.ts';
import { storedGame } from '../support/stored.ts';

const stateAt = (transcript, index) => plain.after(plain.squaresOf(transcript).slice(0, index));
const addressOf = ({ cells, turn }) => `#/finish/${makeLinkCode({ start: makePosition(cells, turn), moves: [] })}`;
const finishesOf = (app) => app.disk.progress().finishes ?? [];
const findMove = (state, isWinning) =>
  plain
    .moves(state.cells, 'white')
    .find((square) => plain.minimax(plain.play(state, square), 'white') > 0 === isWinning);

/** White has a win with five squares left, throws it away at once, and loses. */
const SLIP = 55;
const GAME = findGame(({ turns, transcript, margin }) => {
  if (margin <= 0 || turns.length < 60 || turns[SLIP].side !== 'white') return false;
  const isWon = (index) => plain.minimax(stateAt(transcript, index), 'white') > 0;
  return isWon(SLIP) && [1, 2, 3, 4].every((more) => !isWon(SLIP + more));
});
const WON = stateAt(GAME.transcript, SLIP);

/** `lead` is what the review gives the player at each move. */
function withGame(player, lead, exact = true) {
  const app = new Player();
  const review = scriptReview(GAME, ({ index }) => ({ best: lead(index) }));
  const judgements = review.judgements.map((judgement) => ({ ...judgement, exact }));
  return app
    .put('games', [storedGame(GAME.transcript, { player, at: 1, ownStrength: 30 })])
    .put('reviews', [{ ...review, judgements, engine: app.searcher.engine }]);
}

const upTo = (last, lead) => (index) => (index <= last ? lead : -2);

test('a lost win is listed, played from its last won position, and ticked off', async () => {
  const app = await withGame('white', upTo(SLIP, 2)).open('#/finish');
  assert.match(app.button('5 squares left').detail, /^You were winning, and lost/);
  await app.press('5 squares left');
  assert.deepEqual(app.cells, WON.cells);
  assert.match(app.banner, /^You are White, and this game is won\./);

  const slip = findMove(WON, false);
  const margin = -plain.minimax(plain.play(WON, slip), 'white');
  await app.tap(plain.nameOf(slip));
  await app.reload();
  assert.ok(
    app.banner.startsWith(`${plain.nameOf(slip)} ${margin ? `loses by ${margin}` : 'only draws'}.`),
    app.banner,
  );
  await app.press('Try again');

  while (app.screen.board.legal.length > 0) {
    assert.deepEqual(finishesOf(app), []);
    const state = { cells: app.cells, turn: 'white' };
    const square = findMove(state, true);
    await app.tap(plain.nameOf(square));
    await app.reload();
    const left = plain.moves(app.cells, 'white').length > 0 ? 'white' : undefined;
    // Ben's defence gives nothing away.
    assert.equal(
      plain.minimax({ cells: app.cells, turn: left }, 'white'),
      plain.minimax(plain.play(state, square), 'white'),
    );
  }
  assert.ok(app.banner.startsWith(`You win ${plain.count(app.cells, 'white')}–`));
  assert.equal(finishesOf(app).length, 1);
  await app.press('Play again');
  assert.deepEqual(app.cells, WON.cells);
  await app.go('#/finish');
  assert.ok(app.button('5 squares left').done);
  assert.ok(app.button('Win an ending from the puzzles'));
});

test('You counts the lost wins that are still to be finished', async () => {
  const app = withGame('white', upTo(SLIP, 2)).put('results', [resultAt('easy', false)]);
  await app.open('#/record');
  assert.equal(app.screen.facts.lostWins, 1);
  await app.go(addressOf(WON));
  while (app.screen.board.legal.length > 0)
    await app.tap(plain.nameOf(findMove({ cells: app.cells, turn: 'white' }, true)));
  await app.go('#/record');
  assert.equal(app.screen.facts.lostWins, 0);
});

test('only a win near the end that was proved or clear, in a game that was not won, is listed', async () => {
  const isListed = async (...game) => Boolean((await withGame(...game).open('#/finish')).button(/squares left$/));
  assert.ok(await isListed('white', upTo(SLIP, 8), false));
  assert.ok(!(await isListed('white', upTo(SLIP, 3), false)));
  assert.ok(!(await isListed('white', upTo(SLIP, 0))));
  assert.ok(!(await isListed('white', upTo(30, 8))));
  assert.ok(!(await isListed('black', upTo(SLIP, 8))));
});

test('with no lost wins, the list offers an ending from the puzzles', async () => {
  const app = await new Player().open('#/finish');
  assert.match(app.screen.groups[0].note, /^No lost wins yet/);
  await app.press('Win an ending from the puzzles');
  assert.match(app.banner, /to play and win/);
});

test('a hint keeps the win', async () => {
  const app = await new Player().open(addressOf(WON));
  await app.press('Hint');
  assert.ok(plain.minimax(plain.play(WON, plain.squareOf(app.marked('hint')[0])), 'white') > 0);
});

test('a position that is not won says so, and one that cannot be solved or is over is refused', async () => {
  const { index } = GAME.turns.find(({ index, side }) => index > SLIP && side === 'white');
  const app = await new Player().open(addressOf(stateAt(GAME.transcript, index)));
  assert.match(app.banner, /^There is no sure win here/);
  assert.deepEqual(app.screen.board.legal, []);
  for (const code of ['f5d6', GAME.transcript, 'x'])
    assert.equal((await new Player().open(`#/finish/${code}`)).address.hash, '#/');
});

test('the review of a lost win leads to finishing it, and that of another loss does not', async () => {
  const review = async (lead) => {
    const app = await withGame('white', lead).open('#/games');
    await app.press(/^Lost/);
    return app;
  };
  const app = await review(upTo(SLIP, 2));
  await app.press('Finish this won game');
  assert.deepEqual(app.cells, WON.cells);
  assert.equal((await review(() => -2)).button('Finish this won game'), undefined);
});
