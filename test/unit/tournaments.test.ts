import assert from 'node:assert/strict';
import { test } from 'node:test';
import { growTree } from '../../src/cli/people/move-counts.ts';
import { TournamentCounts } from '../../src/game/tournament-counts.ts';
import { legalMoves, play, START } from '../../src/rules/position.ts';
import { pick, seededRandom } from '../../src/rules/random.ts';
import { mapSquare, symmetricKey } from '../../src/rules/symmetry.ts';
import { loadTournaments } from '../../src/study/tournaments.ts';
import { reversi } from '../support/command.ts';
import { WHOLE_GAME, WIPE_OUT } from '../support/games.ts';
import { nameOf, squareOf, squaresOf } from '../support/plain.ts';
import { Player } from '../support/player.ts';

const TIGER = 'f5d6c3d3c4';
const after = (transcript) => squaresOf(transcript).reduce(play, START);
const count = (games, fewest) => new TournamentCounts({ tree: JSON.stringify(growTree(games, fewest)) });
const listed = (counts, transcript) =>
  counts.movesFrom(after(transcript)).map(({ square, black, drawn, white }) => [nameOf(square), black, drawn, white]);

test('every move has the games that a plain search finds, however they were turned', () => {
  const random = seededRandom(1);
  const games = Array.from({ length: 300 }, () => {
    const positions = [START];
    const moves = [];
    while (moves.length < 6) {
      moves.push(pick(legalMoves(positions.at(-1)), random));
      positions.push(play(positions.at(-1), moves.at(-1)));
    }
    return { moves, positions, keys: positions.map(symmetricKey), margin: pick([-2, 0, 2], random) };
  });
  const counts = count(games, 3);
  const seen = new Set();
  for (const { positions, keys } of games.slice(0, 40))
    for (const [made, position] of positions.entries()) {
      const found = counts.movesFrom(position);
      for (const square of legalMoves(position)) {
        const next = symmetricKey(play(position, square));
        const same = games.filter((game) => game.keys[made] === keys[made] && game.keys[made + 1] === next);
        const [black, drawn, white] = [2, 0, -2].map((margin) => same.filter((game) => game.margin === margin).length);
        const expected = same.length >= 3 ? { square, games: same.length, black, drawn, white } : undefined;
        assert.deepEqual(
          found.find((move) => move.square === square),
          expected,
        );
        seen.add(Math.min(same.length, 4));
      }
    }
  assert.equal(seen.size, 5);
});

test('two rare lines that meet count together from there, and known play resumes', () => {
  const games = [
    { moves: squaresOf(`${TIGER}f4`), margin: 2 },
    { moves: squaresOf('f5d6c4d3c3f4').map((square) => mapSquare(square, 3)), margin: -2 },
  ];
  const counts = count(games, 2);
  assert.deepEqual(listed(counts, 'f5d6'), []);
  assert.deepEqual(listed(counts, TIGER), [['F4', 1, 0, 1]]);
  assert.equal(counts.lengthKnown({ start: START, moves: squaresOf(`${TIGER}f4f6`) }), 6);
});

test('the command counts only finished games between people, and writes no names', () => {
  const game = (black, moves) =>
    `[Event "Open"]\n[Date "2001"]\n[Black "${black}"]\n[White "Cole"]\n\n${moves.match(/../g).join(' ')}\n\n`;
  const others = game('Zebra (andersson)', WIPE_OUT) + game('???', WIPE_OUT) + game('Dunn', TIGER);
  const { stdout, stderr } = reversi(['people', 'count', '-', '--fewest', '1'], game('Dunn', WIPE_OUT) + others);
  assert.equal(stderr, 'Counted 1 of 4 games\n');
  assert.doesNotMatch(stdout, /Dunn|Cole/);
  const counts = new TournamentCounts(JSON.parse(stdout));
  assert.deepEqual(counts.source, { games: 1, firstYear: 2001, lastYear: 2001, fewest: 1 });
  assert.deepEqual(listed(counts, WIPE_OUT.slice(0, 6)), [[WIPE_OUT.slice(6, 8).toUpperCase(), 1, 0, 0]]);
  assert.equal(reversi(['people', 'count', '-'], others).status, 1);
});

test('the app’s counts are those that a separate script found in the database', async () => {
  const counts = await loadTournaments({ recoverFiles: assert.fail });
  for (const [line, move, ...results] of [
    ['', 'd3', 46331, 2739, 48604],
    ['f5', 'f4', 777, 20, 406],
    [TIGER, 'f4', 14524, 993, 14943],
    [`${TIGER}f4f6f3e6e7d7g6d8`, 'c5', 283, 25, 318],
  ]) {
    const { black, drawn, white } = counts.movesFrom(after(line)).find(({ square }) => square === squareOf(move));
    assert.deepEqual([black, drawn, white], results);
  }
});

test('each row of the explorer has its games, or says why not', async () => {
  const app = await new Player().open(`#/openings/${TIGER}`);
  const { games } = app.screen.rows.find(({ square }) => square === 'B3');
  assert.equal(games.spoken, '718 tournament games: Black won 45%, White won 53%, 3% drawn.');
  assert.match(app.screen.credit, /97,674 games between people, 1977–2025, in the WTHOR database/);
  await app.tap('f4');
  const wordless = () => app.screen.rows.filter(({ name, games }) => !name && !games);
  assert.ok(app.screen.rows.some(({ name, games }) => name === 'Under 10 games' && !games));
  assert.deepEqual(wordless(), []);

  await app.go(`#/openings/${WHOLE_GAME.slice(0, 100)}`);
  const { rows, notes, credit } = app.screen;
  assert.deepEqual([notes.at(-1), credit], ['No move here has 10 tournament games.', undefined]);
  const values = rows.map(({ value }) => Number(value.replace('−', '-')));
  assert.deepEqual([rows[0].name, rows.at(-1).name], ['Best move', `${values[0] - values.at(-1)} discs worse`]);
});

test('a review says where the game left known play, and leads to that position', async () => {
  const app = await new Player().open(`#/review/${TIGER}f4c2?you=black`);
  const label = 'You left known play at move 7, with C2';
  assert.equal(app.button(label).detail, 'Most played in tournaments: F6, in 14,661 games');
  await app.press(label);
  assert.equal(app.address.hash, `#/openings/${TIGER}f4`);
  await app.go('#/review/d3e3f2c2');
  assert.ok(app.button('The game followed known play to its end, at move 3'));
  for (const address of [TIGER, `${TIGER}f4c2?given=7`]) {
    await app.go(`#/review/${address}`);
    assert.equal(app.button(/known play/), undefined);
  }
});
