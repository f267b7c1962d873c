import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findMidgame, midgamePuzzles } from '../../src/coach/midgame-puzzles.ts';
import { ratedPuzzles } from '../../src/coach/puzzle-choice.ts';
import { listEndgames } from '../../src/features/puzzles/order.ts';
import { findChapter } from '../../src/learning/chapters.ts';
import { localDay } from '../../src/learning/daily.ts';
import { puzzleRating } from '../../src/learning/puzzle-rating.ts';
import { dailyPuzzle } from '../../src/learning/puzzles.ts';
import { legalMoves } from '../../src/rules/position.ts';
import { parseRoute } from '../../src/screen/routes.ts';
import { puzzleHref, puzzlesForMe } from '../../src/study/puzzles/links.ts';
import { ControlledSearcher } from '../support/fakes.ts';
import { nameOf } from '../support/plain.ts';
import { Player } from '../support/player.ts';
import { solve } from '../support/solving.ts';

const shown = (app) => ratedPuzzles().find(({ id }) => id === parseRoute(app.address.hash).argument);
const solveShown = (app) =>
  shown(app).kind === 'endgame' ? solve(app) : app.tap(nameOf(findMidgame(shown(app).id).line[0]));
const ratingOf = (app) => puzzleRating(app.disk.progress());
const [midgame] = midgamePuzzles('corners');
const [endgame] = listEndgames('easy');

test('Puzzles for me go on across reloads and skips, never twice, and each solved one shows its gain', async () => {
  const app = await new Player().open(puzzlesForMe());
  const seen = [];
  for (let round = 0; round < 12; round++) {
    app.seed++;
    const skipped = shown(app);
    await app.press('Skip');
    assert.notEqual(shown(app), skipped);
    await app.reload();
    seen.push(shown(app));
    assert.equal(app.screen.title, 'Puzzles for me');
    assert.match(app.banner, /This one is about your level\.$/);
    await solveShown(app);
    const { before, rating } = ratingOf(app).history[round];
    const figure = rating.toLocaleString('en');
    const told = round === 0 ? `Your first rating: ${figure}.` : `Your rating: ${figure}\u00a0(+${rating - before}).`;
    assert.ok(app.banner.includes(told), app.banner);
    await app.press('Next');
    assert.equal(app.address.entries.length, 1);
  }
  assert.equal(new Set(seen).size, 12);
  assert.equal(new Set(seen.map(({ kind }) => kind)).size, 2);
});

test('topics are kept from puzzle to puzzle, and one with no puzzles gives way to any', async () => {
  const app = await new Player().open(puzzlesForMe(['wedges', 'counting']));
  const topics = new Set();
  for (; app.seed < 8; app.seed++) {
    topics.add(shown(app).topic);
    await solveShown(app);
    await app.press('Next');
  }
  assert.ok([...topics].every((topic) => ['wedges', 'counting'].includes(topic)));
  for (const topic of ['sacrifice', 'nonsense']) assert.ok(shown(await app.open(puzzlesForMe([topic]))));
});

test('a chapter’s practice counts first-try solves, and ends at the chapter', async () => {
  const { id, topics, puzzles } = findChapter('corners');
  const app = await new Player().open(puzzlesForMe(topics, id));
  await app.press('Answer');
  await app.press('Answer');
  for (let solved = 0; solved < puzzles; solved++) {
    await app.press('Next');
    assert.equal(app.screen.title, `Practice · ${solved} of ${puzzles}`);
    await solveShown(app);
  }
  assert.equal(app.button('Finish').intent.to, '#/learn/corners');
});

test('somebody who has beaten Hard starts with hard puzzles, and the first try keeps that start', async () => {
  const win = { id: 'won', at: 1, level: 'hard', player: 'black', own: 40, other: 24, assisted: false };
  const app = await new Player().put('results', [win]).open(puzzlesForMe());
  assert.ok(shown(app).rating > 1700);
  await app.press('Hint');
  await app.press('Hint');
  assert.equal(ratingOf(app).history[0].before, 2040);
});

test('a wrong first move is a miss before the engine has said why', async () => {
  const other = legalMoves(midgame.position).find(
    (square) => square !== midgame.line[0] && square !== midgame.rival[0],
  );
  for (const [address, square] of [
    [`#/midgame/${midgame.id}`, other],
    [`#/puzzle/${endgame.id}`, endgame.tempting],
  ]) {
    const app = await new Player({ searcher: new ControlledSearcher() }).open(address);
    await app.tap(nameOf(square));
    assert.equal(app.banner, 'Let’s see…');
    assert.deepEqual(
      ratingOf(app).history.map(({ isSolved }) => isSolved),
      [false],
    );
  }
});

test('a miss shows its loss once, and the set then offers a fresh puzzle', async () => {
  for (const [address, square, set] of [
    [`#/midgame/${midgame.id}`, midgame.rival[0], 'corners'],
    [`#/puzzle/${endgame.id}`, endgame.tempting, 'easy'],
  ]) {
    const app = await new Player().open(puzzlesForMe(['wedges']));
    await solveShown(app);
    await app.go(address);
    await app.tap(nameOf(square));
    const { before, rating } = ratingOf(app).history[1];
    assert.ok(app.banner.includes(`Your rating: ${rating}\u00a0(−${before - rating}).`), app.banner);
    await app.press('Try again');
    await app.tap(nameOf(square));
    assert.doesNotMatch(app.banner, /rating/);
    await app.go(`#/puzzles/${set}`);
    assert.match(app.button('Next puzzle').detail, / 2$/);
  }
});

test('a puzzle that was solved under an earlier release is not rated', async () => {
  const app = await new Player().open();
  app.controller.ports.store.addProgress({ puzzles: [midgame.id] });
  await app.go(`#/midgame/${midgame.id}`);
  assert.match(app.banner, /You have met this one before/);
  await app.tap(nameOf(midgame.rival[0]));
  await app.press('Try again');
  await solveShown(app);
  assert.deepEqual([ratingOf(app).history, /rating/.test(app.banner)], [[], false]);
});

test('a solved endgame leads to the others of its theme', async () => {
  const app = await new Player().open(`#/puzzle/${listEndgames('give-corner')[0].id}`);
  await solve(app);
  await app.press('More like this: Offer a corner');
  assert.equal(app.screen.title, 'Offer a corner');
});

test('each kind of puzzle settles its task of Today, and keeps its place there across a reload', async () => {
  const app = await new Player().open();
  const day = localDay(app.timer.date);
  const daily = dailyPuzzle(day);
  const tasks = [
    { kind: 'endgame', id: endgame.id },
    { kind: 'midgame', id: midgame.id },
    { kind: 'daily', id: daily.id },
  ];
  await app.controller.ports.store.planSession({ day, at: app.timer.date.getTime(), rating: 600, tasks });
  await app.go(`#/puzzle/${endgame.id}?today=1`);
  await app.tap(nameOf(endgame.tempting));
  await (await app.reload()).press('Try again');
  await solve(app);
  assert.equal(app.button('Next').intent.to, `#/today?after=1&of=${day}`);
  await app.go(`#/midgame/${midgame.id}?today=2`);
  await solveShown(app);
  await app.go(`#/puzzle/daily?day=${day}&today=3`);
  await solve(app);
  app.timer.date = new Date(2027, 2, 2, 0, 5);
  assert.match((await app.reload()).banner, /^Solved/);
  assert.deepEqual(
    app.disk.slot('session').tasks.map(({ outcome }) => outcome),
    ['missed', 'solved', 'solved'],
  );
  assert.ok(app.button('Finish').primary);
});

test('the easiest puzzles are not called hard, however low the rating is', async () => {
  const app = new Player();
  const open = ({ id }) => app.open(puzzleHref({ kind: 'midgame', id }));
  const corners = midgamePuzzles('corners');
  for (const puzzle of corners.slice(0, 3)) await (await open(puzzle)).tap(nameOf(puzzle.rival[0]));
  assert.ok(ratingOf(app).rating < corners[3].rating);
  assert.match((await open(corners[3])).banner, /This one practises the basics\.$/);
  assert.match((await open(corners.at(-1))).banner, /far above your level/);
});
