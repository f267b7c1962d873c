import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseLinkCode } from '../../src/formats/link.ts';
import { makeRow, newRecord } from '../../src/game/kept-record.ts';
import { WIPE_OUT } from '../support/games.ts';
import { BROKEN, WORKING } from '../support/memory-database.ts';
import { Player } from '../support/player.ts';
import { storedGame } from '../support/stored.ts';

const imported = (at) => makeRow(newRecord({ ...parseLinkCode('f5d6'), black: `P${at}` }, at));
const played = (at) => storedGame(WIPE_OUT, { id: `own${at}`, at });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
const boxes = (app) => app.screen.groups.flatMap(({ rows }) => rows.filter((row) => 'isChecked' in row));
const ids = (app) => app.rows('games').map(({ id }) => id);

async function selecting(rows) {
  const app = await new Player().put('games', rows).open('#/games');
  await app.press('Select');
  return app;
}

test('Select all takes what the filter shows on every page, and Delete asks first', async () => {
  const app = await selecting([...times(120, imported), ...times(2, played)]);
  assert.equal(app.button('Delete').disabled, true);
  await app.send({ type: 'filter', change: { kind: 'imported' } });
  await app.press('Select all');
  await app.press('Last page');
  const spared = boxes(app)[0].intent;
  await app.send(spared);
  assert.deepEqual(
    boxes(app).map(({ isChecked }) => isChecked),
    [false, ...times(19, () => true)],
  );
  assert.equal(app.button('Delete 119').question.title, 'Delete 119 games?');
  await app.press('Delete 119');
  assert.deepEqual(ids(app), [spared.game.id, 'own1', 'own2']);
  assert.equal(app.screen.status.text, '119 games are deleted.');
  assert.deepEqual(boxes(app), []);
});

test('the question tells of the selected games that are unfinished or annotated', async () => {
  const noted = makeRow(newRecord({ ...parseLinkCode('f5f6'), note: 'Prepared for the final' }, 1));
  const app = await selecting([noted, storedGame('f5d6', { id: 'open', at: 1 }), ...times(60, played)]);
  await app.press('Select all');
  const asked = () => app.button(/^Delete \d/).question.text;
  assert.match(asked(), /as it is\. 1 game is still to finish\. 1 game has notes, comments or side lines\.$/);
  await app.send({ type: 'filter', change: { outcome: 'won' } });
  assert.match(asked(), /^This cannot .* as it is\.$/);
});

test('a game that the filter hides is no longer selected', async () => {
  const app = await selecting([imported(1), ...times(2, played)]);
  await app.press('Select all');
  await app.send({ type: 'filter', change: { kind: 'ben' } });
  await app.send({ type: 'filter', change: { kind: 'all' } });
  await app.press('Delete 2');
  assert.deepEqual(ids(app), [imported(1).id]);
});

test('Select none and Cancel delete nothing, and forget the selection', async () => {
  const app = await selecting(times(2, played));
  await app.press('Select all');
  await app.press('Select none');
  assert.equal(app.button('Delete').disabled, true);
  await app.press('Select all');
  await app.press('Cancel');
  await app.press('Select');
  assert.equal(app.button('Delete').disabled, true);
  assert.equal(ids(app).length, 2);
});

test('copies of one game go together, and a damaged row stays', async () => {
  const copies = [storedGame('f5d6', { id: 'g', at: 1 }), storedGame('f5f6', { id: 'g~1', at: 2 })];
  const app = await selecting([...copies, { ...played(3), moves: [0, 0] }]);
  await app.press('Select all');
  await app.press(/^Delete \d/);
  assert.deepEqual(ids(app), ['own3']);
  assert.equal(app.screen.announcement, '2 games are deleted.');
});

test('a deletion that fails says so, and keeps the selection for another try', async () => {
  const app = await selecting(times(3, played));
  await app.press('Select all');
  app.refuses = BROKEN;
  await app.press('Delete 3');
  assert.equal(app.screen.status.text, 'The games could not be deleted, because storage is not working.');
  assert.equal(ids(app).length, 3);
  app.refuses = WORKING;
  await app.press('Delete 3');
  assert.deepEqual(ids(app), []);
});
