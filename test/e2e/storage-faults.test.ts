import { App, expect, stateRow, test } from '../support/app.ts';
import { WHOLE_GAME, WIPE_OUT } from '../support/games.ts';
import * as plain from '../support/plain.ts';

const storedCells = async (app) => plain.after((await app.game())?.moves ?? []).cells;

async function exchange(app) {
  await app.move();
  await app.turn();
}

const LOSSES = {
  deleted: (app) =>
    app.page.evaluate(
      (name) => new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = () => done())),
      app.databaseName,
    ),
  'cleared by the browser': async ({ page, site }) =>
    (await page.context().newCDPSession(page)).send('Storage.clearDataForOrigin', {
      origin: site.origin,
      storageTypes: 'indexeddb',
    }),
  'cut off without a word': ({ page }) =>
    page.evaluate(() => globalThis.connections.forEach((database) => database.close())),
};

for (const [how, lose] of Object.entries(LOSSES)) {
  test(`when the database is ${how} in mid-game, the game is saved again`, async ({ app, page }) => {
    await page.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      globalThis.connections = new Set();
      IDBDatabase.prototype.transaction = function (...args) {
        globalThis.connections.add(this);
        return transaction.apply(this, args);
      };
    });
    await app.open();
    await app.set('Dark');
    await exchange(app);
    await lose(app);
    await exchange(app);
    const cells = await app.cells();
    await expect.poll(() => storedCells(app)).toEqual(cells);
    await app.reload();
    await expect.poll(async () => [await app.cells(), await app.discs()]).toEqual([cells, 8]);
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  });
}

test('on a full disk play goes on with a notice, and the result is saved once there is room', async ({ app, page }) => {
  await app.resume(WIPE_OUT.slice(0, -2));
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.isFull = true;
    IDBObjectStore.prototype.put = function (...args) {
      if (globalThis.isFull) throw new DOMException('The disk is full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await app.tap('c5');
  await expect(app.banner).toHaveText('You win, 13–0!');
  await expect(app.button('Not being saved')).toBeVisible();
  expect(await app.database('results')).toEqual([]);
  await app.press('Play again');
  await expect.poll(app.discs).toBe(4);
  await page.evaluate(() => (globalThis.isFull = false));
  await exchange(app);
  await expect(app.button('Not being saved')).toHaveCount(0);
  await expect.poll(() => app.database('results')).toMatchObject([{ own: 13, other: 0 }]);
  await expect.poll(() => storedCells(app)).toEqual(await app.cells());
});

test('with no IndexedDB and no service worker, Ben replies and a whole game plays from memory', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'BroadcastChannel']) delete globalThis[name];
    for (const name of ['serviceWorker', 'storage']) delete Navigator.prototype[name];
  });
  await app.open();
  await exchange(app);
  await app.press('New game');
  await page.getByRole('radio', { name: 'Two players' }).click();
  await app.press('Start');
  for (const square of plain.squaresOf(WIPE_OUT)) await app.tap(plain.nameOf(square));
  await app.button('Play again').waitFor();
  await app.press('Not being saved');
  await expect(page.getByText('You can play on')).toBeVisible();
  await app.press('OK');
  await app.menu('Games');
  await expect(app.button(/^Delete: /)).toHaveCount(2);
});

test('with no service worker the player is told', async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await app.open();
  await expect(app.button('Not available offline')).toBeVisible();
});

test('an unreadable game is kept aside, and the rest opens', async ({ app, page }) => {
  const row = '\u0000 rubbish';
  await app.openWith({
    state: [
      [row, 'game'],
      [stateRow({ theme: 'dark' }), 'settings'],
    ],
  });
  await expect(app.button('Damaged data set aside')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await app.move();
  await expect.poll(() => app.database('aside')).toMatchObject([{ slot: 'game', reason: 'damaged', found: row }]);
});

test('a database that a newer version has upgraded still opens', async ({ app, page }) => {
  await app.resume('f5d6');
  await page.evaluate(
    (name) => new Promise((done) => (indexedDB.open(name, 50).onsuccess = () => done())),
    app.databaseName,
  );
  await app.reload();
  await exchange(app);
  await expect.poll(async () => (await app.game()).moves).toHaveLength(4);
});

for (const hears of [true, false]) {
  test(`two tabs that ${hears ? 'hear' : 'do not hear'} of each other end on one position, with one result`, async ({
    app,
    context,
    site,
  }) => {
    if (!hears) await context.addInitScript(() => delete globalThis.BroadcastChannel);
    await app.resume(WHOLE_GAME.slice(0, 88));
    const other = await App.openIn(context, site);
    const show = ({ page }) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    const grab = (tab, index) => tab.legal.evaluateAll((squares, index) => squares.at(index)?.click(), index);
    let saved = [];
    while (plain.after(saved).turn) {
      await Promise.all([app.turn(), other.turn()]);
      await Promise.all([grab(app, 0), grab(other, -1)]);
      const { moves } = await app.game();
      expect(moves.slice(0, saved.length)).toEqual(saved);
      saved = moves;
    }
    for (const tab of [app, other]) {
      await show(tab);
      await expect.poll(tab.cells).toEqual(plain.after(saved).cells);
    }
    expect(await app.database('results')).toMatchObject([{ own: plain.count(plain.after(saved).cells, 'black') }]);
    expect(other.trouble).toEqual([]);
  });
}
