// With PICTURES=FOLDER it also saves a picture of every screen, for a translator to read.
import { readFileSync } from 'node:fs';
import LANGUAGES from '../../src/i18n/languages.json' with { type: 'json' };
import { expect, storedGame, test } from '../support/app.ts';
import { frozen } from '../support/database.ts';
import { BLACK_PASSES, WIPE_OUT } from '../support/games.ts';
import { installInspector } from '../support/inspector.ts';
import { TOUR } from '../support/tour.ts';
import { REVIEWS, rowsWith } from '../support/walker.ts';

const TAGS = Object.keys(LANGUAGES).filter((tag) => tag !== 'en');
const wordsOf = (tag) => JSON.parse(readFileSync(`locales/${tag}.json`, 'utf8'));

/** Runs in the page: changes the browser's language, waits until that is drawn, and measures the text. */
async function inspectIn([tag, place]) {
  Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
  dispatchEvent(new Event('languagechange'));
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (document.documentElement.lang !== tag);
  globalThis.inspect(`${tag} ${place}`);
}

test.use({ viewport: { width: 320, height: 568 } });

test('in every language, nothing is cut off in a game or on any screen', async ({ app, page }) => {
  test.slow();
  let pictures = 0;
  // The tour goes by its English words, and at each stop the same screen is drawn in every language.
  const look = async (place) => {
    const number = String(++pictures).padStart(2, '0');
    for (const tag of [...TAGS, 'en']) {
      await page.evaluate(inspectIn, [tag, place]);
      if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${tag}-${number}.png` });
    }
  };
  const lookAtSheet = async (button) => {
    await app.button(button).first().click();
    await app.sheet.waitFor();
    await look(button);
    await page.keyboard.press('Escape');
    await app.sheetClosed();
  };
  const expectWhole = async () =>
    expect(await page.evaluate(() => [...globalThis.found.overflowing, ...globalThis.found.broken])).toEqual([]);
  await page.addInitScript(installInspector);

  await app.open();
  await look('first visit');
  for (const name of ['Menu', 'Settings', 'New game']) await lookAtSheet(name);
  await app.press('Hint');
  await app.button('Show me').waitFor();
  await look('hint');
  await app.move();
  await app.turn();
  await look('reply');
  await app.tapIllegal('a1');
  await look('illegal move');
  await app.visit(`#/practice/${BLACK_PASSES.slice(0, -2)}?side=white`);
  await app.tap(BLACK_PASSES.slice(-2));
  await expect(app.banner).toContainText(/pass|no move/i);
  await look('pass');
  await expectWhole();

  const rows = rowsWith(WIPE_OUT.slice(0, -2));
  for (const at of [3, 4, 5, 6, 7]) rows.games.push([storedGame(WIPE_OUT, { id: `g${at}`, at })]);
  rows.drills = frozen('backup-1').drills.map((row) => [{ ...row, due: 0 }]);
  await app.storeReviews(...REVIEWS);
  await app.openWith(rows);
  await app.tap('c5');
  await app.button('Play again').waitFor();
  await look('ending');
  await app.visit(`#/review/${WIPE_OUT}?you=white`);
  await page.locator('.moments').waitFor();
  await look('summary');
  // Without a star, the tour's drills of the player's lines would only lead to an empty list.
  await app.visit('#/openings/f5d6');
  await app.press('Make C3 my move');
  await lookAtSheet('Drill');
  await app.visit('#/repertoire-drill/f5d6?side=black');
  await app.tap('c5');
  await look('not the starred move');
  await app.press('Answer');
  await look('the starred move');
  for (const address of TOUR) {
    await app.visit(`#/${address}`);
    if (address === 'record') await page.locator('.bars').first().waitFor();
    // Some addresses lead on to others, but one that was refused leads to the game.
    expect(page.url(), address).toMatch(/#\/\w/);
    await look(address);
  }
  await lookAtSheet('Moves');
  await expectWhole();
});

test.describe(() => {
  test.use({ locale: 'de' });

  test('a first visit speaks the browser’s language, and downloads no other', async ({ app, page, site }) => {
    const served = [];
    site.meddle = (name) => void served.push(String(site.files.get(name)));
    await app.open();
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    await app.press(wordsOf('de').app.menu);
    await app.press(wordsOf('de').menu.help);
    await expect(app.heading).toHaveText(wordsOf('de').help.title);
    // A script may write any letter as its code.
    const decode = (_, short, long) => String.fromCharCode(parseInt(short ?? long, 16));
    const text = served.join().replace(/\\x([\dA-F]{2})|\\u([\dA-F]{4})/gi, decode);
    expect(TAGS.filter((tag) => text.includes(wordsOf(tag).settings.translated))).toEqual(['de']);
  });
});
