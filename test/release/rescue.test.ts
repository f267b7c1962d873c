import { App, expect } from '../support/app.ts';
import { builtFiles } from '../support/site.ts';
import {
  deleteCaches,
  duringTakeover,
  expectOfflineClaim,
  expectPlayOffline,
  expectTakeover,
  lookForUpdate,
  loseFiles,
  markPage,
  pressUpdate,
  startGame,
  tryUpdate,
} from '../support/updates.ts';
import { runsCurrentBuild, test } from './first-release.ts';

/** Leaves the first release's service worker holding the page of a build before it, and the tab blank. */
async function goBlank(app, firstRelease, beforeUpdate = async () => {}) {
  const { site, page } = app;
  site.publish(1, firstRelease);
  const cells = await startGame(app);
  await beforeUpdate();
  site.files = new Map(firstRelease).set('index.html', site.files.get('index.html'));
  await lookForUpdate(app);
  await pressUpdate(app);
  expect(await page.evaluate(() => customElements.get('reversi-app'))).toBeUndefined();
  return cells;
}

test('a blank page comes back by itself on the next visit', async ({ app, page, site, firstRelease }) => {
  const cells = await goBlank(app, firstRelease);
  site.files = builtFiles();
  await page.goto('about:blank');
  await page.goto(`${site.url}#/`, { waitUntil: 'commit' });
  await duringTakeover(app, () => expect(app.squares).toHaveCount(64));
  expect(await runsCurrentBuild(app)).toBe(true);
  await expectOfflineClaim(app);
  await expectPlayOffline(app, cells);
});

test('beside a blank page, a running game is not reloaded', async ({ app, context, site, firstRelease }) => {
  const other = new App(await context.newPage(), site);
  let isSamePage;
  const cells = await goBlank(app, firstRelease, async () => {
    await other.open();
    await expect.poll(() => other.page.workers().length).toBe(1);
    isSamePage = await markPage(other);
  });
  site.files = builtFiles();
  await app.page.reload();
  await expectTakeover(other);
  await app.reload();
  expect(await runsCurrentBuild(app)).toBe(true);
  await expect.poll(app.cells).toEqual(cells);
  await other.page.bringToFront();
  await other.move();
  await expect.poll(other.discs).toBe(8);
  expect(await isSamePage()).toBe(true);
});

test('a gutted cache is whole after one visit', async ({ app, site, firstRelease }) => {
  site.files = firstRelease;
  const cells = await startGame(app);
  await deleteCaches(app);
  await app.reload();
  site.files = builtFiles();
  await app.reload();
  await duringTakeover(app, () => expectOfflineClaim(app));
  await expectPlayOffline(app, cells);
});

test('a cache that lost one late script is replaced under a running game', async ({ app, site, firstRelease }) => {
  site.files = firstRelease;
  const cells = await startGame(app);
  const isSamePage = await markPage(app);
  await loseFiles(app, /more-routes-/);
  site.files = builtFiles();
  await lookForUpdate(app);
  await expectTakeover(app);
  expect(await isSamePage()).toBe(true);
  await expectPlayOffline(app, cells);
  expect(await runsCurrentBuild(app)).toBe(true);
});

test('a cache that is gutted while the update waits is whole after one visit', async ({ app, site, firstRelease }) => {
  site.files = firstRelease;
  const cells = await startGame(app);
  site.files = builtFiles();
  expect(await tryUpdate(app)).toBe('installed');
  await deleteCaches(app);
  await app.reload();
  await duringTakeover(app, () => expectOfflineClaim(app));
  await expectPlayOffline(app, cells);
});
