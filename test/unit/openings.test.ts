import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makeLinkCode } from '../../src/formats/link.ts';
import { readHistory } from '../../src/features/explorer/read-history.ts';
import { endPosition } from '../../src/game/line.ts';
import { finalMargin, isOver, legalMoves, play, START } from '../../src/rules/position.ts';
import { pick, seededRandom } from '../../src/rules/random.ts';
import { mapSquare, symmetricKey } from '../../src/rules/symmetry.ts';
import { ControlledSearcher, FakeTimer } from '../support/fakes.ts';
import { WHOLE_GAME, WIPE_OUT } from '../support/games.ts';
import { Tab } from '../support/memory-database.ts';
import { nameOf, squaresOf } from '../support/plain.ts';
import { posedDrill } from '../support/drills.ts';
import { Player } from '../support/player.ts';
import { storedGame } from '../support/stored.ts';
import { SearchError } from '../../src/worker/protocol.ts';

const TIGER = 'f5d6c3d3c4';
/** A half turn. */
const turned = (transcript) =>
  squaresOf(transcript)
    .map((square) => nameOf(mapSquare(square, 3)).toLowerCase())
    .join('');
const explore = (transcript, app = new Player()) => app.open(`#/openings/${transcript}`);
const drill = (transcript, side, app = new Player()) => app.open(`#/openings-drill/${transcript}?side=${side}`);
const row = (app, square) => app.screen.rows.find((row) => row.square === square);
const found = (app) => app.screen.groups[0].rows.map(({ label }) => label);
const wait = (app, days) => app.timer.date.setDate(app.timer.date.getDate() + days);
const choose = (app, name) => app.send(app.screen.question.actions.find(({ label }) => label === name).intent);

test('the explorer names the position, and gives every move its value and the name that it leads to', async () => {
  const app = await explore(TIGER);
  const { heading, moves, turn, rows, board, notes } = app.screen;
  assert.deepEqual([heading, moves, turn, notes], ['Tiger', 'F5 D6 C3 D3 C4', 'White to move.', []]);
  assert.deepEqual(rows.map(({ square }) => square).sort(), board.legal.map(nameOf).sort());
  const values = rows.map(({ value }) => Number(value.replace('−', '-')));
  assert.deepEqual(
    values,
    [...values].sort((a, b) => b - a),
  );
  assert.deepEqual([rows[0].square, app.marked(/best/), row(app, 'B3').name], ['F4', ['F4'], 'Aubrey']);
  assert.match(rows[0].name, /^Towards .* more$/);
  await app.tap('b3');
  assert.deepEqual([app.screen.heading, app.screen.lastMoves], ['Aubrey', '… C3 D3 C4 B3']);
});

test('a turned or transposed opening has the same name, values and names ahead', async () => {
  const look = async (transcript) => {
    const { heading, rows } = (await explore(transcript)).screen;
    return [heading, rows.map(({ name, value }) => `${name} ${value}`).sort()];
  };
  assert.deepEqual(await look(turned(TIGER)), await look(TIGER));
  assert.deepEqual(await look('f5d6c4d3c3'), await look(TIGER));
  const later = makeLinkCode({ start: endPosition(storedGame('f5d6c3')), moves: squaresOf('d3c4') });
  assert.deepEqual(await look(later), await look(TIGER));
});

test('moves rewrite the address: a reload keeps the place, and Back leaves', async () => {
  const app = await new Player().open();
  await app.go('#/openings');
  assert.equal(app.button('Previous move').disabled, true);
  await app.tap('f5');
  await app.send(row(app, 'F6').intent);
  assert.equal(app.screen.announcement, 'After F6: Diagonal Opening. Black to move.');
  await app.tap('a1');
  assert.match(app.screen.announcement, /A1/);
  await app.press('Previous move');
  assert.deepEqual(app.address.entries, ['#/', '#/openings/f5']);
  assert.equal((await app.open(app.address.hash)).screen.heading, 'The first move');
});

test('beyond the book every move still has a value, up to the end of the game', async () => {
  for (const moves of [24, 50, 59]) {
    const app = await explore(WHOLE_GAME.slice(0, 2 * moves));
    assert.match(app.screen.notes[0], /Out of the book/);
    assert.equal(app.screen.rows.filter(({ value }) => value).length, app.screen.board.legal.length);
    assert.ok(app.button('Analyse'));
  }
  const over = await drill(WIPE_OUT, 'black');
  assert.deepEqual([over.screen.turn, over.button('Play Ben').disabled], ['The game is over.', true]);
});

test('without the engine the names are there, and it can be asked again', async () => {
  const app = await explore(TIGER, new Player({ searcher: new ControlledSearcher() }));
  await app.searcher.asked[0].fail(new SearchError('worker'));
  assert.deepEqual([row(app, 'B3').name, row(app, 'B3').value], ['Aubrey', undefined]);
  await app.send(app.screen.offers[0].intent);
  assert.equal(app.searcher.asked.length, 2);
});

test('the results are of the player’s own finished games, in any orientation', async () => {
  const kept = (id, transcript, more = {}) => storedGame(transcript, { id, at: 1, ...more });
  const app = new Player().put('games', [
    kept('won', WIPE_OUT),
    kept('turned', turned(WIPE_OUT)),
    kept('lost', WIPE_OUT, { player: 'white' }),
    kept('unfinished', WIPE_OUT.slice(0, -2)),
    kept('practice', WIPE_OUT, { practice: true }),
    kept('two players', WIPE_OUT, { player: 'both' }),
    kept('replayed', WIPE_OUT, { afterEnd: true }),
    kept('damaged', `${WIPE_OUT}a1`),
  ]);
  await explore('f5', app);
  assert.deepEqual(app.screen.notes, ['You as Black: 2 won, 0 lost.', 'You as White: 0 won, 1 lost.']);
  assert.deepEqual([row(app, 'D6').tally, row(app, 'F6').tally], ['You: 3 games, 2 won', undefined]);
  await app.go('#/openings-list?name=perp');
  assert.equal(app.button('Perpendicular Opening').aside, 'You: 3 games, 2 won');
});

test('the results agree with comparing every position of every game', async () => {
  const random = seededRandom(1);
  const games = Array.from({ length: 400 }, (_, index) => {
    const [moves, positions] = [[], [START]];
    while (!isOver(positions.at(-1))) {
      moves.push(pick(legalMoves(positions.at(-1)), random));
      positions.push(play(positions.at(-1), moves.at(-1)));
    }
    // Some begin from a position that was set up.
    const from = index % 10 === 0 ? 3 : 0;
    const line = { start: positions[from], moves: moves.slice(from) };
    const row = storedGame('', { ...line, id: `${index}`, at: 1, player: index % 3 ? 'black' : 'white' });
    return { row, positions, keys: positions.slice(from, 9).map(symmetricKey) };
  });
  const store = { games: async () => ({ rows: games.map(({ row }) => row) }) };
  const history = await readHistory({ store, timer: new FakeTimer() }, new AbortController().signal);
  for (const position of games.slice(0, 40).flatMap(({ positions }) => positions.slice(0, 9))) {
    const key = symmetricKey(position);
    for (const side of ['black', 'white']) {
      const margins = games
        .filter(({ row, keys }) => row.player === side && keys.includes(key))
        .map(({ positions }) => finalMargin(positions.at(-1), side));
      const [won, drawn] = [1, 0].map((sign) => margins.filter((margin) => Math.sign(margin) === sign).length);
      assert.deepEqual(history.at(position)[side], { games: margins.length, won, drawn });
    }
  }
});

test('an opening is found by any part of its name, and Back returns to the search', async () => {
  const app = await new Player().open('#/openings-list');
  const search = (text) => app.send({ type: 'search', text }).then(() => found(app));
  assert.deepEqual(await search('zebra'), []);
  assert.match(app.screen.announcement, /No opening/);
  assert.deepEqual(await search('TIGER leaders'), ['Leader’s Tiger']);
  assert.deepEqual(await search('rosebill'), ['Rose-Bill']);
  const tigers = await search('tiger');
  assert.deepEqual([tigers[0], tigers.length], ['Tiger', 3]);
  await app.press('Tiger');
  assert.equal(app.address.hash, `#/openings/${TIGER}`);
  await app.back();
  assert.deepEqual(found(app), tigers);
});

test('playing Ben from an opening leaves the game on the board as it is', async () => {
  const app = await new Player().resume('d3c3', {}, `#/openings/${TIGER}`);
  const [{ game }, { cells }] = [app, app.screen.board];
  await app.press('Play Ben');
  await choose(app, 'Play as White');
  assert.deepEqual(app.cells, cells);
  await app.tap('f4');
  assert.deepEqual([app.disk.slot('practice').moves.length, app.game], [2, game]);
  await app.back();
  assert.equal(app.screen.heading, 'Tiger');
});

/** The values of the moves that the player now has, best first. */
const valuesIn = async (app) =>
  (await app.searcher.study(app.searcher.asked.at(-1), new AbortController().signal)).moves;
const playBest = async (app) => app.tap(nameOf((await valuesIn(app))[0].square));
const lineOf = (app) => /drill\/(\w+)/.exec(app.address.hash)[1];

test('a round is five moves with either colour, and a reload keeps its place and its slips', async () => {
  for (const side of ['Black', 'White']) {
    const app = await explore(TIGER);
    await app.press('Drill');
    await choose(app, `Play as ${side}`);
    assert.match(app.banner, new RegExp(`Find a sound move for ${side}`));
    await app.tap(nameOf((await valuesIn(app)).at(-1).square));
    await app.press('Try again');
    await playBest(app);
    const { cells } = app;
    await app.open(app.address.hash);
    assert.deepEqual([app.cells, app.screen.title], [cells, '2/5 · Tiger']);
    for (let moves = 0; moves < 4; moves++) await playBest(app);
    assert.equal(app.banner, '4 of 5 at the first try. Your slip comes back tomorrow.');
  }
});

test('a drill accepts every move within two discs of the best, and no other', async () => {
  const values = await valuesIn(await drill('f5d6', 'black'));
  const verdicts = [];
  for (const { square, score } of values) {
    const app = await drill('f5d6', 'black');
    await app.tap(nameOf(square));
    const isSound = values[0].score - score <= 2;
    assert.deepEqual([lineOf(app).length, app.rows('drills').length], isSound ? [8, 0] : [4, 1]);
    verdicts.push(/is (best|sound)/.exec(app.banner)?.[0] ?? app.screen.message.tone);
  }
  assert.deepEqual([...new Set(verdicts)], ['is best', 'is sound', 'wrong']);
});

test('Ben goes through all his sound replies before he repeats one', async () => {
  const values = await valuesIn(await drill('f5d6', 'black'));
  const sound = values.filter(({ score }) => values[0].score - score <= 2).map(({ square }) => square);
  const app = await drill('f5d6', 'white');
  const replies = [];
  while (replies.length < sound.length) {
    replies.push(squaresOf(lineOf(app))[2]);
    await app.press('Start again');
  }
  assert.ok(sound.length > 1);
  assert.deepEqual(replies.sort(), sound.sort());
  await app.press('Swap sides');
  assert.deepEqual([lineOf(app), app.screen.message.lead], ['f5d6', 'Find a sound move for Black.']);
});

test('a slip comes back as one drill the next day, however the board was turned, and any sound move settles it', async () => {
  const app = await drill(turned('f5d6'), 'black');
  await app.tap(turned('c7'));
  await drill('f5d6', 'black', app);
  await app.tap('c7');
  await app.press('Answer');
  const sound = app.banner.split('.')[0].match(/[A-H][1-8]/g);
  assert.doesNotMatch((await app.open('#/drills')).address.hash, /set=/);
  wait(app, 1);
  await app.open('#/drills');
  assert.equal(app.screen.title, 'Openings');
  const { played, name } = posedDrill(app);
  assert.match(app.banner, new RegExp(`You played ${played} for Black`));
  await app.tap(name(squaresOf(sound.at(-1).toLowerCase())[0]));
  assert.match(app.banner, /works/);
  assert.deepEqual(
    app.rows('drills')[0].tries.map(({ solved }) => solved),
    [false, false, true],
  );
});

test('a slip is in the backup, and the later of a slip and its solution stands', async () => {
  const app = await drill('f5d6', 'black');
  const backUp = async () => (await new Tab(app.disk).backUp()).file;
  const restored = async (...files) => {
    const tab = new Tab();
    for (const file of files) await tab.restore(file);
    return tab.disk.rows('drills');
  };
  await app.tap('c7');
  const slipped = await backUp();
  assert.deepEqual(await restored(slipped), app.rows('drills'));
  wait(app, 3);
  await app.open('#/drills');
  await app.tap(posedDrill(app).answer);
  const solved = await backUp();
  await drill('f5d6', 'black', app);
  await app.tap('c7');
  const again = await backUp();
  const isSolved = async (...files) => (await restored(...files))[0].due > app.rows('drills')[0].due;
  assert.deepEqual([await isSolved(slipped, solved), await isSolved(solved, slipped)], [true, true]);
  assert.deepEqual([await isSolved(solved, again), await isSolved(again, solved)], [false, false]);
});

test('an address that makes no sense leads to the game', async () => {
  for (const hash of ['#/openings/f5f5', `#/openings-drill/${TIGER}`, '#/openings-drill/a1?side=black'])
    assert.equal((await new Player().open(hash)).address.hash, '#/');
});

test('a drill leaves a long name out of its title', async () => {
  const app = await new Player().open('#/openings-drill/f5d6c3?side=white');
  assert.equal(app.screen.title, '1/5 · Drill');
});
