// One walk through every screen and sheet, for double taps and for text. The pseudo-language exists only under
// `npm run dev`, so it uses that server.
import { startDevServer } from '../../build/dev.mjs';
import { pseudoMessage } from '../../build/messages/pseudo-language.mjs';
import { App, expect, test as base } from '../support/app.ts';
import { WHOLE_GAME } from '../support/games.ts';
import { installInspector } from '../support/inspector.ts';
import { installWalker, REVIEWS, rowsWith, SCREENS, STARTS } from '../support/walker.ts';

const test = base.extend({
  app: async ({ page }, use) => {
    const { url, stop } = await startDevServer({ port: 0 });
    const app = await App.in(page, { url, origin: new URL(url).origin, folder: '/' });
    await use(app);
    await stop();
    expect(app.trouble).toEqual([]);
  },
});

test.use({ viewport: { width: 320, height: 568 } });

test('after a change of language with no reload, no screen has plain text, cut text or a button that takes a double tap', async ({
  app,
  page,
}) => {
  test.slow();
  await page.addInitScript(installWalker);
  await page.addInitScript(installInspector);
  await app.open('#/help');
  await app.storeReviews(...REVIEWS);
  await app.openWith(rowsWith(WHOLE_GAME.slice(0, 96)));
  await app.press('Settings');
  const look = () =>
    page.evaluate(() => {
      for (const set of Object.values(globalThis.found)) set.clear();
      globalThis.inspect('');
      return [...globalThis.found.untranslated];
    });
  expect((await look()).length).toBeGreaterThan(80);
  await page.evaluate(() => {
    Object.defineProperty(navigator, 'languages', { value: ['en-XA'] });
    dispatchEvent(new Event('languagechange'));
  });
  await expect(page.locator('html')).toHaveAttribute('lang', 'en-XA');
  // The live region is held until the sheet closes.
  await expect.poll(async () => (await look()).filter((text) => !/^(You|Ben) played/.test(text))).toEqual([]);
  await page.keyboard.press('Escape');
  await expect.poll(look).toEqual([]);

  const { places, strays, taps, stopped, untranslated, overflowing, texts } = await page.evaluate(async (starts) => {
    const walked = await globalThis.walk(starts, globalThis.inspect);
    return {
      ...walked,
      ...Object.fromEntries(Object.entries(globalThis.found).map(([name, set]) => [name, [...set]])),
    };
  }, STARTS);
  console.log(
    `${texts.length} texts and ${taps} double taps in ${places.length} places; the guard stopped ${stopped} taps`,
  );
  expect({ strays, untranslated, overflowing }).toEqual({ strays: [], untranslated: [], overflowing: [] });
  // The walk must have got round, and met the danger.
  const sheets = Object.entries({ games: 'Delete this game?', record: 'Reset your record?', '': 'New game' });
  const expected = [...SCREENS, ...sheets.map(([screen, title]) => `${screen}: ${pseudoMessage(title)}`)];
  expect(expected.filter((place) => !places.includes(place))).toEqual([]);
  expect(stopped).toBeGreaterThan(10);
});
