import assert from 'node:assert/strict';
import { test } from 'node:test';
import { discsLost } from '../../src/coach/grades.ts';
import { lengthened } from '../../src/engine/search/best-line.ts';
import { makeTranscript } from '../../src/formats/transcript.ts';
import { legalMoves, START } from '../../src/rules/position.ts';
import { pick, seededRandom } from '../../src/rules/random.ts';
import { WHOLE_GAME } from '../support/games.ts';
import * as plain from '../support/plain.ts';
import { posedDrill } from '../support/drills.ts';
import { Player } from '../support/player.ts';
import { seeds } from '../support/positions.ts';
import { quickSearcher } from '../support/quick-searcher.ts';
import { storedGame } from '../support/stored.ts';

const reviewAt = (transcript, at, more = '') => new Player().open(`#/review/${transcript}?at=${at}${more}`);

function randomGame(seed) {
  const [random, moves] = [seededRandom(seed), []];
  for (let state = plain.START; state.turn; state = plain.play(state, moves.at(-1)))
    moves.push(pick(plain.moves(state.cells, state.turn), random));
  return makeTranscript({ start: START, moves });
}

/** Takes every hint of a game, checks that the review excuses them all, and counts those that its search disputes. */
async function followHints(searcher) {
  const app = await new Player({ searcher }).resume('', { level: 'beginner' });
  while (app.screen.board.legal.length > 0) {
    await app.press('Hint');
    await app.tap(app.marked('hint')[0]);
  }
  await app.press('Review');
  await app.press('Walk through');
  const { moves } = app.screen.details;
  const notes = moves.filter(({ side }) => side === 'black').map(({ note }) => note);
  assert.deepEqual([notes.filter((note) => note !== 'Hint' && note !== 'Only move'), app.rows('drills')], [[], []]);
  const { judgements } = app.rows('reviews')[0];
  return judgements.filter((finding, index) => moves[index].side === 'black' && discsLost(finding) >= 3).length;
}

test('a followed hint is never marked as an error', () => followHints(quickSearcher()));

test('nor is a hint that the review’s search finds bad', async () => {
  async function study({ position }) {
    const [square] = legalMoves(position);
    return { moves: [{ square, score: 0, line: lengthened(position, [square]) }] };
  }
  assert.ok((await followHints(Object.assign(quickSearcher(), { study }))) >= 5);
});

test('Try again shows and accepts the review’s answer, and refuses the move of the game', async () => {
  let tasks = 0;
  for (const seed of seeds(2)) {
    const transcript = randomGame(seed);
    const app = await new Player({ searcher: quickSearcher() }).open(`#/review/${transcript}`);
    const { judgements } = app.rows('reviews')[0];
    const errors = judgements.flatMap(({ bestScore, playedScore }, index) =>
      bestScore - playedScore >= 3 ? [index] : [],
    );
    const answers = [];
    for (const index of errors) {
      await app.go(`#/review/${transcript}?at=${index}`);
      answers[index] = app.button(/^Better: /).label.slice(-2);
    }
    app.searcher.reviewPlan = { depth: 1, solveFrom: 0 };
    await app.go(`#/retry/${transcript}?moves=${errors.join('.')}`);
    for (const index of errors) {
      const [answer, played] = [answers[index], plain.nameOf(judgements[index].follows[0])];
      await app.tap(played);
      assert.equal(app.screen.message.tone, 'wrong');
      await app.press('Answer');
      assert.match(app.banner, new RegExp(`^The answer is ${answer}`));
      await app.send({ type: 'again' });
      await app.tap(answer);
      assert.match(app.banner, /^Yes/);
      await app.send({ type: 'next' });
      tasks++;
    }
  }
  assert.ok(tasks > 40, String(tasks));
});

test('only the player’s own games give drills, and a drill keeps its answer', async () => {
  const link = `#/review/${WHOLE_GAME}?you=black&game=mine`;
  assert.deepEqual((await new Player().open(link)).rows('drills'), []);
  const app = await new Player().put('games', [storedGame(WHOLE_GAME, { id: 'mine', at: 1 })]).open(link);
  app.searcher.reviewPlan = { depth: 1, solveFrom: 0 };
  await app.go('#/drills');
  await app.tap(posedDrill(app).answer);
  assert.match(app.banner, /^Yes/);
});

test('a review is made when the game ends, and opens with its moments', async () => {
  const app = await new Player().resume(WHOLE_GAME.slice(0, -2));
  await app.playToEnd();
  const asked = app.searcher.asked.length;
  await app.press('Review');
  assert.deepEqual(
    [app.searcher.asked.length, app.screen.result, app.screen.moments.length],
    [asked, 'Ben won 46–18.', 2],
  );
  await app.press('Walk through');
  while (app.button('Next mistake')) await app.press('Next mistake');
  await app.press('Summary');
  assert.ok(app.screen.result);
});

test('names, the player’s side and dealt moves survive the analysis board, and Try again keeps the names', async () => {
  const app = await reviewAt(WHOLE_GAME, 3, '&you=white&given=8&black=Ann');
  await app.press('Analyse');
  await app.press('Next');
  await app.press('Review');
  assert.match(app.address.hash, /\?you=white&given=8&black=Ann&strength=\d+$/);
  await app.go(`#/review/${WHOLE_GAME}?black=Ann&white=Bo`);
  await app.press('Try again');
  assert.deepEqual(app.screen.seats.map(({ side, name }) => side + name).sort(), ['blackAnn', 'whiteBo']);
});

test('Ben warns of a blunder only if asked to, waits for the answer, and the game counts as helped', async () => {
  const before = WHOLE_GAME.slice(0, 40);
  for (const [warns, choice, length] of [
    [false, undefined, 22],
    [true, 'Take back', 20],
    [true, 'Keep it', 22],
  ]) {
    const app = await new Player().resume(before);
    await app.set({ warns });
    await app.tap('b2');
    if (choice) assert.deepEqual([app.banner.slice(0, 8), app.game.moves.length], ['Careful,', 21]);
    if (choice) await app.open();
    if (choice) await app.press(choice);
    assert.deepEqual([app.game.moves.length, app.game.assisted], [length, warns]);
  }
});

test('the record names a thing to work on only after five games, and leads to those positions', async () => {
  const games = seeds(5).map((at) => storedGame(randomGame(at), { id: `g${at}`, at }));
  const results = games.map(({ id, at }) => ({
    id,
    at,
    level: 'easy',
    player: 'black',
    own: 1,
    other: 2,
    assisted: false,
  }));
  const app = new Player({ searcher: quickSearcher() });
  await app.put('results', results).put('games', games.slice(1)).open('#/record');
  assert.equal(app.screen.facts.insights, undefined);
  await app.put('games', games).open('#/record');
  const { accuracies, byTopic, byStage } = app.screen.facts.insights;
  const sum = (losses) => losses.reduce((total, [, lost]) => total + lost, 0);
  assert.ok(accuracies.length === 5 && sum(byTopic) > 0 && sum(byTopic) <= 1);
  assert.ok(Math.abs(sum(byStage) - 1) < 1e-9);
  await app.go(`#/mistakes/${byTopic[0][0]}`);
  assert.match(app.banner, /^Find a better move for Black/);
  await app.go('#/games');
  assert.equal(app.screen.groups[0].rows[0].aside, `Accuracy ${accuracies.at(-1)}`);
});
