// What phones do differently, as their makers document it, played by Chromium.
import { expect, test } from '../support/app.ts';

test('Back closes a sheet, and leaves the screen only after that', async ({ app, page }) => {
  await app.open();
  await app.menu('Games', 'Analysis board');
  await app.press('Moves');
  await app.sheet.waitFor();
  await page.goBack();
  await expect(app.sheet).toHaveCount(0);
  await expect(app.heading).toHaveText('Analysis');
  await app.press('Settings');
  await app.press('Close');
  await app.sheetClosed();
  await page.goBack();
  await expect(app.heading).toHaveText('My games');
});

test('on a busy phone, the late step back for a closed sheet does not close the next one', async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  await page.evaluate(() => (history.back = () => (globalThis.stepsBack = (globalThis.stepsBack ?? 0) + 1)));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await app.press('Settings');
  await app.press('Close');
  await page.waitForFunction(() => globalThis.stepsBack === 1);
  await page.clock.fastForward(2000);
  await app.press('Menu');
  await app.sheet.waitFor();
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('popstate', () => resolve());
        history.go(-1);
      }),
  );
  expect(await page.evaluate(() => [globalThis.stepsBack, history.state?.sheet])).toEqual([1, true]);
  await expect(app.button('Learn')).toBeVisible();
});

test('long stepping stays under Safari’s limit on history, and a refusal does not break Back', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    globalThis.changes = 0;
    for (const name of ['pushState', 'replaceState']) {
      const change = history[name].bind(history);
      history[name] = (...args) => {
        if (++globalThis.changes > 100) throw new DOMException('Too many', 'SecurityError');
        change(...args);
      };
    }
  });
  await app.open();
  await app.open('#/review/f5d6c3d3c4?at=0');
  await page.getByRole('slider').waitFor();
  await page.evaluate(() => {
    for (let step = 0; step < 301; step++)
      dispatchEvent(new KeyboardEvent('keydown', { key: step % 2 ? 'ArrowLeft' : 'ArrowRight' }));
  });
  await expect(page).toHaveURL(/at=1$/);
  expect(await page.evaluate(() => globalThis.changes)).toBeLessThan(100);
  await page.evaluate(() => (globalThis.changes = 100));
  await app.press('Analyse');
  await expect(app.heading).toHaveText('Analysis');
  await app.press('Back');
  await expect(app.heading).toHaveText('Review');
});

test('a step that has yet to reach the address does not undo a navigation', async ({ app, page }) => {
  await app.open('#/review/f5d6c3d3c4?at=5');
  await page.locator('reversi-graph').waitFor();
  await page.evaluate(() => {
    location.hash = '#/help';
    dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft' }));
  });
  await expect(app.heading).toHaveText('How to play');
});

test('on the smallest phone, a best line leaves the analysis board’s graph in sight', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open('#/analysis/f5d6c3d3c4?at=4');
  await expect(app.banner).toContainText('Best line');
  await expect(page.locator('reversi-board-screen slot[name=top]').last()).toHaveCSS('opacity', '1');
});
