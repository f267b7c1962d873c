// Review and analysis on every core. Prints figures and judges nothing; docs/measurements.md has the results.
import { readFileSync } from 'node:fs';
import { App, test } from '../support/app.ts';
import { inPage } from '../support/in-page.ts';
import { Site } from '../support/site.ts';

test.skip(!process.env.GAMES, 'Set GAMES to a file with a transcript at the start of each line.');
const games = (count) =>
  readFileSync(process.env.GAMES, 'utf8')
    .match(/^([a-h][1-8]){50,}/gim)
    .slice(0, count);

/** Opens an address in a freshly installed app, and gives the time until the banner passes `check`. */
async function timeUntil(browser, hash, check) {
  const site = await new Site().start();
  const app = await App.openIn(browser, site);
  await app.offlineReady();
  await app.page.waitForTimeout(700);
  const ms = await app.page.evaluate(
    inPage(`
      const began = performance.now();
      location.hash = '${hash}';
      const text = await until(() => deep('reversi-review-summary')[0] ?? (deep('reversi-study')[0] && deep('reversi-status-banner')[0]));
      await until(() => (${check})(text.shadowRoot.textContent));
      return performance.now() - began;`),
  );
  await app.page.close();
  await site.stop();
  return ms;
}

async function measure(browser, hashes, check) {
  const times = [];
  for (const hash of hashes) times.push(await timeUntil(browser, hash, check));
  const mean = times.reduce((sum, ms) => sum + ms) / times.length;
  console.log(`${times.map(Math.round)} ms; mean ${Math.round(mean)} ms`);
}

test('a whole review on every core', ({ browser }) =>
  measure(
    browser,
    games(6).map((game) => `#/review/${game}`),
    `(text) => /Accuracy:/.test(text)`,
  ));

test('analysis to depth 18 on every core', ({ browser }) =>
  measure(
    browser,
    games(6).map((game) => `#/analysis/${game.slice(0, 52)}`),
    `(text) => /at depth (\\d+)/.exec(text)?.[1] >= 18`,
  ));
