import assert from 'node:assert/strict';
import { test } from 'node:test';
import { discsLost } from '../../src/coach/grades.ts';
import { midgamePuzzles } from '../../src/coach/midgame-puzzles.ts';
import { makeTranscript } from '../../src/formats/transcript.ts';
import { replay } from '../../src/game/line.ts';
import { t as lessonTitle } from '../../src/i18n/messages/lesson-titles.ts';
import { plain as textOf } from '../../src/i18n/phrase.ts';
import { cellsOf, legalMoves, START } from '../../src/rules/position.ts';
import { pick, seededRandom } from '../../src/rules/random.ts';
import { isCorner } from '../../src/rules/square.ts';
import { ControlledSearcher } from '../support/fakes.ts';
import * as plain from '../support/plain.ts';
import { posedDrill } from '../support/drills.ts';
import { Player } from '../support/player.ts';
import { seeds } from '../support/positions.ts';

const { nameOf, squareOf, squaresOf } = plain;

async function reviewedGame(seed) {
  const [random, moves] = [seededRandom(seed), []];
  for (let state = plain.START; state.turn; state = plain.play(state, moves.at(-1)))
    moves.push(pick(plain.moves(state.cells, state.turn), random));
  const transcript = makeTranscript({ start: START, moves });
  const app = await new Player().open(`#/review/${transcript}`);
  return { app, transcript, turns: replay({ start: START, moves }), findings: app.rows('reviews')[0].judgements };
}

/** All that a screen says and draws of a fault. */
function verdictOf({ screen: { message, board } }) {
  const { lead, rest, link } = message;
  // A review may add that the mistake came up again.
  const tag = message.tag && { ...message.tag, figure: message.tag.figure?.split(' · ')[0] };
  const { cells, marks, arrows } = board;
  return { tag, title: textOf(lead), why: textOf(rest), lesson: link?.label, drawn: { cells, marks, arrows } };
}

/** A review may add that a side passed. */
function assertRepeats(verdict, { why, ...reviewed }) {
  assert.ok(why.startsWith(verdict.why), `${why} / ${verdict.why}`);
  assert.deepEqual(verdict, { ...reviewed, why: verdict.why });
}

/** Asks an exercise for its answer, and flips to the move that was played. */
async function flipToPlayed(app) {
  await app.press('Answer');
  if (!app.button(/^Your move/)) await app.press('Answer');
  await app.press(/^Your move/);
  return verdictOf(app);
}

/** A game of random moves with warnings on. The warnings' search is shallower than any after it, so they disagree. */
async function warnedGame(seed) {
  const app = await new Player().resume('', { seed });
  await app.set({ warns: true });
  const [random, warnings] = [seededRandom(seed), new Map()];
  app.searcher.reviewPlan = { depth: 1, solveFrom: 0 };
  while (app.screen.board.legal.length > 0) {
    await app.tap(nameOf(pick(app.screen.board.legal, random)));
    if (!app.button('Keep it')) continue;
    warnings.set(app.game.moves.length - 1, verdictOf(app));
    await app.press('Keep it');
  }
  app.searcher.reviewPlan = { depth: 4, solveFrom: 10 };
  const [transcript, turns] = [makeTranscript(app.game), replay(app.game)];
  const reviewAt = async (at) => verdictOf(await app.open(`#/review/${transcript}?you=black&at=${at}`));
  /** The index of the move whose position an exercise poses. */
  const findPosed = () => turns.findIndex(({ before }) => String(cellsOf(before)) === String(app.cells));
  await app.open(`#/review/${transcript}?you=black`);
  return { app, warnings, turns, reviewAt, findPosed };
}

const played = [];

async function playGames() {
  for (const seed of seeds(3).slice(played.length)) played.push(await warnedGame(seed));
  return played;
}

test('the warning, the review and Try again give a move the same cause, words and marks', async () => {
  let count = 0;
  for (const { app, warnings, turns, reviewAt } of await playGames()) {
    for (const [at, warning] of warnings) {
      const reviewed = await reviewAt(at);
      assertRepeats({ ...reviewed, why: warning.why.replace(/ .. is better\.$/, ''), drawn: warning.drawn }, reviewed);
      assert.equal(app.screen.details.moves.find(({ current }) => current).note, 'Blunder');
      await app.press('Try again');
      await app.tap(nameOf(turns[at].square));
      const tried = verdictOf(app);
      assert.deepEqual([tried.tag, tried.lesson], [reviewed.tag, reviewed.lesson]);
      assert.ok([reviewed.title, 'Not this one'].includes(tried.title));
      assertRepeats(await flipToPlayed(app), reviewed);
      count++;
    }
  }
  assert.ok(count >= 6, String(count));
});

test('a drill gives the verdict of the review that it came from, on its turned board', async () => {
  let count = 0;
  for (const { app, reviewAt, turns } of await playGames()) {
    const drills = new Map();
    await app.open('#/drills');
    for (let left = app.rows('drills').length; left > 0; left--) {
      const { row, name } = posedDrill(app);
      const at = turns.findIndex(({ before }) => String(cellsOf(before)) === String(cellsOf(row.position)));
      drills.set(at, [name, await flipToPlayed(app)]);
      await app.send({ type: 'next' });
    }
    for (const [at, [name, verdict]] of drills) {
      const reviewed = await reviewAt(at);
      const turn = (text) => text.replace(/\b[A-H][1-8]\b/g, (square) => name(squareOf(square)));
      // A list of squares is in the board's order.
      const words = (text) => text.split('. ')[0].match(/\w+/g).sort();
      assert.deepEqual(
        [verdict.tag, verdict.title, verdict.lesson, words(verdict.why)],
        [reviewed.tag, turn(reviewed.title), reviewed.lesson, words(turn(reviewed.why))],
      );
      for (const [square, cell] of reviewed.drawn.cells.entries())
        assert.equal(verdict.drawn.cells[squareOf(name(square))], cell);
    }
    count += drills.size;
  }
  assert.ok(count >= 6, String(count));
});

test('What to work on practises the moves that a review sends to the same lesson', async () => {
  for (const { app, reviewAt, findPosed } of await playGames()) {
    const [game] = app.rows('games');
    const [result] = app.rows('results');
    const ids = ['a', 'b', 'c', 'd'];
    app
      .put(
        'games',
        ids.map((id) => ({ ...game, id })),
      )
      .put(
        'results',
        ids.map((id) => ({ ...result, id })),
      );
    const { byTopic } = (await app.open('#/record')).screen.facts.insights;
    assert.ok(byTopic.length > 1);
    for (const [topic] of byTopic) {
      await app.open(`#/mistakes/${topic}`);
      const [at, verdict] = [findPosed(), await flipToPlayed(app)];
      assert.equal(verdict.lesson, `Lesson: ${lessonTitle(topic)}`);
      assertRepeats(verdict, await reviewAt(at));
    }
  }
});

test('a midgame puzzle explains its solution as a hint in that position does', async () => {
  for (const topic of ['corners', 'beside-corners', 'safe-discs', 'fewer-discs', 'quiet-moves', 'tempo']) {
    const [{ id, line }] = midgamePuzzles(topic);
    const app = await new Player().open(`#/midgame/${id}`);
    await app.tap(nameOf(line[0]));
    const { why, lesson } = verdictOf(app);
    await app.press('Play on');
    await app.press('Hint');
    const hint = verdictOf(app);
    assert.deepEqual([hint.title, hint.why], [`Try ${nameOf(line[0])}.`, why.replace(/ Your (first )?rating.*/, '')]);
    assert.equal(lesson, `Lesson: ${lessonTitle(topic)}`);
  }
});

test('a bad move in a lost game gets a word of why there is no warning, and play goes on unhelped', async () => {
  for (const [bestScore, playedScore, isTold] of [
    [-30, -60, true],
    [-30, -32, false],
    [60, 40, false],
  ]) {
    const app = await new Player({ searcher: new ControlledSearcher() }).resume('f5d6', { ownStrength: 80 });
    await app.set({ warns: true });
    await app.tap('c3');
    const asked = (isReview) => app.searcher.wanted.find(({ moves }) => Boolean(moves) === isReview);
    await asked(true).answer([{ bestScore, playedScore, line: squaresOf('c5'), follows: squaresOf('c3') }]);
    await asked(false).answer(squareOf('d3'));
    const why = isTold ? ' No blunder warning: I was already winning.' : '';
    assert.deepEqual([app.banner, app.game.assisted], [`Your move. I played D3.${why}`, false]);
    assert.ok(app.screen.announcement.endsWith(why));
    await app.press('Undo');
    assert.equal(app.banner, 'Your move. I played D6.');
  }
});

test('a mistake’s hint has the theme of its answer’s lesson', async () => {
  let themes = 0;
  for (const seed of seeds(3)) {
    const { app, transcript, findings } = await reviewedGame(seed);
    const errors = findings.flatMap((finding, index) => (discsLost(finding) >= 3 ? [index] : []));
    await app.go(`#/retry/${transcript}?moves=${errors.join('.')}`);
    for (let left = errors.length; left > 0; left--) {
      await app.press('Hint');
      const theme = /The theme: (.*)\./.exec(app.banner)?.[1];
      await app.press('Answer');
      assert.equal(app.screen.message.link?.label, theme && `Lesson: ${theme}`);
      themes += Number(Boolean(theme));
      await app.send({ type: 'next' });
    }
  }
  assert.ok(themes > 30);
});

test('where the review recommends another move, it names no third', async () => {
  let moves = 0;
  for (const seed of seeds(3)) {
    const { app, turns, findings } = await reviewedGame(seed);
    for (const [index, { line, follows }] of findings.entries()) {
      await app.send({ type: 'show-move', index });
      if (!app.banner.includes('a little better')) continue;
      // A reason may name a corner, or the other side's moves.
      const legal = legalMoves(turns[index].before).filter((square) => !isCorner(square));
      const own = app.banner.replace(/needs to play [^.]*/, '');
      const named = legal.filter((square) => square !== follows[0] && own.includes(nameOf(square)));
      assert.ok(app.banner.includes(nameOf(line[0])));
      if (!/no longer/.test(app.banner)) assert.deepEqual(named, isCorner(line[0]) ? [] : [line[0]], app.banner);
      moves++;
    }
  }
  assert.ok(moves > 5);
});
