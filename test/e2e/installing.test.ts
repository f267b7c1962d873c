import { App, expect, test } from '../support/app.ts';

const IPHONE = {
  userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Safari/604.1',
  permissions: ['clipboard-read', 'clipboard-write'],
};
test.use(IPHONE);

test('an iPhone is offered Install only in the browser, and no vibration, and installing brings the game along', async ({
  app,
  page,
  browser,
  site,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  await app.resume('f5d6c3d3');
  await expect.poll(app.discs).toBe(8);
  const cells = await app.cells();
  await app.press('Install Reversi?');
  await app.press('Install');
  await expect(app.heading).toHaveText('Add to Home Screen');
  await app.press(/Copy my games/);
  await expect(app.live).toHaveText('Your games are copied.');
  await app.expectAccessible();
  await app.press('Settings');
  await expect(page.getByRole('switch')).toHaveCount(5);
  await expect(app.sheet).not.toContainText('Vibration');
  await app.press('Close');
  await app.press('Back');
  await app.press('Menu');
  await expect(app.button('Install')).toBeVisible();

  // Another context stands in for the installed app: it has storage of its own, and the same clipboard.
  const context = await browser.newContext(IPHONE);
  await context.addInitScript(() => (navigator.standalone = true));
  const installed = await App.openIn(context, site);
  await installed.press('Bring your games?');
  await installed.press('Bring them in');
  await installed.press(/Paste my games/);
  await expect(installed.live).toContainText('Its game in progress is on the board.');
  await installed.press('Back');
  await expect.poll(installed.cells).toEqual(cells);
  await installed.press('Menu');
  await installed.button('Learn').waitFor();
  await expect(installed.button('Install')).toHaveCount(0);
  expect(installed.trouble).toEqual([]);
  await context.close();
});
