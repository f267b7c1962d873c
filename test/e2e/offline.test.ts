import { expect } from '../support/app.ts';
import { findChromium } from '../support/chromium.mjs';
import { test } from '../support/profile.ts';
import { cacheChecked, listen } from '../support/updates.ts';

test.use({ installs: true });

test('with the server stopped and the browser restarted, the game resumes and Ben replies', async ({
  launch,
  site,
}) => {
  // Only the full browser can say whether an app is installable.
  let app = await launch(findChromium());
  await app.open();
  await cacheChecked(app);
  const session = await app.page.context().newCDPSession(app.page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  await expect(app.page.locator('reversi-board .dot')).toHaveCount(4);
  await app.set('Show legal moves', 'switch');
  await app.press('New game');
  await app.page.getByRole('radio', { name: 'Expert' }).click();
  const { id } = await app.game();
  await app.press('Start');
  await expect.poll(async () => (await app.game()).id).not.toBe(id);
  await app.move();
  await app.turn();
  const cells = await app.cells();
  await expect.poll(async () => (await app.game()).moves).toHaveLength(2);
  await app.page.context().close();
  await site.stop();

  app = await (await launch()).open('?source=home-screen');
  await expect.poll(app.cells).toEqual(cells);
  await expect(app.page.locator('reversi-board .dot')).toHaveCount(0);
  await app.move();
  await expect.poll(app.discs).toBe(8);
  await app.menu('How to play');
  await app.page.getByText('Making a move').click();
  await expect(app.page.getByRole('img').first()).toBeVisible();
});

test('every picture of the manifest is there, at its stated size', async ({ site }) => {
  const { icons, screenshots } = JSON.parse(site.files.get('manifest.webmanifest'));
  for (const { src, sizes } of [...icons, ...screenshots, { src: 'icons/apple-180.png', sizes: '180x180' }]) {
    const png = site.files.get(src);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test.describe(() => {
  // The host holds the service worker back until the test lets it install.
  test.use({ installs: false });

  test('Install shows where the browser offers it, and an open menu stays still for news', async ({ app, page }) => {
    await app.open();
    await page.evaluate(() => {
      dispatchEvent(
        Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (globalThis.wasPrompted = true) }),
      );
    });
    await app.menu('Install');
    expect(await page.evaluate(() => globalThis.wasPrompted)).toBe(true);
    await app.press('Menu');
    await app.button('How to play').hover();
    await expect(app.button('Install')).toHaveCount(0);

    const before = await app.button('How to play').boundingBox();
    app.site.letInstall();
    await cacheChecked(app);
    expect(await app.button('How to play').boundingBox()).toEqual(before);
  });

  test('a notice that comes after a move is spoken beside it, and not in its place', async ({ app, site }) => {
    const spoken = await listen(app);
    await app.open();
    await app.move();
    await expect(app.live).toContainText('Ben played');
    site.letInstall();
    await expect.poll(spoken).toMatch(/Ben played [^|]* Your move\.\s+Ready to play offline/);
  });
});
