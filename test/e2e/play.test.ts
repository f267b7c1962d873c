import { expect, test } from '../support/app.ts';
import { WIPE_OUT } from '../support/games.ts';
import * as plain from '../support/plain.ts';

test('New game sends its choices, a tap on Ben opens it, and the seats say who plays', async ({ app, page }) => {
  await app.open();
  await expect(page.locator('reversi-seats')).toContainText(/You\s+Black[^]*Ben\s+Easy/);
  await app.press(/^Ben Easy/);
  await page.getByRole('radio', { name: 'Expert' }).click();
  await app.press('Start');
  await expect(app.button(/^Ben Expert/)).toBeVisible();
  await app.press('New game');
  await page.getByRole('slider').fill('38');
  await app.press('Start');
  await expect.poll(app.game).toMatchObject({ level: 'custom', strength: 38 });
  await app.reload();
  await app.press(/^Ben Strength 38/);
  await expect(page.getByRole('slider')).toHaveValue('38');
  await page.getByText('Usual start').click();
  await page.getByRole('radio', { name: 'Two players' }).click();
  await page.getByRole('switch', { name: 'Random balanced opening' }).click();
  await app.press('Start');
  await expect.poll(app.discs).toBe(12);
  await expect(app.button('Undo')).toBeDisabled();
  await expect(page.locator('reversi-seats')).not.toContainText('Ben');
});

test('the player’s flips finish before the reply, which is marked; a tap out of turn does nothing', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  // With the worker already running, nothing but the pause can delay the reply.
  await app.open();
  await expect.poll(() => page.workers().length).toBe(1);
  await page.workers()[0].evaluate(() => {});
  const { flipsTake, replyAfter } = await page.locator('reversi-board').evaluate(async (board) => {
    const square = (name) => board.shadowRoot.querySelector(`[aria-label^="${name},"]`);
    const discs = () => [...board.shadowRoot.querySelectorAll('reversi-disc')];
    const start = performance.now();
    let flipsTake = 0;
    // A busy machine could end the flip between two looks, so it is measured in the task that starts it.
    const flipped = square('E5').querySelector('reversi-disc').shadowRoot;
    new MutationObserver(() => {
      const animations = flipped.getAnimations();
      flipsTake ||= Math.max(0, ...animations.map(({ effect }) => effect.getComputedTiming().endTime));
    }).observe(flipped, { subtree: true, attributes: true, childList: true });
    square('F5').click();
    square('D6').click();
    while (discs().length < 6) {
      if (discs().length === 5) square('D6').click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    return { flipsTake, replyAfter: performance.now() - start };
  });
  expect(flipsTake).toBeGreaterThan(0);
  expect(replyAfter).toBeGreaterThan(flipsTake);
  await expect.poll(async () => (await app.game()).moves).toHaveLength(2);
  const { moves } = await app.game();
  await expect(app.square(plain.nameOf(moves[1]))).toHaveAccessibleName(/white, last move/);
  await expect(app.live).toHaveText(/^Ben played .. and flipped 1. Black 3, White 3. Your move.$/);
});

test('what Ben flipped stays marked, and can be shown again', async ({ app, page }) => {
  await page.clock.install();
  await app.resume('f5d6');
  await expect(app.square('d5')).toHaveAccessibleName('D5, white, just flipped');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await app.press('Show that again');
  await expect(app.square('d5')).toHaveAccessibleName('D5, black');
  await page.clock.resume();
  await expect(app.square('d5')).toHaveAccessibleName('D5, white, just flipped');
  await expect(app.live).toHaveText('D6 flipped D5. Your move.');
});

test('settings take effect, and survive a reload', async ({ app, page }) => {
  await app.open();
  await app.press('Settings');
  for (const name of ['Confirm each move', 'Show coordinates', 'Sound'])
    await page.getByRole('switch', { name }).click();
  for (const name of ['Dark', 'Slow']) await page.getByRole('radio', { name, exact: true }).click();
  await app.press('Close');
  await expect.poll(async () => JSON.stringify(await app.database('state'))).toContain('"pace":"slow"');
  await app.reload();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(17, 23, 20)');
  await expect(page.locator('reversi-board .columns')).toHaveCount(0);
  await expect(page.locator('reversi-board')).toHaveJSProperty('pace', 'slow');
  await app.tap('f5');
  await expect(app.square('e5')).toHaveAccessibleName('E5, white, would flip');
  await app.tap('f5');
  await expect(app.square('f5')).toHaveAccessibleName(/black/);
});

test('the ending counts the discs without moving the board, and a tap skips the show', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await app.resume(WIPE_OUT.slice(0, -2));
  const [board, ending] = [page.locator('reversi-board'), page.locator('reversi-ending')];
  const place = await board.boundingBox();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await app.tap('c5');
  await expect(ending.locator('.score')).toHaveText('0 – 0');
  await app.tapIllegal('a1');
  await expect(ending.locator('.score')).toHaveText('13 – 0');
  await expect(ending).toContainText('Your first win on Easy');
  expect(await board.boundingBox()).toEqual(place);
});
