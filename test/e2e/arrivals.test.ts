import { writeFileSync } from 'node:fs';
import { expect, storedGame, test } from '../support/app.ts';
import { WIPE_OUT } from '../support/games.ts';

const PGN = '[Black "Ann"]\n\nf5 f6 e6 *\n';

test('a paste or a drop opens a game from any screen, offline, but a text field keeps its paste', async ({
  app,
  page,
  context,
}, info) => {
  const paste = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press('ControlOrMeta+v');
  };
  const session = await context.newCDPSession(page);
  const path = info.outputPath('game.pgn');
  writeFileSync(path, PGN);
  const drag = (type, { x, y }) =>
    session.send('Input.dispatchDragEvent', { type, x, y, data: { items: [], files: [path], dragOperationsMask: 1 } });
  const sign = () => page.evaluate(() => getComputedStyle(document.documentElement, '::after').content);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.openWith({ games: [1, 2, 3].map((at) => [storedGame(WIPE_OUT, { id: `g${at}`, at })]) }, '#/games');
  await app.goOffline();

  await paste('Milk and eggs');
  await expect(app.button('No game to open')).toBeVisible();
  await paste('f5d6c3');
  await expect(page).toHaveURL(/#\/review\/f5d6c3/);
  await page.goBack();

  const search = page.getByRole('searchbox');
  await search.focus();
  await paste('f5d6');
  await expect(search).toHaveValue('f5d6');
  const field = await search.boundingBox();
  const point = { x: field.x + 20, y: field.y + 20 };
  for (const type of ['dragEnter', 'dragOver']) await drag(type, point);
  await expect.poll(sign).toBe('"Drop to open"');
  await drag('drop', point);
  await expect(page).toHaveURL(/#\/review\/f5f6e6\?black=Ann/);
  expect(await sign()).toBe('none');
  await page.goBack();
  await expect(search).toHaveValue('f5d6');

  await search.fill('');
  await app.pressByKeyboard(app.button('Select'));
  await expect(page.getByRole('checkbox')).toHaveCount(3);
  await page.keyboard.press('ControlOrMeta+a');
  await page.getByRole('checkbox', { checked: true }).first().press('Space');
  await page.keyboard.press('Delete');
  await expect(app.sheet).toContainText('Delete 2 games?');
  await app.pressByKeyboard(app.sheet.getByRole('button', { name: 'Delete' }));
  await expect(app.live).toContainText('2 games are deleted.');
  await expect(app.heading).toBeFocused();
  expect((await app.database('games')).map(({ id }) => id)).toEqual(['g3']);
});

test('a launch opens its file once, though the browser repeats it after a reload', async ({ app, page }) => {
  await page.addInitScript((text) => {
    const setConsumer = (consumer) => {
      window.launch = consumer;
      consumer({ targetURL: location.href, files: [{ getFile: async () => new File([text], 'game.pgn') }] });
    };
    Object.defineProperty(window, 'launchQueue', { value: { setConsumer } });
  }, PGN);
  await page.goto(app.site.url);
  await expect(page).toHaveURL(/#\/review\/f5f6e6/);
  await page.goBack();
  await app.reload();
  await page.evaluate(() => window.launch({ targetURL: new URL('./#/import', location.href).href, files: [] }));
  await page.getByRole('textbox').fill('f5 d');
  await page.evaluate(() => window.launch({ targetURL: new URL('./#/games', location.href).href, files: [] }));
  await expect(app.heading).toHaveText('My games');
  await page.goBack();
  await expect(page.getByRole('textbox')).toHaveValue('f5 d');
  await page.goBack();
  await expect(app.heading).toHaveText('Reversi');
});
