// What the page decides about an update, such as one that never takes over, is tested in test/unit/updates.test.ts.
import { App, expect, test } from '../support/app.ts';
import {
  acceptUpdate,
  cacheChecked,
  comeToFront,
  loseFiles,
  releaseOf,
  startGame,
  tryUpdate,
  workerStates,
} from '../support/updates.ts';

test.use({ installs: true });

const shownBy = async (app) => [await releaseOf(app), await app.cells()];

test('two updates in a row wait for consent, and an old tab plays on until it needs a file', async ({
  app,
  context,
  site,
}) => {
  const cells = await startGame(app);
  const old = await App.openIn(context, site);
  await cacheChecked(old);
  await app.page.bringToFront();
  for (const release of [1, 2]) {
    site.publish(release);
    await comeToFront(app);
    await app.press('An update is ready');
    await app.press('Later');
    expect(await workerStates(app)).toEqual({ active: 'activated', waiting: 'installed' });
    expect(await releaseOf(app)).toBeNull();
  }
  await Promise.all([app.page.waitForEvent('load'), app.menu('Update Reversi')]);
  await expect.poll(() => shownBy(app)).toEqual(['2', cells]);
  await app.page.close();

  await old.move();
  await old.turn();
  expect([await releaseOf(old), await old.discs()]).toEqual([null, 8]);
  const played = await old.cells();
  await old.menu('How to play');
  await expect(old.heading).toHaveText('How to play');
  await old.press('Back');
  await expect.poll(() => shownBy(old)).toEqual(['2', played]);
  expect(old.trouble).toEqual([]);
});

test('an update that arrives spoiled leaves the old version whole, and is tried again', async ({ app, site }) => {
  const oldPage = site.files.get('index.html');
  const oldManifest = String(site.files.get('manifest.webmanifest')).replace('Reversi', 'Old Reversi');
  const cells = await startGame(app);
  site.publish(1);
  const expectRefusal = async (file, spoil) => {
    site.meddle = (name, response) => name.startsWith(file) && (spoil(response), true);
    expect(await tryUpdate(app), String(spoil)).toBe('redundant');
  };
  await expectRefusal('worker-', (response) =>
    response.writeHead(200, { 'content-length': 9999 }).write('const half', () => response.destroy()),
  );
  await expectRefusal('worker-', (response) => response.end('<h1>Sign in to this network</h1>'));
  await expectRefusal('index.html', (response) => response.end(oldPage));
  // The manifest is the same in both releases, and is downloaded again only if it is not stored.
  await loseFiles(app, /manifest\.webmanifest/);
  await expectRefusal('manifest.webmanifest', (response) => response.end(oldManifest));

  await site.stop();
  await app.reload();
  await expect.poll(() => shownBy(app)).toEqual([null, cells]);
  await app.move();
  await app.turn();
  expect(await app.discs()).toBe(8);
  const played = await app.cells();
  // The lost manifest cannot be fetched, and that notice would hide the next.
  await app.press(/could not be loaded|download/i);
  await app.press('Later');

  site.meddle = () => false;
  await site.start();
  await comeToFront(app);
  await acceptUpdate(app);
  await expect.poll(() => shownBy(app)).toEqual(['1', played]);
});

test('it updates on a host that rewrites the page, and leaves another app there alone', async ({ app, page, site }) => {
  let visits = 0;
  site.folder = '/';
  site.meddle = (name, response) => {
    if (name !== 'index.html') return false;
    if (response.req.url.endsWith(name)) return response.writeHead(308, { location: site.folder }).end();
    const minified = String(site.files.get(name))
      .replace(/="([\w.-]+)"/g, '=$1')
      .replace(/\n */g, '');
    return response.writeHead(200, { 'content-type': 'text/html' }).end(`${minified}<!-- visit ${++visits} -->`);
  };
  site.neighbours.set('/other/', '<!doctype html><title>Other</title><h1>Another app</h1>');
  const names = ['other-images', `workbox-precache-v2-${site.origin}/other/`, `reversi-files-${site.origin}/other/`];
  await page.goto(`${site.origin}/other/`);
  await page.evaluate(async (names) => {
    for (const name of names) await (await caches.open(name)).put('kept', new Response(name));
    localStorage.setItem('theirs', 'kept');
    await new Promise((resolve) => (indexedDB.open('theirs', 7).onsuccess = resolve));
  }, names);
  const cells = await startGame(app);
  site.publish(1);
  await comeToFront(app);
  await acceptUpdate(app);

  await page.goto(`${site.origin}/other/`);
  await expect(app.heading).toHaveText('Another app');
  const found = await page.evaluate(
    async (names) => ({
      caches: await Promise.all(names.map(async (cacheName) => (await caches.match('kept', { cacheName })).text())),
      local: { ...localStorage },
      databases: await indexedDB.databases(),
    }),
    names,
  );
  expect(found).toEqual({
    caches: names,
    local: { theirs: 'kept' },
    databases: expect.arrayContaining([{ name: 'theirs', version: 7 }]),
  });

  await site.stop();
  await app.open();
  await expect.poll(() => shownBy(app)).toEqual(['1', cells]);
});
