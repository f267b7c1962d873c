import assert from 'node:assert/strict';
import { File } from 'node:buffer';
import { test } from 'node:test';
import { makeTranscript } from '../../src/formats/transcript.ts';
import { namesFileOf, randomLine, START_BOARD, wthorOf } from '../fixtures/records/games.ts';
import { settle } from '../support/fakes.ts';
import { WHOLE_GAME } from '../support/games.ts';
import { read } from '../support/importing.ts';
import { Player } from '../support/player.ts';
import { fakeTabStorage } from '../support/tab-storage.ts';

fakeTabStorage();
const SITE = 'https://reversi.test/app/';
globalThis.location = { href: SITE };

const file = (content, type = '') => new File([content], 'file', { type });
const pgn = (black) => file(`[Black "${black}"]\n\nf5 d6 *\n`);
const BACKUP = file('{"kind":"reversi-backup"}');
const playing = () => new Player().resume('f5d6');
const listed = (app) => app.screen.groups[1].rows.map(({ label }) => label);

async function arrive(app, arrival) {
  await app.controller.receive(arrival);
  await settle();
  return app.address.hash;
}

test('a record, a position or a link opens from the game, and Back returns to the game as it was', async () => {
  const app = await playing();
  for (const [arrival, address] of [
    [{ text: 'F5 F6 E6' }, /^#\/review\/f5f6e6$/],
    [{ text: `${START_BOARD} O` }, /^#\/analysis\//],
    [{ text: 'f5 d6 c3 d3 c9' }, /^#\/enter\//],
    [{ text: `a1${WHOLE_GAME.slice(2)}` }, /^#\/enter\//],
    [{ text: `Look: ${SITE}#/openings/f5f6.` }, /^#\/openings\/f5f6$/],
    [{ text: `${SITE}#/review/f5f6?you=black` }, /^#\/review\/f5f6$/],
    [{ text: 'game.pgn', files: [pgn('Ann')] }, /^#\/review\/f5d6\?black=Ann/],
    [{ text: 'f5f4', files: [file('\0', 'image/png')] }, /^#\/review\/f5f4$/],
    [{ link: SITE, files: [{ getFile: async () => pgn('Bo') }] }, /^#\/review\/f5d6\?black=Bo/],
    [{ link: `${SITE}#/games`, files: [] }, /^#\/games$/],
    [{ link: `${SITE}?text=f5f6`, files: [] }, /^#\/review\/f5f6$/],
    [{ files: [BACKUP] }, /^#\/backup$/],
  ]) {
    assert.match(await arrive(app, arrival), address);
    await app.back();
    assert.deepEqual([app.address.hash, makeTranscript(app.game)], ['#/', 'f5d6']);
  }
});

test('what is no game leaves the screen alone, with a notice that the next move clears', async () => {
  const app = await playing();
  const { visit } = app.root.view;
  for (const arrival of [
    { text: '' },
    { text: 'Meet me at gate B2' },
    { text: '=SUM(A1:B2)+C4' },
    { text: '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. d4 d5 5. c3 c6' },
    { text: 'https://example.test/#/games' },
    { text: `${SITE}#/review/zzzz` },
    { files: [file('\0a\0b\0c\0', 'image/png')] },
    { files: [file('Hello'), file('Goodbye')] },
    { files: [{ getFile: () => Promise.reject(new Error('Moved')) }] },
  ]) {
    await arrive(app, arrival);
    assert.deepEqual([app.root.view.visit, app.root.view.notice], [visit, 'no-game'], JSON.stringify(arrival));
  }
  await app.move();
  assert.equal(app.root.view.notice, undefined);
});

test('what is too large or cannot be read is not said to hold no game', async () => {
  const app = await playing();
  const large = 'f5d6 '.repeat(2_200_000);
  const folder = Object.assign(file(''), { arrayBuffer: () => Promise.reject(new Error('A folder')) });
  for (const [arrival, said] of [
    [{ text: large }, /The limit is 10 MB/],
    [{ files: [file(large)] }, /The limit is 10 MB/],
    [{ files: [pgn('Ann'), folder] }, /could not be read/],
  ]) {
    assert.equal(await arrive(app, arrival), '#/import');
    assert.match(app.screen.status.text, said);
    await app.back();
    assert.deepEqual([app.address.hash, makeTranscript(app.game)], ['#/', 'f5d6']);
  }
});

test('a paste that is slow to read is read under Open a game, and not in silence', async () => {
  const app = await playing();
  let now = app.timer.now().getTime();
  app.timer.now = () => new Date((now += 2000));
  app.timer.pause = () => Promise.resolve();
  assert.equal(await arrive(app, { text: 'Milk and eggs' }), '#/import');
  assert.equal(app.screen.status.isProblem, true);
});

test('several files make one list, with the names that come with them, but a backup must come alone', async () => {
  const app = await playing();
  const games = file(wthorOf([randomLine(1)]).with(18, 1));
  await arrive(app, { files: [pgn('Cy'), games, file(namesFileOf(['Ann', 'Bo'], 20))] });
  const found = listed(app);
  assert.match(found.join('|'), /^1\. Cy – \?\|2\. (Ann|Bo) – (Ann|Bo)$/);
  await arrive(app, { files: [pgn('Di'), BACKUP] });
  assert.equal(app.screen.status.text, 'One of the files is a backup. Open it by itself.');
  await app.reload();
  assert.deepEqual(listed(app), found);
});

test('a launch by the icon changes nothing, and no link pushes a game under way aside', async () => {
  const app = await playing();
  await app.go('#/practice/f5f6?side=black');
  await app.move();
  const before = [app.game, app.disk.slot('practice')];
  const { visit } = app.root.view;
  for (const link of [SITE, `${SITE}#/practice`]) await arrive(app, { link, files: [] });
  assert.equal(app.root.view.visit, visit);
  assert.equal(await arrive(app, { link: `${SITE}#/versus/50` }), '#/');
  assert.match(await arrive(app, { link: `${SITE}#/practice/f5f4` }), /^#\/analysis\/f5f4/);
  assert.deepEqual([app.game, app.disk.slot('practice')], before);
});

test('what was typed under Open a game is still there after a link or a file has opened', async () => {
  const app = await read('');
  await app.send({ type: 'type', text: 'f5 d6 c' });
  for (const arrival of [{ link: `${SITE}#/games` }, { files: [pgn('Ann')] }, { text: 'f5f6' }]) {
    assert.notEqual(await arrive(app, arrival), '#/import');
    await app.back();
    assert.equal(app.address.hash, '#/import');
    assert.ok(app.screen.draw().values.includes('f5 d6 c'));
  }
});
