import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BLACK_PASSES, WHOLE_GAME } from '../support/games.ts';
import * as plain from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { storedReview } from '../support/stored-reviews.ts';

const SQUARES = plain.squaresOf(WHOLE_GAME);
/** Black plays B2, which opens a line to A1. D6 is better. */
const BLUNDER = 20;

const cellsAfter = (count, more = '') => plain.after([...SQUARES.slice(0, count), ...plain.squaresOf(more)]).cells;
const readTabs = ({ screen }) => screen.tabs.map(({ label, pressed }) => (pressed ? `[${label}]` : label));
const readPlace = ({ address }) => Number(/at=(\d+)/.exec(address.hash)[1]);
const readScore = ({ screen }) => screen.top.values[0].caption.seats.map(({ discs }) => discs);

const openReviewed = (hash) =>
  new Player().put('reviews', [{ ...storedReview(WHOLE_GAME), engine: 'test' }]).open(hash);
const reviewAt = (at, more = '') => openReviewed(`#/review/${WHOLE_GAME}?you=black&strength=90&at=${at}${more}`);

test('a mistake opens on a still board with both moves, its title, its cost and its lesson', async () => {
  const app = await reviewAt(BLUNDER);
  const { board, message } = app.screen;
  assert.deepEqual([board.cells, board.still, board.preview], [cellsAfter(BLUNDER + 1), true, undefined]);
  const ringed = (tone) => board.marks.filter((mark) => mark.kind === 'ring' && mark.tone === tone);
  assert.deepEqual(
    [...ringed('bad'), ...ringed('good')].map(({ square }) => plain.nameOf(square)),
    ['B2', 'D6'],
  );
  assert.deepEqual(
    board.arrows.map(({ to }) => plain.nameOf(to)),
    ['A1'],
  );
  assert.deepEqual([message.tag.label, message.lead], ['?? Blunder', 'You gave away a corner']);
  assert.match(message.tag.figure, /\d+% → \d+%/);
  await app.press(/^Lesson: /);
  assert.match(app.address.hash, /^#\/lesson\//);
});

test('a screen reader hears the move, the cost, the reason and the better move, and every mark has words', async () => {
  const app = await reviewAt(BLUNDER);
  assert.match(app.screen.announcement, /^Move 21 of 60\. You played B2\. Blunder\. .*%.*corner A1.* D6 is better\.$/);
  assert.deepEqual(app.marked(/./).sort(), ['A1', 'B2', 'C2', 'C3', 'D2', 'D6', 'E2']);
  assert.match(app.screen.board.arrows[0].spoken, /A1/);
  await app.press('Better: D6');
  assert.match(app.screen.announcement, /You could play D6\. This is a preview, not the game\./);
});

test('every square that a mistake’s words name can be tapped', async () => {
  const app = await reviewAt(8);
  const { rest } = app.screen.message;
  assert.match(app.banner, /F4 flips no outside disc/);
  assert.doesNotMatch(rest.filter((part) => typeof part === 'string').join(' '), /[A-H][1-8]/);
});

test('the tabs and the two squares flip between the moves, and the score stays the game’s', async () => {
  const app = await reviewAt(BLUNDER);
  const score = ['black', 'white'].map((side) => plain.count(cellsAfter(BLUNDER + 1), side));
  assert.deepEqual(readTabs(app), ['[Your move, B2]', 'Better: D6', 'Try a move']);
  for (const [toBetter, toPlayed] of [
    [() => app.press('Better: D6'), () => app.press('Your move, B2')],
    [() => app.tap('d6'), () => app.tap('b2')],
  ]) {
    await toBetter();
    assert.deepEqual(
      [readTabs(app)[1], app.cells, app.screen.board.preview, readScore(app)],
      ['[Better: D6]', cellsAfter(BLUNDER, 'd6'), 'Not the game', score],
    );
    await toPlayed();
    assert.deepEqual([app.cells, app.screen.board.preview], [cellsAfter(BLUNDER + 1), undefined]);
  }
});

test('a line plays when asked, as a preview that says whose each move is, and the arrows step through it', async () => {
  const app = await reviewAt(BLUNDER);
  const score = readScore(app);
  await app.press('Better: D6');
  await app.press('What follows');
  assert.match(app.screen.announcement, /^This is a preview, not the game\. You play D6\. Ben plays ..\. You play /);
  assert.deepEqual([app.marked('move 1 of the preview, yours'), readScore(app)], [['D6'], score]);
  assert.equal(app.marked('move 2 of the preview, by Ben').length, 1);
  await app.send({ type: 'step', by: -64 });
  assert.deepEqual(
    [app.cells, app.screen.board.preview, app.button('Previous').disabled],
    [cellsAfter(BLUNDER, 'd6'), 'Preview: you play D6', true],
  );
  await app.press('Next');
  assert.match(app.screen.announcement, /^Preview, 2 of \d+\. Ben plays ..\.$/);
  await app.press('Close preview');
  assert.deepEqual([readTabs(app)[1], app.marked(/of the preview/), readPlace(app)], ['[Better: D6]', [], BLUNDER]);
});

test('`show` in the address plays the line, even of a move still to be judged, but not again once it is closed', async () => {
  const unjudged = await new Player().open(`#/review/${WHOLE_GAME}?you=black&at=${BLUNDER}&show=1`);
  for (const [app, close] of [
    [await reviewAt(BLUNDER, '&show=1'), (app) => app.press('Close preview')],
    [unjudged, (app) => app.tap('h8')],
  ]) {
    assert.deepEqual(app.marked('move 1 of the preview, yours'), ['B2']);
    await close(app);
    await app.reload();
    assert.deepEqual([app.cells, app.screen.board.preview], [cellsAfter(BLUNDER + 1), undefined]);
  }
});

test('another move can be tried from the board before the move, and is judged against the same better one', async () => {
  const app = await reviewAt(BLUNDER);
  await app.press('Try a move');
  assert.deepEqual(
    [app.cells, app.screen.board.legal],
    [cellsAfter(BLUNDER), plain.moves(cellsAfter(BLUNDER), 'black')],
  );
  await app.tap('b1');
  assert.match(app.screen.announcement, /Suppose you play B1\./);
  assert.deepEqual(
    [readTabs(app), app.cells, app.screen.board.preview],
    [['Your move, B2', 'Better: D6', '[Tried: B1]'], cellsAfter(BLUNDER, 'b1'), 'Not the game'],
  );
  await app.press('Next');
  assert.deepEqual([readTabs(app)[0], app.cells], ['[Ben’s move, A1]', cellsAfter(BLUNDER + 2)]);
});

test('a square that was missed on several turns is one stop, is told once, and is tried again once', async () => {
  const { judgements } = storedReview(WHOLE_GAME);
  const app = await reviewAt(0);
  const missed = app.screen.details.moves.flatMap(({ side, note }, index) =>
    side === 'black' && /Mistake|Blunder/.test(note) && plain.nameOf(judgements[index].line[0]) === 'F4' ? [index] : [],
  );
  assert.ok(missed.length > 1);
  const stops = [];
  while (app.button('Next mistake')) {
    await app.press('Next mistake');
    assert.match(app.screen.announcement, /You played ..\. (Mistake|Blunder)\./);
    stops.push(readPlace(app));
  }
  const told = [];
  for (const index of missed) {
    await app.send({ type: 'show-move', index });
    const isTold = / · F4 missed ×\d$/.test(app.screen.message.tag.figure);
    assert.equal(/F4 was the better move, and was missed/.test(app.screen.announcement), isTold);
    if (isTold) told.push(index);
  }
  assert.deepEqual([told.length, missed.filter((index) => stops.includes(index))], [1, told]);

  const passedOver = missed.find((index) => !stops.includes(index));
  await app.send({ type: 'show-move', index: passedOver });
  await app.press('Try again');
  assert.deepEqual(app.cells, cellsAfter(passedOver));
  await app.go(`#/review/${WHOLE_GAME}?you=black&strength=90`);
  await app.press('Try again');
  assert.ok(app.address.hash.includes(`moves=${stops.join('.')}&`));
  await app.back();
  await app.press('Walk through');
  assert.equal(readPlace(app), stops[0]);
});

test('a good move has a why or just its grade, and only an unseen reason offers its line', async () => {
  const app = await reviewAt(0);
  const kinds = new Set();
  for (const [index, { note }] of app.screen.details.moves.entries()) {
    await app.send({ type: 'show-move', index });
    const { message, offers, board } = app.screen;
    assert.deepEqual(app.marked(/of the preview/), []);
    if (note === 'Best') {
      assert.deepEqual([board.cells, offers], [cellsAfter(index + 1), []]);
      assert.doesNotMatch(app.banner, /No simple rule/);
      kinds.add(message.rest?.length > 0 ? 'why' : 'grade');
    } else if (/No simple rule/.test(app.banner)) {
      await app.press('Show me');
      assert.ok(app.marked(/of the preview/).length > 1);
      kinds.add('line');
    }
  }
  assert.deepEqual([...kinds].sort(), ['grade', 'line', 'why']);
});

test('a board that is not the game’s always has a label', async () => {
  const app = await reviewAt(0);
  const labels = [];
  for (const index of SQUARES.keys()) {
    await app.send({ type: 'show-move', index });
    const isGame = app.cells.join() === cellsAfter(index + 1).join();
    assert.equal(app.screen.board.preview === undefined, isGame, `move ${index + 1}`);
    if (!isGame) labels.push(app.screen.board.preview);
  }
  assert.match(labels[0], /^Preview: (you play|Ben plays) [A-H][1-8]$/);
});

test('a move that leaves the player none says so', async () => {
  const app = await new Player().open(`#/review/${BLACK_PASSES}?you=black&at=${BLACK_PASSES.length / 2 - 1}`);
  assert.match(app.screen.announcement, /Ben played .*You then have to pass\./);
});

test('the analysis board explains its last move as the review does, also in a side line, and Back returns', async () => {
  const { screen } = await reviewAt(BLUNDER);
  const app = await openReviewed(`#/analysis/${WHOLE_GAME}?you=black&strength=90&at=${BLUNDER + 1}`);
  await app.press('Why B2?');
  assert.deepEqual([app.screen.announcement, app.screen.board], [screen.announcement, screen.board]);
  await app.back();
  await app.press('Previous');
  await app.tap('b1');
  await app.press('Why B1?');
  assert.match(app.screen.announcement, /You played B1\..*corner/);
  await app.back();
  assert.deepEqual([app.screen.title, app.cells], ['Analysis', cellsAfter(BLUNDER, 'b1')]);
});
