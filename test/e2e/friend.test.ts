import { App, expect, test } from '../support/app.ts';
import { WIPE_OUT } from '../support/games.ts';
import * as plain from '../support/plain.ts';

const catchLinks = ({ page }) =>
  page.addInitScript(() => (navigator.share = async ({ url }) => void (globalThis.sentLink = url)));

test('two profiles play a whole game by link, offline', async ({ app: ann, browser, site }) => {
  const context = await browser.newContext({ reducedMotion: 'reduce' });
  const bo = await App.in(await context.newPage(), site);
  await Promise.all(
    [ann, bo].map((app) =>
      catchLinks(app)
        .then(() => app.open())
        .then(app.offlineReady),
    ),
  );
  await site.stop();
  await ann.press('New game');
  await ann.page.getByRole('radio', { name: 'By link' }).click();
  await ann.page.getByLabel('Your name').fill('<i>Ann</i>');
  await ann.press('Start');
  await expect(ann.heading).toHaveText('Game by link');

  const players = { black: ann, white: bo };
  let state = plain.START;
  for (const square of plain.squaresOf(WIPE_OUT)) {
    const mover = players[state.turn];
    await mover.tap(plain.nameOf(square));
    await mover.press('Send your move');
    await players[plain.other(state.turn)].page.goto(await mover.page.evaluate(() => globalThis.sentLink));
    state = plain.play(state, square);
  }

  for (const app of [ann, bo]) {
    await app.reload();
    expect([await app.cells(), await app.database('results')]).toEqual([state.cells, []]);
    await expect(app.button('Review')).toBeVisible();
  }
  await expect(bo.page.locator('reversi-seats')).toContainText('<i>Ann</i>');
  await bo.expectAccessible();
  expect(bo.trouble).toEqual([]);
  await context.close();
});

test('with no storage, sheet or clipboard, the address bar carries the game, and a reload or Back keeps one’s side', async ({
  app: ann,
  browser,
  site,
}) => {
  await ann.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('', 'SecurityError');
    };
    IDBFactory.prototype.open = navigator.clipboard.writeText = refuse;
    navigator.share = undefined;
  });
  await ann.open('#/linked?side=black');
  await ann.tap('f5');
  await ann.press('Name and side');
  await ann.page.getByLabel('Your name').pressSequentially('Ann Lee');
  await ann.expectAccessible();
  await ann.page.keyboard.press('Enter');
  await expect(ann.page).toHaveURL(/black=Ann\+Lee/);
  const link = ann.page.url();

  await ann.press('Send your move');
  await expect(ann.sheet.getByRole('textbox')).toHaveValue(link);
  await ann.reload();
  await expect(ann.banner).toContainText('The link gives your name as Ann Lee.');
  await ann.open('#/help');
  await expect(ann.heading).not.toHaveText('Game by link');
  await ann.page.goBack();
  await expect(ann.banner).toContainText('Your move is ready to send.');

  const context = await browser.newContext();
  const bo = await App.in(await context.newPage(), site);
  await bo.page.goto(link);
  await expect(bo.banner).toHaveText('Your move. Ann Lee played F5.');
  await bo.tap('d6');
  await expect(bo.page).toHaveURL(/f5d6/);
  await ann.page.goto(bo.page.url());
  await expect(ann.banner).toContainText('Your friend played D6.');
  await context.close();
});
