import { App, expect, test } from '../support/app.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const game = (black, rest = '') => `(;GM[2]SZ[8]PB[${black}];B[f5]${rest})\n`;
const choose = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'club.sgf', mimeType: 'text/plain', buffer: Buffer.from(text) });
const tabDatabases = (page) =>
  page.evaluate(async () => (await indexedDB.databases()).filter(({ name }) => name.startsWith('reversi-tab')).length);

/** `黒,白,棋譜`, then `山田太郎,佐藤花子` and the other way round, in Shift_JIS. */
const [HEADER, FIRST, SECOND] = ['8d952c94922c8afb9588', '8e52936391be9859', '8db293a189d48e71'];
const row = (black, white, moves) => `${black}2c${white}${Buffer.from(`,${moves}\r\n`).toString('hex')}`;
const SHEET = Buffer.from(`${HEADER}0d0a${row(FIRST, SECOND, 'f5d6c3')}${row(SECOND, FIRST, 'f5f6e6')}`, 'hex');

test('games are pasted and opened offline, by keyboard, and only a file loads the detector of encodings', async ({
  app,
  page,
}) => {
  // The detector's tables make the only script of this size.
  const hasDetector = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .some(({ name, decodedBodySize }) => name.endsWith('.js') && decodedBodySize > 1_000_000),
    );
  const box = page.getByRole('textbox');
  const paste = async (text) => {
    await box.fill(text);
    await app.pressByKeyboard(app.button('Open'));
  };
  await app.resume('f5d6');
  await app.goOffline();
  await app.pressByKeyboard(app.button('Menu'));
  await app.pressByKeyboard(app.button('Games'));
  await app.pressByKeyboard(app.button('Open a game'));
  await app.pressByKeyboard(box);
  await paste('D3D4D5D6');
  await expect(app.live).toContainText('Move 2, D4, is not a legal move.');
  await page.goBack();
  await expect(box).toHaveValue(/D3D4D5D6/);

  await paste('Black\tWhite\tMoves\n<img src=x>\tBo\tf5d6c3\nBo\tAnn\tf5f6e6');
  await app.pressByKeyboard(app.button(/^1\. <img src=x> – Bo/));
  await expect(page.getByText('<img src=x>').first()).toBeVisible();
  await expect(app.live).toContainText('Unfinished');
  await page.goBack();
  expect(await hasDetector()).toBe(false);

  await expect(app.heading).toHaveText('Open a game');
  await page.locator('input[type=file]').setInputFiles({ name: 'club.csv', mimeType: 'text/csv', buffer: SHEET });
  await expect(app.button(/山田太郎 – 佐藤花子/)).toBeVisible();
  expect(await hasDetector()).toBe(true);

  await paste(`${app.site.url}#/analysis/f5d6?at=1`);
  await expect(app.banner).toContainText('White to move.');
  expect((await app.game()).moves).toHaveLength(2);
});

test('the list of a 6 MB file, and a correction with its comment, outlast reloads', async ({ app, page }) => {
  await app.open('#/import');
  const padded = Array.from({ length: 100 }, (_, index) => game(`P${index}`, `XX[${'x'.repeat(60_000)}]`));
  await choose(page, game('Ann', 'C[Usual];W[d4];B[c3]') + padded.join(''));
  await expect(app.live).toHaveText('100 games found. 1 more could not be read.');
  await app.reload();
  await app.press(/^1\. Ann/);
  await expect(app.banner).toContainText('Move 2, D4');
  await app.reload();
  await app.tap('d6');
  await app.press('Done');
  await expect(page).toHaveURL(/#\/review\/f5d6c3\?.*game=/);
  expect((await app.database('games')).map(({ entry }) => entry.comments)).toEqual([{ f5: 'Usual' }]);
  await app.open('#/import');
  await app.reload();
  await expect(app.live).toHaveText('101 games found.');
});

test('a list belongs to its tab, and what a closed tab has left goes after a week', async ({ app, page, context }) => {
  const other = await App.openIn(context, app.site, '#/import');
  await choose(other.page, game('Ann') + game('Bo'));
  await expect(other.live).toHaveText('2 games found.');
  await app.open('#/import');
  await choose(page, game('Cy') + game('Di') + game('Ed'));
  await expect(app.live).toHaveText('3 games found.');
  await page.clock.setFixedTime(Date.now() + 6 * DAY_MS);
  await app.reload();
  await other.reload();
  await expect(other.live).toHaveText('2 games found.');
  await other.page.close();
  expect(await tabDatabases(page)).toBe(2);

  await page.clock.setFixedTime(Date.now() + 30 * DAY_MS);
  await app.reload();
  await expect.poll(() => tabDatabases(page)).toBe(1);
  await expect(app.live).toHaveText('3 games found.');
});
