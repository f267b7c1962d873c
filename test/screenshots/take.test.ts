// Takes the pictures for the manifest and the README: npm run screenshots
import { expect, test } from '../support/app.ts';
import { WHOLE_GAME } from '../support/games.ts';

test.use({ reducedMotion: 'reduce' });

test.describe(() => {
  test.use({ deviceScaleFactor: 2 });

  test('phone', async ({ app, page }) => {
    await app.resume(WHOLE_GAME.slice(0, 50), { player: 'white', level: 'medium' });
    await app.press('Hint');
    await expect(app.banner).toContainText('Try ');
    await expect(app.button('Ready to play offline')).toHaveCount(0);
    await page.mouse.move(0, 0);
    await page.screenshot({ path: 'assets/screenshots/phone.png' });
  });
});

test.describe(() => {
  test.use({ viewport: { width: 1280, height: 800 }, colorScheme: 'dark' });

  test('desktop', async ({ app, page }) => {
    await app.open(`#/review/${WHOLE_GAME}?you=black`);
    await app.reviewed();
    await app
      .button(/ · move \d+/)
      .last()
      .click();
    await expect(app.button('Ready to play offline')).toHaveCount(0, { timeout: 20_000 });
    await page.mouse.move(0, 0);
    await page.screenshot({ path: 'assets/screenshots/desktop.png' });
  });
});
