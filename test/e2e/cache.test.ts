// When the page has the cache checked, and what it says about that, is tested in test/unit/updates.test.ts.
import { expect, test } from '../support/app.ts';
import {
  cacheChecked,
  comeToFront,
  deleteCaches,
  expectPlayOffline,
  listen,
  loseFiles,
  neededFiles,
  releaseOf,
  startGame,
  storedFiles,
} from '../support/updates.ts';

test.use({ installs: true });

const offlineClaim = (app) => app.sheet.getByText('works with no network');
const expectOnlyHostsVersion = (app) => expect.poll(() => storedFiles(app)).toEqual(neededFiles(app.site));

test('one visit mends a cache that is deleted or holds the wrong content', async ({ app, site }) => {
  const cells = await startGame(app);
  expect([...site.files.keys()]).toContain('screenshots/phone.png');
  expect(await storedFiles(app)).toEqual(neededFiles(site));
  for (const damage of [deleteCaches, () => loseFiles(app, /\.(js|bin|png)/, 'Sign in to this network')]) {
    await damage(app);
    await app.reload();
    await cacheChecked(app);
    expect(await storedFiles(app)).toEqual(neededFiles(site));
  }
  await expectPlayOffline(app, cells);
});

test('with no network, the menu withdraws its promise when a file is lost, and the page still starts', async ({
  app,
  site,
}) => {
  const cells = await startGame(app);
  await app.press('Menu');
  await expect(offlineClaim(app)).toBeVisible();
  await app.page.keyboard.press('Escape');
  await site.stop();
  await loseFiles(app, /worker-/);
  await app.press('Menu');
  await app.button('Learn').waitFor();
  await expect(offlineClaim(app)).toBeHidden();

  await app.reload();
  await expect.poll(app.cells).toEqual(cells);
  await expect(app.page.locator('reversi-header')).toContainText(/could not be loaded|download/i);
});

test('a cache that lost its scripts after the host moved on is whole after one visit', async ({ app, site }) => {
  const spoken = await listen(app);
  const cells = await startGame(app);
  await loseFiles(app, /\.js$/);
  site.publish(1);
  await app.reload();
  await expect.poll(spoken).toContain('Ready to play offline');
  await expectOnlyHostsVersion(app);
  expect(await releaseOf(app)).toBe('1');
  expect(await spoken()).not.toContain('An update is ready');
  await expectPlayOffline(app, cells);
});

test('a cache that is deleted while an update waits is made whole under the game', async ({ app, site }) => {
  const cells = await startGame(app);
  site.publish(1);
  await comeToFront(app);
  await app.press('An update is ready');
  await app.press('Later');
  await deleteCaches(app);
  await comeToFront(app);
  await expect(app.button('An update is ready')).toBeVisible();
  await expectOnlyHostsVersion(app);
  expect(await releaseOf(app)).toBeNull();
  await expectPlayOffline(app, cells);
});

test('a first visit that fails names the download or the browser, and tries again', async ({ app, page, site }) => {
  const session = await page.context().newCDPSession(page);
  const setQuota = (quotaSize) => session.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize });
  site.meddle = (name, response) => name.startsWith('icons/maskable') && response.writeHead(503).end();
  await app.open();
  await app.press(/could not be loaded|download/i);
  await expect(app.sheet).toContainText('has not been downloaded');
  await app.press('Later');

  site.meddle = () => false;
  await deleteCaches(app);
  await setQuota(200_000);
  await comeToFront(app);
  await app.press('Not available offline');
  await expect(app.sheet).toContainText('browser is not letting');

  await setQuota(undefined);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await cacheChecked(app);
});

test('a link opens although the cache lost its screen and the host has moved on', async ({ app, page, site }) => {
  await startGame(app);
  await loseFiles(app, /other-features-/);
  site.publish(1);
  await page.goto(`${site.origin}/blank.html`);
  await app.open('#/help');
  await expect(app.heading).toHaveText('How to play');
});

test('the cache is mended while a look for an update hangs on a weak network', async ({ app, site }) => {
  await startGame(app);
  site.held = [];
  await comeToFront(app);
  await expect.poll(() => site.held.length).toBeGreaterThan(0);
  await loseFiles(app, /\.png/);
  await app.reload();
  await expectOnlyHostsVersion(app);
});
