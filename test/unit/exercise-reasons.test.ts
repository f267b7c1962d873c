import assert from 'node:assert/strict';
import { test } from 'node:test';
import { harmAlone } from '../../src/coach/faults/figures.ts';
import { midgamePuzzles } from '../../src/coach/midgame-puzzles.ts';
import { explainRival, explainSolution } from '../../src/coach/solutions.ts';
import { replay } from '../../src/game/line.ts';
import { allPuzzles } from '../../src/learning/puzzles.ts';
import { emptyCount, legalMoves, START } from '../../src/rules/position.ts';
import { WHOLE_GAME } from '../support/games.ts';
import { nameOf } from '../support/plain.ts';
import * as plain from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { plainOf } from '../support/positions.ts';

const twice = (app, button) => app.press(button).then(() => app.press(button));
const compared = midgamePuzzles().find((puzzle) => explainSolution(puzzle).kind === 'fault');

test('a wrong try in a midgame neither names nor marks the answer as the better move, and has no tab for it', async () => {
  const app = await new Player().open();
  for (const { id, position, line, rival } of midgamePuzzles().filter((_, index) => index % 12 === 0)) {
    await app.go(`#/midgame/${id}`);
    for (const square of [rival[0], legalMoves(position).find((move) => move !== line[0] && move !== rival[0])]) {
      await app.tap(nameOf(square));
      const { message, board, tabs } = app.screen;
      assert.deepEqual([message.tone, board.still, tabs], ['wrong', true, []]);
      assert.ok(!app.banner.includes(nameOf(line[0])), `${id}: ${app.banner}`);
      assert.ok(!board.marks.some(({ tone }) => tone === 'good'), id);
      await app.press('Try again');
    }
  }
});

test('an answer stands still, and its rival and its line are previews that leave the score alone', async () => {
  const { id, line, rival } = compared;
  const app = await new Player().open(`#/midgame/${id}`);
  await app.tap(nameOf(line[0]));
  const { cells, counts, banner } = app;
  assert.deepEqual([app.screen.board.still, app.screen.board.preview], [true, undefined]);
  await app.press(`Why not ${nameOf(rival[0])}?`);
  assert.deepEqual([app.screen.board.preview, app.counts], [`Preview: ${nameOf(rival[0])} instead`, counts]);
  assert.equal(app.cells[rival[0]], 'black');
  await app.press('Show me');
  assert.match(app.screen.board.preview, /^Preview: (after a pass, )?(you play|Ben plays) ..$/);
  assert.match(app.screen.announcement, new RegExp(`You play ${nameOf(rival[0])}\\.`));
  await app.press('Next move');
  assert.deepEqual(app.counts, counts);
  await app.press('Close preview');
  await app.press(`Answer: ${nameOf(line[0])}`);
  assert.deepEqual([app.cells, app.banner, app.screen.board.preview], [cells, banner, undefined]);
});

test('a short endgame that is lost shows the harm or is counted out, and every count is what best play gives', async () => {
  const app = await new Player().open();
  const short = allPuzzles().filter(({ position }) => emptyCount(position) <= 6);
  let counted = 0;
  for (const { id, position, tempting } of short.filter((_, index) => index % 4 === 0)) {
    await app.go(`#/puzzle/${id}`);
    await app.tap(nameOf(tempting));
    assert.doesNotMatch(app.banner, /better chance|No simple rule/);
    if (app.screen.message.link.label !== 'Lesson: Counting it out') continue;
    const order = app.screen.board.marks.filter(({ kind }) => kind === 'count').map(({ square }) => square);
    const after = plain.play(plainOf(position), tempting);
    const end = order.reduce((state, square) => plain.play(state, square), after);
    assert.ok(!end.turn);
    assert.equal(plain.minimax(end, 'black'), plain.minimax(after, 'black'));
    assert.match(app.banner, new RegExp(`\\b${end.cells.filter((cell) => cell === 'black').length}\\b`));
    counted++;
  }
  assert.ok(counted >= 10, String(counted));
});

test('a short endgame’s answer is counted out, while its rival keeps the harm that a review names', async () => {
  const { id, position, solution } = allPuzzles()[20];
  const app = await new Player().open(`#/puzzle/${id}`);
  await twice(app, 'Answer');
  const order = app.screen.board.marks.filter(({ kind }) => kind === 'count').map(({ square }) => square);
  const end = [solution, ...order].reduce((state, square) => plain.play(state, square), plainOf(position));
  assert.ok(!end.turn && plain.minimax(end, 'black') > 0);
  await app.press(/^Why not/);
  assert.match(app.banner, /corner A8/);
});

test('an endgame’s answer plays to the end of the game only when asked', async () => {
  const { id, position, solution } = allPuzzles().find(({ position }) => emptyCount(position) === 9);
  const app = await new Player().open(`#/puzzle/${id}`);
  await twice(app, 'Answer');
  assert.match(app.banner, new RegExp(`^${nameOf(solution)} wins\\. `));
  assert.ok(app.cells.filter((cell) => cell === 'empty').length >= emptyCount(position) - 2);
  await app.press('Show me');
  assert.match(app.banner, /That would end the game/);
});

test('Try again takes one exercise for each mistake that the review stops at', async () => {
  const app = await new Player().open(`#/review/${WHOLE_GAME}?you=black&strength=90&at=0`);
  const turns = replay({ start: START, moves: plain.squaresOf(WHOLE_GAME) });
  const stops = [];
  while (app.button('Next mistake')) {
    await app.press('Next mistake');
    stops.push(/at=(\d+)/.exec(app.address.hash)[1]);
  }
  const errors = app.screen.details.moves.filter(
    ({ note }, at) => turns[at]?.side === 'black' && /^(Mistake|Blunder)/.test(note),
  );
  assert.ok(stops.length > 1 && stops.length < errors.length, `${stops.length} of ${errors.length}`);
  await app.press('Try again');
  assert.equal(/moves=([\d.]+)/.exec(app.address.hash)[1], stops.join('.'));
  assert.equal(app.screen.title, `${stops.length}/${stops.length} · Try again`);
});

test('a reply that a reason puts on the board is labelled, and is not in the score', async () => {
  const findReply = (puzzle) => harmAlone(explainRival(puzzle))?.reply;
  const puzzle = midgamePuzzles().find((puzzle) => findReply(puzzle) !== undefined);
  const app = await new Player().open(`#/midgame/${puzzle.id}`);
  await app.tap(nameOf(puzzle.rival[0]));
  const { cells } = plain.play(plainOf(puzzle.position), puzzle.rival[0]);
  assert.equal(app.screen.board.preview, `Preview: Ben plays ${nameOf(findReply(puzzle))}`);
  assert.deepEqual(app.counts, [plain.count(cells, 'black'), plain.count(cells, 'white')]);
});

test('a preview says so when Ben leaves a corner that he was said to have, and not when he takes it', async () => {
  const gifts = midgamePuzzles().flatMap((puzzle) => {
    const harm = harmAlone(explainRival(puzzle));
    return harm?.name === 'corner-across' ? [{ ...puzzle, corner: harm.corner }] : [];
  });
  for (const isTaken of [false, true]) {
    const { id, rival, corner } = gifts.find(({ rival, corner }) => (rival[1] === corner) === isTaken);
    const app = await new Player().open(`#/midgame/${id}`);
    await app.tap(nameOf(rival[0]));
    await app.press('Show me');
    assert.equal(
      app.screen.announcement.includes(`Ben could take ${nameOf(corner)}, but does better to wait.`),
      !isTaken,
    );
  }
});

test('an endgame’s hint says why, as its answer does, on a board that can be played', async () => {
  const app = await new Player().open();
  for (const { id, solution } of allPuzzles()
    .filter(({ position }) => emptyCount(position) <= 8)
    .slice(0, 24)) {
    await app.go(`#/puzzle/${id}`);
    while (!app.banner.startsWith('Try ')) await app.press('Hint');
    const why = app.banner.replace(`Try ${nameOf(solution)}. `, '').replace(/ Your (first )?rating.*/, '');
    assert.ok(why !== app.banner && app.screen.board.legal.includes(solution), app.banner);
    const { marks } = app.screen.board;
    const isRinged = (disc) => marks.some(({ kind, square }) => kind === 'ring' && square === disc);
    const hidden = marks.filter(({ kind, square, side }) => kind === 'flip' && app.cells[square] === side);
    assert.ok(
      hidden.every(({ square }) => isRinged(square)),
      id,
    );
    await app.press('Answer');
    assert.equal(app.banner, `${nameOf(solution)} wins. ${why}`);
  }
});

test('Ben’s reply in an endgame puzzle keeps to his pace, and what it flipped stays marked', async () => {
  const { id, position, solution } = allPuzzles().find(({ position, theme }) => emptyCount(position) === 8 && !theme);
  const pauses = [];
  for (const pace of ['normal', 'slowest']) {
    const app = await new Player().open(`#/puzzle/${id}`);
    await app.set({ pace });
    const { pause } = app.timer;
    app.timer.pause = (ms, signal) => (pauses.push(ms), pause(ms, signal));
    await app.tap(nameOf(solution));
    const [, { flips }] = replay({ start: position, moves: [solution, app.screen.board.last] });
    assert.deepEqual(app.marked('just flipped'), flips.map(nameOf));
  }
  assert.ok(pauses.length === 2 && pauses[1] > pauses[0], String(pauses));
});
