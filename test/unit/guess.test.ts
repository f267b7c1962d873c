import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countPoints } from '../../src/features/guess/score.ts';
import { makeLinkCode } from '../../src/formats/link.ts';
import { lineKey, replay } from '../../src/game/line.ts';
import { START } from '../../src/rules/position.ts';
import { SearchError } from '../../src/worker/protocol.ts';
import { BLACK_PASSES, WHOLE_GAME, WIPE_OUT } from '../support/games.ts';
import * as plain from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { quickSearcher } from '../support/quick-searcher.ts';

const open = (address, parts) => new Player({ searcher: quickSearcher(), ...parts }).open(`#/${address}`);
const lineOf = (transcript) => ({ start: START, moves: plain.squaresOf(transcript) });
const rowsOf = (app) => app.screen.groups.flatMap(({ rows }) => rows);
const askedNumber = (app) => Number(/^Guess move (\d+),/.exec(app.banner)[1]);

/** In its stored review of F5 D6 C3, C3 is four worse than C5. */
function reviewedPlayer() {
  const searcher = quickSearcher();
  const line = lineOf('f5d6c3');
  const judgements = line.moves.map((square, index) => {
    const best = index === 2 ? plain.squareOf('C5') : square;
    return { bestScore: 1, playedScore: best === square ? 1 : -3, exact: false, line: [best], follows: [square] };
  });
  return new Player({ searcher }).put('reviews', [
    { id: lineKey(line), engine: searcher.engine, judgements, earlier: [] },
  ]);
}

test('a guess gets points against both the game’s move and the best', () => {
  const points = (playedLoss) => [0, 1, 2, 3, 6, 7, 20].map((loss) => countPoints({ loss, playedLoss }));
  assert.deepEqual(points(0), [5, 2, 2, 1, 1, 0, 0]);
  assert.deepEqual(points(3), [5, 4, 4, 3, 1, 0, 0]);
  assert.deepEqual(points(20), [5, 4, 4, 3, 3, 2, 2]);
});

test('the verdict agrees with the review, and the board shows the guess, the game’s move and the best', async () => {
  const address = '#/guess/f5d6c3?side=black&strength=50';
  const same = await reviewedPlayer().open(address);
  await same.tap('C3');
  assert.equal(same.banner, 'Yes, C3 was played. 3 of 5 points. Its value is −3, and C5 is best at +1.');
  assert.deepEqual([same.marked('your guess'), same.marked('about +1, best')], [['C3'], ['C5']]);

  const app = await reviewedPlayer().open(address);
  await app.tap('C5');
  assert.equal(app.banner, 'C3 was played. 5 of 5 points. Your C5 is better. It is a best move, at +1.');
  assert.deepEqual([app.marked('your guess'), app.marked('played'), app.marked('about −3')], [['C5'], ['C3'], ['C3']]);
  assert.equal(app.screen.title, '1/1 · 5 points');
  await app.press('Why not C3?');
  assert.equal(app.screen.board.preview, 'Preview: C3 instead');
  await app.press('Values');
  assert.deepEqual([app.marked('played'), app.screen.board.legal], [['C3'], []]);
  await app.press('Next');
  assert.deepEqual(
    rowsOf(app).map(({ figure, detail }) => figure ?? detail),
    ['0/1', '1/1', '1/1', 'Your guesses 0, the game 4', '5/5'],
  );
});

test('a whole game asks just the moves with a choice, shows nothing beforehand, and adds up', async () => {
  let state = plain.START;
  const before = plain.squaresOf(WHOLE_GAME).map((square) => {
    const was = state;
    state = plain.play(state, square);
    return was;
  });
  const wanted = before.flatMap(({ cells, turn }, index) =>
    index >= 8 && plain.moves(cells, turn).length > 1 ? [index + 1] : [],
  );
  assert.ok(wanted.length < 52, 'some moves are forced');
  const app = await open(`guess/${WHOLE_GAME}?side=both&given=8`);
  const asked = [];
  let points = 0;
  let passes = 0;
  while (app.screen.board) {
    const index = askedNumber(app) - 1;
    asked.push(index + 1);
    assert.deepEqual(app.cells, before[index].cells);
    assert.deepEqual([app.screen.board.marks, app.screen.tabs], [undefined, []]);
    assert.doesNotMatch(app.banner, /[A-H][1-8]/);
    assert.equal(/had to pass/.test(app.banner), before[index - 1].turn === before[index].turn);
    passes += Number(/had to pass/.test(app.banner));
    await app.move();
    points += Number(/(\d) of 5 points/.exec(app.banner)[1]);
    assert.match(app.screen.title, new RegExp(`^${asked.length}/${wanted.length} · ${points} point`));
    await app.press('Next');
  }
  assert.deepEqual(asked, wanted);
  assert.ok(passes > 0);
  assert.equal(app.screen.progress.label, `${points} of ${5 * wanted.length} points`);
  app.searcher.asked.length = 0;
  await app.reload();
  assert.equal(app.screen.progress.label, `${points} of ${5 * wanted.length} points`);
  assert.deepEqual(app.searcher.asked, []);
});

test('a reload returns to the same place, and no tap or reload gives a second guess', async () => {
  const app = await open(`guess/${WIPE_OUT}?side=white`);
  await app.tap('A1');
  assert.equal(app.screen.board.legal.length, 3);
  const firstTap = app.tap('D6');
  const unmarked = app.address.hash;
  await Promise.all([firstTap, app.tap('F4')]);
  const { banner } = app;
  assert.match(banner, /^F4 was played.*Your D6/);
  for (const address of [app.address.hash, unmarked, unmarked.replace('at=0', 'at=1')]) {
    await app.open(address);
    await app.tap('F4');
    assert.equal(app.banner, banner);
  }
  await Promise.all([app.send({ type: 'next' }), app.send({ type: 'next' })]);
  assert.equal(askedNumber(app), 4);
  await app.press('Summary');
  await app.reload();
  assert.equal(app.screen.groups[1].rows.length, 1);
  await app.press('Move 2: D6');
  assert.equal(app.banner, banner);
  await app.press('Summary');
  await app.press('Go on');
  await app.reload();
  assert.equal(askedNumber(app), 4);
});

test('a review leads there from its summary or after the move on show, and Back returns to it', async () => {
  const app = await open(`review/${BLACK_PASSES}?black=Ann&white=Bo`);
  await app.press('Guess the move');
  assert.deepEqual(
    rowsOf(app).map(({ label, aside }) => aside ?? label),
    ['Ann', 'Bo', 'Both sides'],
  );
  await app.press('Black');
  assert.equal(askedNumber(app), 3, 'the first move is no choice');
  await app.back();
  await app.send({ type: 'show-move', index: 4 });
  const review = app.address.hash;
  await app.press('Guess the move');
  assert.equal(app.screen.groups[1].heading, 'After move 5');
  await app.press('Both sides');
  assert.equal(askedNumber(app), 6);
  assert.equal(app.screen.board.last, plain.squareOf('C6'));
  await app.move();
  await app.press('Summary');
  await app.press('Finish');
  assert.equal(app.address.hash, review);
});

test('a round that Back has left can be gone on with, and only in its own game', async () => {
  const app = await open(`review/${BLACK_PASSES}`);
  await app.press('Guess the move');
  await app.press('Black');
  await app.move();
  await app.press('Summary');
  const { label } = app.screen.progress;
  await app.back();
  await app.send({ type: 'go', to: `#/guess/${WIPE_OUT}` });
  assert.equal(rowsOf(app)[0].label, 'Black');
  await app.back();
  await app.press('Guess the move');
  assert.equal(rowsOf(app)[0].detail, label);
  await app.press('Go on');
  assert.equal(askedNumber(app), 5);
  await app.press('Summary');
  assert.equal(app.screen.progress.label, label);
});

test('a game from a set-up position is asked from its first move', async () => {
  const turns = replay(lineOf(WHOLE_GAME)).slice(21, 25);
  const code = makeLinkCode({ start: turns[0].before, moves: turns.map(({ square }) => square) });
  const app = await open(`guess/${code}?side=white`);
  assert.equal(app.banner, 'Guess move 1, for White.');
  await app.tap(plain.nameOf(turns[0].square));
  assert.match(app.banner, /^Yes, /);
});

test('an address that is partly wrong keeps the guesses that fit', async () => {
  const app = await open(`guess/${WIPE_OUT}?side=white&guesses=f4-f4-0-0.a1-a1-0-0.f6&at=9`);
  assert.deepEqual([askedNumber(app), app.screen.title], [4, '2/4 · 5 points']);
  await app.open('#/guess/f5?side=black');
  assert.match(app.screen.status.text, /no move to guess/);
});

test('when the engine fails, Retry marks the same guess', async () => {
  const app = await open(`guess/${WIPE_OUT}?side=white`);
  const { review } = app.searcher;
  app.searcher.review = () => Promise.reject(new SearchError('worker'));
  await app.tap('F6');
  assert.match(app.banner, /stopped thinking/);
  app.searcher.review = review;
  await app.press('Retry');
  assert.deepEqual(app.marked('your guess'), ['F6']);
  assert.match(app.banner, /of 5 points/);
});
