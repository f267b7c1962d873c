import assert from 'node:assert/strict';
import { test } from 'node:test';
import { looksAfter, PLAIN_LOOKS } from '../../src/study/board/board-tools.ts';
import { ControlledSearcher, EngineSearcher, settle } from '../support/fakes.ts';
import { WHOLE_GAME, WIPE_OUT } from '../support/games.ts';
import * as plain from '../support/plain.ts';
import { Player } from '../support/player.ts';

test('the best line names its passes', async () => {
  const app = await new Player({ searcher: new EngineSearcher(1e9) }).open('#/analysis/b-00260nqqehjhq4nodd1dc0');
  assert.match(app.banner, /exactly 64\. Best line: A1( \w+)* pass( \w+)*…$/);
});

test('a position can be set up, and is then solved exactly', async () => {
  const app = await new Player().open('#/analysis');
  await app.press('Set up');
  await app.press('Clear');
  for (const name of ['a1', 'b1', 'b1']) await app.tap(name);
  assert.equal(app.screen.announcement, 'B1 is now white.');
  await app.press('Swap turn');
  await app.press('Done');
  assert.match(app.banner, /^White passes, and Black moves. Black by exactly 64/);
  await app.press('Safe discs');
  assert.deepEqual(app.marked('safe'), ['A1']);
});

test('analysis values every move, and keeps its side lines in the address', async () => {
  const app = await new Player().open('#/analysis/f5d6c3?at=1');
  assert.equal(app.marked(/^about [−+]?\d/).length, 3);
  await app.tap('f6');
  await app.tap('e6');
  assert.match(app.address.hash, /also=f5f6e6/);
  await app.open(app.address.hash);
  await app.press('Main line');
  await app.send({ type: 'step', by: 64 });
  assert.deepEqual(app.cells, plain.after(plain.squaresOf('f5d6c3')).cells);
  assert.match(app.banner, /Best line/);
});

test('analysis rounds half a disc in its sentence as it does on the board', async () => {
  for (const [score, leader] of [
    [0.5, 'Black'],
    [-0.5, 'White'],
  ]) {
    const app = await new Player({ searcher: new ControlledSearcher() }).open('#/analysis');
    const [square] = plain.squaresOf('f5');
    app.searcher.asked[0].onProgress({ moves: [{ square, score }], line: [square], depth: 12, exact: false });
    await settle();
    assert.match(app.banner, new RegExp(`${leader} by about 1,`));
    assert.equal(app.marked(/about [−+]1/).length, 1);
  }
});

test('analysis rests while the page is hidden', async () => {
  const app = await new Player({ searcher: new ControlledSearcher() }).open('#/analysis');
  const counts = [];
  for (const isHidden of [true, false]) {
    app.isHidden = isHidden;
    app.controller.onVisibilityChange();
    await settle();
    counts.push([app.searcher.asked.length, app.searcher.wanted.length]);
  }
  assert.deepEqual(counts, [
    [1, 0],
    [2, 1],
  ]);
});

test('leaving a review stops the work, and keeps what was done', async () => {
  const app = await new Player({ searcher: new ControlledSearcher() }).open(`#/review/${WHOLE_GAME}?strength=80`);
  const [last] = app.searcher.asked;
  const { square } = last.moves.at(-1);
  const finding = { bestScore: 0, playedScore: 0, exact: true, line: [square], follows: [square] };
  last.onProgress([finding]);
  await app.go('#/help');
  assert.deepEqual([app.searcher.wanted, app.rows('reviews').map(({ judgements }) => judgements)], [[], [[finding]]]);
});

test('a review that was left early asks again only for its unfinished parts', async () => {
  const app = await new Player({ searcher: new ControlledSearcher() }).open(`#/review/${WHOLE_GAME}?strength=80&at=12`);
  const [shown, ...others] = app.searcher.asked.splice(0);
  await shown.answer(
    shown.moves
      .toReversed()
      .map(({ square }) => ({ bestScore: 0, playedScore: 0, exact: false, line: [square], follows: [square] })),
  );
  await app.go('#/help');
  await app.back();
  assert.deepEqual(
    app.searcher.asked.map(({ moves }) => moves),
    others.map(({ moves }) => moves),
  );
  assert.match(app.banner, /^Black played D2\. Best\./);
});

test('a review asks for every move once, and for the one on show first', async () => {
  const app = await new Player({ searcher: new ControlledSearcher() }).open(`#/review/${WHOLE_GAME}?strength=80&at=12`);
  const parts = app.searcher.asked.map(({ moves }) => moves.map(({ square }) => square));
  const squares = plain.squaresOf(WHOLE_GAME);
  assert.ok(parts[0].includes(squares[12]));
  assert.deepEqual(parts.flat().sort(), squares.sort());
});

test('the analysis board says when its values come from the book', async () => {
  assert.match((await new Player().open('#/analysis/f5d6')).banner, /, by the opening book\. Best line:( \w\d){8}/);
});

test('a stored review is used only by the engine that made it', async () => {
  const app = await new Player().open('#/review/f5d6c3?strength=80');
  await app.open('#/review/f5d6c3?strength=80');
  assert.equal(app.searcher.asked.length, 1);
  app.searcher.engine = 'newer';
  await app.open('#/review/f5d6c3?strength=80');
  assert.equal(app.searcher.asked.length, 2);
});

test('a link with 3,000 side lines opens, and one past the limit is refused', async () => {
  let lines = [['', plain.START]];
  while (lines.length < 5001) {
    lines = lines.flatMap(([transcript, state]) =>
      plain
        .moves(state.cells, state.turn)
        .map((square) => [transcript + plain.nameOf(square).toLowerCase(), plain.play(state, square)]),
    );
  }
  const link = (count) =>
    `#/analysis/f5?also=${lines
      .slice(0, count)
      .map(([transcript]) => transcript)
      .join('.')}`;
  const app = await new Player().open(link(3000));
  assert.equal(app.screen.details.groups.find(({ heading }) => heading === 'Lines').actions.length, 3001);
  await app.go(link(5001));
  assert.deepEqual([app.address.hash, app.root.view.notice], ['#/', 'long-link']);
});

test('a review gives the tournament score', async () => {
  const app = await new Player().open(`#/review/${WIPE_OUT}`);
  assert.ok(app.screen.about.includes('Tournament score 64–0'));
  await app.go(`#/review/${WHOLE_GAME}`);
  assert.ok(!app.screen.about.join().includes('Tournament'));
});

test('four turns or two mirrorings bring the board back, and together they give all eight views', () => {
  const after = (...steps) => steps.reduce(looksAfter, PLAIN_LOOKS).order.join();
  const turns = [0, 1, 2, 3].map((count) => Array(count).fill('turn'));
  assert.deepEqual([after('turn', ...turns[3]), after('mirror', 'mirror')], [after(), after()]);
  assert.equal(new Set(turns.flatMap((steps) => [after(...steps), after(...steps, 'mirror')])).size, 8);
});
