// A resignation, a loss on time and move times, from the game's end on.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { earnedBy } from '../../src/features/play/ending/earned.ts';
import { makeGgf } from '../../src/formats/ggf.ts';
import { makeJson } from '../../src/formats/json-game.ts';
import { parseLinkCode } from '../../src/formats/link.ts';
import { makePgn } from '../../src/formats/pgn-writer.ts';
import { makeRow, newRecord, parseRow } from '../../src/game/kept-record.ts';
import { mergeRecords } from '../../src/game/record-merge.ts';
import { makeResult } from '../../src/player/result.ts';
import { computeStatistics } from '../../src/player/statistics.ts';
import { strengthHistory } from '../../src/player/strength.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { ROW_CHECKS } from '../../src/storage/checks.ts';
import { randomLine, recordsOf } from '../fixtures/records/games.ts';
import { reversi } from '../support/command.ts';
import { ControlledSearcher } from '../support/fakes.ts';
import { WIPE_OUT } from '../support/games.ts';
import { read } from '../support/importing.ts';
import { Player } from '../support/player.ts';
import { backUp, restore, tapAll } from '../support/records.ts';
import { catchSharing } from '../support/sharing.ts';
import { storedGame } from '../support/stored.ts';

const sent = catchSharing();
const RESIGNED = { loser: 'white', reason: 'resignation' };
const FLAGGED = { loser: 'black', reason: 'time' };
const PLAY = { forfeit: FLAGGED, timeControl: { baseMs: 300_000, incrementMs: 3000 }, times: [1250, 75_000, 14_000] };
const GAME = { ...parseLinkCode('f5d6c3'), ...PLAY };
const BOARD = 'BO[8 ---------------------------O*------*O--------------------------- *]';

const player = () => new Player({ searcher: new ControlledSearcher() });
const playOf = ({ forfeit, timeControl, times }) => ({ forfeit, timeControl, times });
const rowsOf = (app) => app.screen.groups.flatMap(({ rows }) => rows.filter((row) => row.picture));
const ggf = (tags, moves) => recordsOf(`(;GM[Othello]${tags}${BOARD}${moves};)`)[0];

test('PGN and GGF state the ending, the clock and the times in their own terms', () => {
  assert.match(makePgn(GAME), /\[Result "0-1"\]\n\[Termination "time forfeit"\]\n\[TimeControl "300\+3"\]/);
  assert.match(makePgn(GAME), /1\. f5 \{\[%emt 0:00:01\.25\]\} 1\.\.\. d6 \{\[%emt 0:01:15\]\}[^]*0-1\n$/);
  assert.match(makeGgf(GAME), /TI\[05:00\/00:03\/00:00\]RE\[-64\.000:t\].*B\[F5\/\/1\.25\]W\[D6\/\/75\]/);
  assert.match(makeGgf({ ...GAME, forfeit: RESIGNED }), /RE\[\+64\.000:r\]/);
});

test('every format gives back what was written, through passes', () => {
  const random = seededRandom(3);
  for (let seed = 0; seed < 30; seed++) {
    const { start, moves: whole } = randomLine(seed);
    const moves = whole.slice(0, -1);
    const times = moves.map(() => Math.floor(random() ** 6 * 5_000_000));
    const record = { start, moves, ...PLAY, forfeit: seed % 2 ? RESIGNED : FLAGGED, times };
    for (const write of [makePgn, makeGgf, makeJson]) assert.deepEqual(recordsOf(write(record)), [record]);
  }
});

test('a comment that looks like a time stays a comment, beside times and side lines', () => {
  const comments = { f5: '[%emt 0:00:09]', f5d6: 'Slow [%clk 0:01:00]', f5d6c3: '[%emt 0:00:01]' };
  const sideLines = [parseLinkCode('f5f6').moves];
  for (const game of [GAME, parseLinkCode('f5d6c3')]) {
    const record = { ...game, comments, sideLines };
    assert.deepEqual(recordsOf(makePgn(record)), [record]);
  }
});

test('the GGF of a server and the SGF of a program are understood', () => {
  assert.deepEqual(playOf(ggf('TI[15:00//02:00]RE[+64.00:r]', 'B[f5/1.50/0.01]W[d6]B[c3//1:05]')), {
    forfeit: RESIGNED,
    timeControl: { baseMs: 900_000, incrementMs: 0 },
    times: [10, 0, 65_000],
  });
  for (const tags of ['RE[+10.00:s]TI[0]', 'RE[0.00:t]TI[15:00,20//]', 'RE[?]TI[soon]'])
    assert.deepEqual(ggf(tags, 'B[f5/2]W[d6//x]'), parseLinkCode('f5d6'));
  assert.deepEqual(recordsOf('(;GM[2]RE[W+Time];B[f5])')[0].forfeit, FLAGGED);
});

test('a loss on time stands against a finished board, and a forfeit that agrees with it is left to the count', () => {
  const moves = WIPE_OUT.match(/../g)
    .map((name, index) => `${'BW'[index % 2]}[${name}]`)
    .join('');
  assert.deepEqual(ggf('RE[-2.00:t]', moves).forfeit, FLAGGED);
  for (const result of ['+64.00:t', '+64.00:r']) assert.equal(ggf(`RE[${result}]`, moves).forfeit, undefined);
});

test('the times left in a PGN give the times taken, and stay as text without a time control', () => {
  const moves = '1. f5 { [%clk 0:05:01] } d6 { [%clk 0:04:00] Hm } 2. c3 { [%clk 0:04:50] } 1-0';
  const tags = '[Result "1-0"]\n[Termination "Normal"]\n';
  const [{ forfeit, times, comments }] = recordsOf(`${tags}[TimeControl "300+3"]\n\n${moves}`);
  assert.deepEqual([forfeit, times, comments], [RESIGNED, [2000, 63_000, 14_000], { f5d6: 'Hm' }]);
  const [bare] = recordsOf(`[Result "64-0"]\n\n${moves}`);
  assert.deepEqual([bare.forfeit, bare.times, bare.comments.f5], [undefined, undefined, '[%clk 0:05:01]']);
});

test('replay prints the discs on the board, and converts the rest', () => {
  assert.equal(reversi(['replay', '-'], makeGgf(GAME)).stdout, 'f5d6c3 5-2\n');
  const [printed] = JSON.parse(reversi(['replay', '-', '--format', 'json'], makePgn(GAME)).stdout);
  assert.deepEqual([playOf(printed), printed.discs], [PLAY, { black: 5, white: 2 }]);
});

test('a win by forfeit counts as a win, and never as discs', async () => {
  const results = [
    makeResult(storedGame(WIPE_OUT, { id: 'a', at: 1 })),
    makeResult(storedGame('f5', { id: 'b', at: 2, forfeit: { loser: 'white', reason: 'time' } })),
  ];
  const { wins, bestDiscs } = computeStatistics(results);
  assert.deepEqual([wins, bestDiscs, earnedBy(results)], [2, 13, [{ kind: 'streak', count: 2 }]]);
  const app = await player().put('results', results).open('#/record');
  assert.deepEqual(app.screen.facts.discs, [13]);
});

test('a kept game gains its ending and times from a copy, and one that ended otherwise is another game', () => {
  const [bare, timed] = [newRecord(parseLinkCode('f5d6c3'), 1), newRecord(GAME, 2)];
  assert.ok(ROW_CHECKS.games(makeRow(timed)));
  assert.deepEqual(parseRow(makeRow(timed)), timed);
  for (const merged of [mergeRecords(bare, timed), mergeRecords(timed, bare)]) assert.deepEqual(playOf(merged), PLAY);
  assert.equal(mergeRecords(timed, { ...timed, forfeit: RESIGNED }), undefined);
});

test('My games names the ending, filters by it, and leads to a review with the times', async () => {
  const games = [
    storedGame('f5d6c3', { id: 'a', at: 2, ...PLAY, undone: [19], times: [...PLAY.times, 500] }),
    storedGame('f5', { id: 'b', at: 1, player: 'both', forfeit: RESIGNED }),
  ];
  const app = await player().put('games', games).open('#/games');
  const labels = () => rowsOf(app).map(({ label }) => label);
  assert.deepEqual(labels(), ['Lost on time', 'Black won by resignation']);
  await app.send({ type: 'filter', change: { outcome: 'unfinished' } });
  assert.deepEqual(labels(), []);
  await app.send({ type: 'filter', change: { outcome: 'lost' } });
  await app.send(rowsOf(app)[0].intent);
  assert.equal(app.screen.result, 'Ben won on time.');
  assert.ok(app.screen.about.includes('Clock 5:00 + 3\u00a0s'));
  assert.match(app.screen.timeUsed, /You 15\ss, Ben 1:15/);
  await app.send({ type: 'show-move', index: 1 });
  await app.reload();
  assert.deepEqual(
    app.screen.details.moves.map(({ time }) => time),
    ['1.3\u00a0s', '1:15', '14\u00a0s'],
  );
  const { actions } = app.screen.details.groups.at(-1);
  const { intent } = actions.find(({ intent }) => intent.way === 'pgn');
  assert.match(intent.heading.join('\n'), /^[^\d]*\n.* · White won on time · /);
  await app.send(intent);
  assert.deepEqual(playOf(recordsOf(await sent.files.at(-1).text())[0]), PLAY);
  assert.equal((await player().open(intent.address)).screen.result, 'White won on time.');
});

test('an opened file keeps its ending and times through a reload, a correction and My games', async () => {
  const app = await player().open();
  await read(makePgn(GAME).replace('c3', 'c9'), app);
  await app.reload();
  await app.tap('c3');
  await app.press('Done');
  await app.reload();
  assert.equal(app.screen.result, 'White won on time.');
  await app.press('Keep in My games');
  assert.deepEqual(app.rows('games').map(playOf), [PLAY]);
});

test('a line that goes on from a resigned game is not resigned', async () => {
  const app = await player()
    .put('games', [storedGame('f5', { id: 'a', at: 1, forfeit: RESIGNED })])
    .open('#/analysis/f5?game=a&you=black&lost=white&by=resignation');
  await tapAll(app, 'd6');
  assert.doesNotMatch(app.address.hash, /lost=/);
  assert.ok(app.rows('games').every(({ id, forfeit }) => (id === 'a') === Boolean(forfeit)));
});

test('nonsense in an address is left out, and the game opens', async () => {
  const app = await player().open('#/review/f5d6?lost=red&by=time&spent=1-2-3&clock=x');
  assert.deepEqual([app.screen.result.includes('won'), app.screen.timeUsed], [false, undefined]);
});

test('a backup carries the endings and times of games, kept records and results', async () => {
  const own = storedGame('f5d6c3', { id: 'a', at: 1, ...PLAY });
  const app = await player()
    .put('games', [own, makeRow(newRecord({ ...GAME, black: 'Ann' }, 2))])
    .put('results', [makeResult(own)])
    .open();
  const other = await player().open();
  await restore(other, await backUp(app, sent));
  assert.deepEqual(other.rows('games').map(playOf), [PLAY, PLAY]);
  assert.equal(other.rows('results')[0].forfeit, 'time');
});

test('a game that is resigned in play leads to a review that says so', async () => {
  const app = await player().resume('f5d6');
  await app.send({ type: 'ask-resign', isOpen: true });
  await app.send({ type: 'resign', loser: 'black' });
  await app.press('Review');
  assert.deepEqual([app.screen.result, app.rows('results')[0].forfeit], ['Ben won by resignation.', 'resignation']);
});

test('a game that is resigned in the opening is a loss, and says nothing of how the player plays', async () => {
  const app = await player().resume('f5d6', { level: 'match', strength: 40 });
  await app.send({ type: 'resign', loser: 'black' });
  const [result] = app.rows('results');
  assert.deepEqual([result.own < result.other, app.screen.ending.earned], [true, ['Strength stays at 40']]);
  assert.ok(strengthHistory([{ ...result, playedLike: { strength: 40, spread: 10 } }]).at(-1) < 40);
  await app.go('#/record');
  assert.equal(app.screen.facts.gamesLacking, 5);
});

test('if one device resigns a game and another plays it on, each keeps both lines and one result', async () => {
  const resigned = await player().resume('f5d6', { id: 'a' });
  await resigned.send({ type: 'resign', loser: 'black' });
  const played = await player().resume('f5d6c3d3', { id: 'a' });
  const files = [await backUp(played, sent), await backUp(resigned, sent)];
  for (const [index, app] of [resigned, played].entries()) {
    await restore(app, files[index]);
    assert.deepEqual(
      [app.game.moves.length, app.game.forfeit, app.game.afterEnd, app.rows('results').map(({ forfeit }) => forfeit)],
      [4, undefined, true, ['resignation']],
    );
    await app.go('#/games');
    await app.send(rowsOf(app).find(({ label }) => label === 'Lost by resignation').intent);
    assert.equal(app.screen.result, 'Ben won by resignation.');
  }
});
