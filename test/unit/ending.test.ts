import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CHAPTERS } from '../../src/learning/chapters.ts';
import { NO_PROGRESS } from '../../src/learning/progress.ts';
import { composeNotes } from '../../src/app/feedback.ts';
import { earnedBy, nextStepAfter } from '../../src/features/play/ending/earned.ts';
import { localDay } from '../../src/learning/daily.ts';
import { dailyPuzzle } from '../../src/learning/puzzles.ts';
import { SearchError } from '../../src/worker/protocol.ts';
import { ControlledSearcher } from '../support/fakes.ts';
import { nameOf } from '../support/plain.ts';
import { BLACK_PASSES, WHOLE_GAME, WIPE_OUT } from '../support/games.ts';
import { resultAt, stepsOf } from '../support/path.ts';
import { Player } from '../support/player.ts';
import { blameMisses, findGame } from '../support/scripted-reviews.ts';
import { solve } from '../support/solving.ts';
import { stateRow } from '../support/stored.ts';

/** A level's results, by the player's discs. A string stands for a game with help. */
const record = (level, ...discs) =>
  discs.map((own, at) => ({
    id: `g${at}`,
    at,
    level,
    player: 'black',
    own: +own,
    other: 64 - own,
    assisted: own !== +own,
  }));
const picked = (...games) =>
  record('custom', ...games.map(([, own]) => own)).map((result, at) => ({ ...result, strength: games[at][0] }));
const aboutToWin = (app = new Player(), more = {}) => app.resume(WIPE_OUT.slice(0, -2), more);

test('a game earns what is new about it', () => {
  for (const [results, earned] of [
    [record('easy', 20, 33), [{ kind: 'first-win' }]],
    [record('easy', '40', 20, 33), [{ kind: 'first-unaided' }]],
    [
      record('easy', 20, 40, 41),
      [
        { kind: 'best', count: 41 },
        { kind: 'streak', count: 2 },
      ],
    ],
    [record('easy', 40, 32, 40), []],
    [record('easy', 40, 20), []],
    [picked([30, 40], [50, 20], [35, 33]), [{ kind: 'first-win-at', strength: 35 }]],
    [picked([40, 33], [35, 50]), [{ kind: 'streak', count: 2 }]],
    [record('match', 40), [{ kind: 'strength', from: 12, to: 26 }, { kind: 'first-win' }]],
    [record('match', '40'), [{ kind: 'helped' }, { kind: 'first-win' }]],
  ])
    assert.deepEqual(earnedBy(results), earned);
});

test('the next step fits the result, and never goes from Easy straight to Medium', () => {
  const lesson = { kind: 'lesson', lesson: 'corners' };
  for (const [results, step] of [
    [record('beginner', 42), { kind: 'harder', level: 'custom', strength: 20 }],
    [record('easy', 60), { kind: 'harder', level: 'custom', strength: 35 }],
    [record('medium', 33), { kind: 'harder', level: 'custom', strength: 71 }],
    [record('medium', '60'), lesson],
    [record('master', 60), lesson],
    [record('hard', 31), lesson],
    [record('match', 33), lesson],
    [record('hard', 10), { kind: 'closer', level: 'match' }],
    [record('hard', 10, 10), { kind: 'gentler', level: 'beginner' }],
    [record('hard', 10, 10, 10), lesson],
    [record('beginner', 10, 10), lesson],
    [record('match', 10), lesson],
  ])
    assert.deepEqual(nextStepAfter(results, 'corners'), step);
  assert.deepEqual(nextStepAfter(record('hard', 31)), { kind: 'path' });
});

/** A loss that Black's own move ends, in which Black took so many corners and missed one early. */
const findLoss = (corners) =>
  findGame(
    (game) =>
      game.margin < 0 && game.corners === corners && game.misses[0]?.index < 30 && game.turns.at(-1).side === 'black',
  );

async function lose(game, app) {
  await app.resume(game.transcript.slice(0, -2), { level: 'beginner' });
  await app.tap(game.transcript.slice(-2));
  return app;
}

test('the lesson after a loss is that of the review’s takeaway, also after a reload, until it is done', async () => {
  const game = findLoss(0);
  const app = await lose(game, new Player().put('reviews', [blameMisses(game, game.misses.slice(0, 1))]));
  const offered = () => [app.screen.ending.step.label, app.screen.ending.step.detail];
  assert.deepEqual(offered(), ['Take a short lesson', 'Corners']);
  await app.open();
  assert.deepEqual(offered(), ['Take a short lesson', 'Corners']);
  await app.press('Review');
  await app.send(app.screen.takeaway.intent);
  assert.equal(app.screen.message.link.label, 'Lesson: Corners');
  const lessons = ['corners/1', 'corners/2', 'corners/3'];
  app.disk.stores.state.set('progress', stateRow({ ...app.disk.progress(), lessons }));
  await app.open();
  assert.equal(offered()[0], 'Today’s training');
});

test('no lesson follows from a loss with no slip, nor one on corners for somebody who held three', async () => {
  for (const [corners, slips] of [
    [0, 0],
    [3, 1],
  ]) {
    const game = findLoss(corners);
    const app = await lose(game, new Player().put('reviews', [blameMisses(game, game.misses.slice(0, slips))]));
    assert.equal(app.screen.ending.step.label, 'Today’s training');
    await app.press('Review');
    assert.equal(app.screen.takeaway?.details[0], slips ? 'You missed a corner' : undefined);
  }
});

test('nothing is offered while the review may bring a lesson, and Today is if it fails', async () => {
  const app = await lose(findLoss(0), new Player({ searcher: new ControlledSearcher() }));
  assert.deepEqual([app.screen.ending.headline, app.screen.ending.step], ['Ben wins', undefined]);
  for (const task of [0, 1]) await app.searcher.asked[task].fail(new SearchError('worker'));
  assert.equal(app.screen.ending.step.label, 'Today’s training');
});

test('an ending is a show once, stays for the day, and on a later day offers a new game and Today, or Learn once that is done', async () => {
  const app = await aboutToWin();
  const seen = () => [app.screen.ending.headline, app.screen.ending.isFresh, app.screen.ending.earned];
  await app.tap('c5');
  assert.deepEqual(seen(), ['You win', true, ['Your first win on Easy']]);
  assert.match(app.screen.announcement, /You win, 13–0! Your first win on Easy/);
  await app.open();
  assert.deepEqual(seen(), ['You win', false, ['Your first win on Easy']]);
  app.timer.date = new Date(2027, 2, 2, 8);
  await app.open();
  assert.deepEqual(seen(), ['Welcome back', false, []]);
  assert.equal(app.button('Today’s training').intent.to, '#/today');
  app.disk.stores.state.set('progress', stateRow({ ...NO_PROGRESS, sessions: [localDay(app.timer.date)] }));
  await app.open();
  assert.equal(app.screen.ending.step.intent.to, '#/learn');
});

test('the win that finishes a chapter says so and leads to the next, and no other win does', async () => {
  const { lessons } = CHAPTERS[0];
  for (const [taken, earlier, isFinished] of [
    [lessons, [resultAt('beginner', false)], true],
    [lessons.slice(1), [], false],
    [lessons, [resultAt('beginner', true)], false],
  ]) {
    const app = new Player().put('results', earlier);
    app.disk.stores.state.set('progress', stateRow({ ...NO_PROGRESS, lessons: stepsOf(taken) }));
    await aboutToWin(app, { level: 'beginner' });
    await app.tap('c5');
    const { earned, step } = app.screen.ending;
    assert.deepEqual([earned[0] === 'Chapter 1 is done', step.label === 'Next chapter'], [isFinished, isFinished]);
    if (!isFinished) continue;
    await app.press('Next chapter');
    assert.equal(app.screen.title, 'Corners and safe discs');
  }
});

test('the offered level starts a game there, and becomes the setting', async () => {
  const app = await aboutToWin();
  await app.tap('c5');
  await app.press('Try strength 35?');
  const { game, root } = app;
  assert.deepEqual([game.level, game.strength, game.moves, root.view.settings.level], ['custom', 35, [], 'custom']);
});

test('installing is suggested once, after a finished game', async () => {
  const app = await aboutToWin(new Player({ installer: { way: 'prompt' } }));
  const notices = [app.root.view.notice];
  for (let games = 0; games < 2; games++) {
    await app.tap('c5');
    notices.push(app.root.view.notice);
    await app.press('Undo');
  }
  assert.deepEqual(notices, [undefined, 'install', undefined]);
});

test('installing is not suggested on a defeat, which does not use the offer up', async () => {
  const app = await lose(findLoss(0), new Player({ installer: { way: 'prompt' }, searcher: new ControlledSearcher() }));
  assert.deepEqual([app.screen.ending.headline, app.root.view.notice], ['Ben wins', undefined]);
  app.installer.way = 'home-screen';
  assert.equal((await app.open()).root.view.notice, undefined);
  await app.press('Play again');
  assert.equal(app.root.view.notice, 'install');
});

test('a corner, a pass, a win and a loss are heard, and each sounds different', async () => {
  const heard = [];
  for (const [transcript, player] of [
    ['f5', 'black'],
    [WHOLE_GAME.slice(0, 44), 'white'],
    [BLACK_PASSES, 'white'],
    [WIPE_OUT, 'black'],
    [WHOLE_GAME, 'black'],
  ]) {
    const app = await new Player().resume(transcript.slice(0, -2), { player });
    if (app.screen.board.legal.length > 0) await app.tap(transcript.slice(-2));
    heard.push(app.heard[0]);
  }
  assert.deepEqual(
    heard.map(({ isCorner, event }) => event ?? isCorner),
    [false, true, 'pass', 'win', 'loss'],
  );
  assert.equal(new Set(heard.map((feedback) => String(composeNotes({ ...feedback, flips: 1 })))).size, 5);
});

test('two people may have names, which outlast a reload and Play again, and they have no Ben', async () => {
  const app = await new Player().open();
  await app.send({ type: 'new-game', seat: 'both', varied: false, names: { black: ' <b>Ann ', white: ' ' } });
  for (const name of WIPE_OUT.match(/../g)) await app.tap(name);
  await app.open();
  assert.deepEqual([app.screen.ending.headline, app.screen.ending.face], ['<b>Ann wins', undefined]);
  await app.press('Play again');
  assert.deepEqual(
    app.screen.seats.map(({ name, face }) => face ?? name),
    ['<b>Ann', 'White'],
  );
});

test('Either leaves the colour to chance', async () => {
  const app = await new Player().open();
  const sides = [];
  for (const seed of [1, 2]) {
    app.seed = seed;
    await app.send({ type: 'new-game', seat: 'either', varied: false });
    sides.push(app.game.player);
  }
  assert.deepEqual(sides, ['white', 'black']);
});

test('Match me starts above the level just beaten, and goes on from there', async () => {
  const app = await aboutToWin(new Player().put('results', record('easy', 40)));
  await app.tap('c5');
  await app.send({ type: 'play-level', level: 'match' });
  assert.deepEqual([app.game.level, app.game.strength], ['match', 29]);
  await app.resume(WIPE_OUT.slice(0, -2), { id: 'next', level: 'match', strength: 29 });
  await app.tap('c5');
  assert.equal(app.screen.ending.earned[0], 'Strength 29 → 43');
});

test('a puzzle comes back as it was left, wrong or solved, and a solved day can be shared later', async () => {
  const app = await new Player().open('#/puzzle/daily');
  const { solution, tempting } = dailyPuzzle(localDay(app.timer.now()));
  const isSameAfterReload = async () => {
    // A miss tells what it did to the rating only once.
    const seen = [app.banner.replace(/ Your first rating.*/, ''), app.cells];
    await app.open(app.address.hash);
    assert.deepEqual([app.banner, app.cells], seen);
  };
  await app.tap(nameOf(tempting));
  await isSameAfterReload();
  await app.press('Try again');
  await app.tap(nameOf(solution));
  await solve(app);
  assert.match(app.banner, /^Solved!/);
  await isSameAfterReload();
  await app.open('#/puzzle/daily');
  assert.ok(app.button('Share'));
});
