import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { handlersFor } from '../../src/cli/commands/gtp.ts';
import { Learner } from '../../src/cli/people/learner.ts';
import { makeExamples } from '../../src/cli/people/examples.ts';
import { fitRatings } from '../../src/cli/people/ratings.ts';
import { findSeats } from '../../src/cli/people/seats.ts';
import { playOut } from '../../src/cli/people/self-play.ts';
import { ValueStore } from '../../src/cli/people/value-store.ts';
import { chooseMove } from '../../src/engine/ben.ts';
import { matchStyle } from '../../src/engine/levels.ts';
import { log } from '../../src/rules/arithmetic.ts';
import { softmax } from '../../src/engine/people/chances.ts';
import { makePeopleFile, parsePeopleFile } from '../../src/engine/people/file.ts';
import { predict } from '../../src/engine/people/predict.ts';
import { findManner, findStrength } from '../../src/engine/people/scale.ts';
import { deepen, finish } from '../../src/engine/search/deepen.ts';
import { makeTranscript } from '../../src/formats/transcript.ts';
import { listDecisions } from '../../src/game/decisions.ts';
import { endPosition, replay } from '../../src/game/line.ts';
import { marginFor, outcomeAt } from '../../src/game/outcome.ts';
import { estimateStrength, STRENGTH_GRID, weighMoves } from '../../src/player/estimate.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { squareName } from '../../src/rules/square.ts';
import { mapPosition, mapSquare, SYMMETRIES } from '../../src/rules/symmetry.ts';
import { SearchQueue } from '../../src/worker/search-queue.ts';
import { reversi, scratchFolder } from '../support/command.ts';
import { seeds, useWeights } from '../support/positions.ts';

useWeights();
const GAME = playOut({ black: 50, white: 50 }, 1);
const DECISIONS = listDecisions(GAME, 'black');
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const near = (a, b, within) => assert.ok(Math.abs(a - b) <= within, `${a} is not within ${within} of ${b}`);
const predictOne = (choice, strengths) => finish(predict([choice], strengths))[0];

test('the portable exp and log agree with the built-in ones', () => {
  for (const x of [0, 0.5, 3, 12]) near(softmax([x, 0])[1] * (1 + Math.exp(x)), 1, 1e-4);
  for (const x of [1, 2, 17, 108]) near(log(x), Math.log(x), 1e-3);
});

test('at every strength all moves have a chance, and one step of strength changes them little', () => {
  for (const { chances } of finish(predict(DECISIONS, seeds(101)))) {
    chances.forEach((row, strength) => {
      near(sum(row), 1, 1e-9);
      assert.ok(row.every((chance) => chance > 0));
      if (strength > 0) row.forEach((chance, move) => near(chance, chances[strength - 1][move], 0.1));
    });
  }
});

test('a prediction does not depend on what was searched before, or on the other strengths asked for', () => {
  const all = finish(predict(DECISIONS, [30, 95]));
  for (const index of [20, 9, DECISIONS.length - 2]) {
    finish(deepen(DECISIONS[18].position, { depth: 5, solveFrom: 0, selectivity: 8, stretch: 12, tolerance: 1 }));
    const alone = [30, 95].map((strength) => predictOne(DECISIONS[index], [strength]).chances[0]);
    assert.deepEqual(alone, all[index].chances);
  }
});

test('a turned or mirrored board gets the same chances', () => {
  for (const { position, last } of [DECISIONS[6], DECISIONS[15], DECISIONS[23]]) {
    const plain = predictOne({ position, last }, [50]);
    for (const symmetry of SYMMETRIES) {
      const turn = (square) => mapSquare(square, symmetry);
      const turned = { square: turn(last.square), flips: last.flips.map(turn) };
      const { moves, chances } = predictOne({ position: mapPosition(position, symmetry), last: turned }, [50]);
      plain.moves.forEach((square, move) =>
        near(chances[0][moves.indexOf(turn(square))], plain.chances[0][move], 1e-9),
      );
    }
  }
});

test('Ben plays each move as often as it is predicted', () => {
  for (const strength of [10, 55, 92]) {
    const { moves, chances } = predictOne(DECISIONS[8], [strength]);
    const played = seeds(200).map((seed) => finish(chooseMove(DECISIONS[8], matchStyle(strength), seed)));
    moves.forEach((square, move) => near(played.filter((each) => each === square).length / 200, chances[0][move], 0.1));
  }
});

test('a much higher strength wins, all along the scale', () => {
  for (const white of [0, 25, 50, 75]) {
    const ends = seeds(6).map((seed) => outcomeAt(endPosition(playOut({ black: white + 25, white }, seed))));
    assert.ok(sum(ends.map((ended) => marginFor(ended, 'black'))) > 0, `against ${white}`);
  }
});

test('a rating and its strength lead to each other', () => {
  for (const rating of [-30, 0, 25, 40]) near(findManner(findStrength(rating)).rating, rating, 1e-9);
  assert.ok(findStrength(-200) < findStrength(-30) && findStrength(40) < findStrength(200));
});

test('over GTP Ben sees the last move, also after an undo', async () => {
  const seen = [];
  const gtp = handlersFor({ newGame() {}, choose: (choice) => (seen.push(choice.last), 0) }, 'spy', 1, () => 0);
  const turns = replay(GAME);
  for (const { side, square } of turns.slice(0, 6)) gtp.play(side, squareName(square).toLowerCase());
  gtp.undo();
  await gtp.reg_genmove('white');
  assert.deepEqual(seen, [{ square: turns[4].square, flips: turns[4].flips }]);
});

test('the worker answers a question for predictions', async () => {
  const question = { choices: DECISIONS.slice(4, 7), strengths: [20, 100] };
  const { answer } = await new Promise((resolve) => {
    const host = { send: resolve, yieldToMessages: async () => {}, now: () => 0, loadWeights: async () => {} };
    new SearchQueue(host).receive({ id: 1, kind: 'predict', ...question });
  });
  assert.deepEqual(answer, finish(predict(question.choices, question.strengths)));
});

test('a strength is estimated from its moves, and more surely from more games', () => {
  for (const strength of [15, 50, 80]) {
    const games = seeds(4).map((seed) => {
      const decisions = listDecisions(playOut({ black: strength, white: strength }, seed), 'black');
      const played = decisions.map((decision) => decision.played);
      return weighMoves(played, finish(predict(decisions, STRENGTH_GRID)));
    });
    const [one, all] = [estimateStrength(games.slice(0, 1)), estimateStrength(games)];
    near(all.strength, strength, 2.5 * all.spread);
    assert.ok(all.spread < one.spread && all.spread < 8);
  }
  near(estimateStrength([weighMoves([], [])]).strength, 50, 1e-9);
});

test('the file keeps its weights, and a damaged one is refused', () => {
  const bytes = new Uint8Array(gunzipSync(readFileSync('assets/people.gz')));
  assert.deepEqual(makePeopleFile(parsePeopleFile(bytes)), bytes);
  for (const damaged of [bytes.subarray(0, -1), bytes.with(3, 0)])
    assert.throws(() => parsePeopleFile(damaged), /not a model/);
});

test('ratings allow for the strength of the opponents', () => {
  const meet = (black, white) => seeds(200).map(() => ({ black, white, year: 2000, margin: 10 }));
  const rating = fitRatings([...meet('a', 'b'), ...meet('b', 'c')]);
  near(rating('a', 2000) - rating('b', 2000), 10, 0.5);
  near(rating('a', 2000) - rating('c', 2000), 20, 0.5);
});

test('training leaves out programs, saves its searches, and learns the moves that it is shown', (t) => {
  const game = { ...GAME, black: 'Ann', white: 'Bo', date: '2001' };
  const seats = findSeats([game, { ...game, white: 'Bot (Bo)' }, { ...game, date: undefined }]);
  assert.equal(seats.length, 2);
  const file = join(scratchFolder(t), 'values');
  const read = () => seats.flatMap((seat) => makeExamples(seat, new ValueStore(file), 2001));
  const examples = read();
  const saved = readFileSync(file, 'latin1');
  assert.deepEqual([read(), readFileSync(file, 'latin1')], [examples, saved]);
  writeFileSync(file, saved.slice(0, -9));
  assert.deepEqual(read(), examples);

  const learner = new Learner(seededRandom(1));
  const before = learner.measure(examples);
  for (const pass of seeds(20)) learner.fit(examples, pass, 20, seededRandom(pass));
  assert.ok(learner.measure(examples) < before / 2);
});

test('reversi predict prints every legal move’s chance, and refuses a strength off the scale', () => {
  const { stdout, status } = reversi(['predict', '-', '--strength', '40'], `${makeTranscript(GAME)}\nf5d6c3\n`);
  const [whole, short] = stdout.trim().split('\n').map(JSON.parse);
  assert.deepEqual([status, whole.moves.length, short.transcript], [0, GAME.moves.length, 'f5d6c3']);
  assert.deepEqual([short.moves[1].square, short.moves[1].side], ['d6', 'white']);
  assert.deepEqual(Object.keys(short.moves[1].likely).sort(), ['d6', 'f4', 'f6']);
  const { moves, chances } = predictOne(DECISIONS[10], [40]);
  const { likely } = whole.moves[DECISIONS[10].number - 1];
  moves.forEach((square, move) => near(likely[squareName(square).toLowerCase()], chances[0][move], 1e-5));
  assert.equal(reversi(['predict', '-', '--strength', '101'], 'f5').status, 2);
});
