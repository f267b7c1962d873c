import { App, expect } from '../support/app.ts';
import { WHOLE_GAME } from '../support/games.ts';
import { test } from '../support/profile.ts';
import { builtFiles } from '../support/site.ts';
import { acceptUpdate, comeToFront, neededFiles, storedFiles, workerStates } from '../support/updates.ts';
import { buildLastRelease } from './last-release.mjs';

const REVIEW = `#/review/${WHOLE_GAME.slice(0, 44)}?you=black`;

const runsCurrentBuild = async ({ page }) =>
  builtFiles()
    .get('index.html')
    .includes(await page.locator('meta[name=build]').getAttribute('content'));

/** Runs in the page, so that Ben plays the same games in every run. A seed is one word, and an id is longer. */
function fixSeeds() {
  const fill = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (words) => (words.length === 1 ? words.fill(1) : fill(words));
}

async function readStored(app) {
  const state = (await app.database('state')).map(({ value }) => value);
  const [results, games, drills] = await Promise.all(['results', 'games', 'drills'].map((name) => app.database(name)));
  return { state, results, games, drills };
}

/** Uses every kind of storage through the last release's screens, and returns what they showed. */
async function useLastRelease(app) {
  await app.playToEnd();
  const score = await app.counts();
  // Drills come from the review that runs behind the ending, and a new game would cut that short.
  await expect.poll(() => app.database('drills')).not.toEqual([]);
  await app.press('Play again');
  for (let moves = 0; moves < 3; moves++) {
    await app.turn();
    await app.move();
  }
  await app.turn();
  const beforeUndo = await app.cells();
  await app.press('Undo');
  await expect.poll(app.discs).toBe(8);
  const game = await app.cells();
  await app.set('Dark');
  await app.set('Show legal moves', 'switch');

  await app.open('#/lessons');
  await app.press(/^1 Trapping discs/);
  for (const [index, square] of ['d3', 'h5', 'f6'].entries()) {
    await expect(app.page).toHaveURL(new RegExp(`step=${index + 1}`));
    await app.turn();
    await app.tap(square);
    await expect(app.live).toContainText('Well done.');
    await app.press(/^Next/);
  }

  await app.open(REVIEW);
  await app.reviewed();

  await app.open(`#/practice/${WHOLE_GAME.slice(0, 20)}`);
  await expect(app.heading).toHaveText('Practice game');
  await app.turn();
  await app.move();
  await expect.poll(app.discs).toBe(16);
  await app.turn();
  const practice = await app.cells();

  await app.open('#/puzzles');
  const drills = (await app.button(/^Your mistakes/).textContent()).match(/\d+ position/)[0];
  return { score, game, beforeUndo, practice, drills };
}

async function saveBackup(app) {
  await app.open('#/backup');
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.press(/^Save a backup/)]);
  const path = test.info().outputPath('backup.json');
  await download.saveAs(path);
  return path;
}

async function expectEverything(app, shown, stored) {
  const { page } = app;
  await app.open('#/');
  expect(await runsCurrentBuild(app)).toBe(true);
  await expect.poll(app.cells).toEqual(shown.game);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(page.locator('reversi-board .dot')).toHaveCount(0);
  await app.menu('Games', 'Continue the practice game');
  await expect.poll(app.cells).toEqual(shown.practice);
  await app.open('#/games');
  const score = [...shown.score].sort((a, b) => b - a).join('–');
  await expect(page.getByRole('listitem').filter({ hasText: score })).toHaveCount(1);
  await app.open('#/record');
  await expect(
    page
      .getByText(/^Games$/)
      .locator('..')
      .first(),
  ).toHaveText(/Games\s*1\b/);
  await app.open('#/lessons');
  await expect(page.getByRole('img', { name: 'done' })).toHaveCount(1);
  await app.open('#/puzzles');
  await expect(app.button(/^Your mistakes/)).toContainText(shown.drills);

  // Later releases may add rows to `state`, fields to any row, and marks to what has been seen.
  const { state, ...tables } = await readStored(app);
  expect(tables).toMatchObject({ results: stored.results, games: stored.games, drills: stored.drills });
  for (const { seen, ...fields } of stored.state)
    expect(state).toContainEqual(
      expect.objectContaining({ ...fields, ...(seen && { seen: expect.arrayContaining(seen) }) }),
    );
}

test('all that the last release stored is there after the update, and in its backup', async ({
  launch,
  site,
  browser,
}) => {
  // Its packages may have to be downloaded.
  test.setTimeout(600_000);
  site.files = builtFiles(buildLastRelease());
  let app = await (await launch()).hurry();
  await app.page.addInitScript(fixSeeds);
  await app.open();
  await app.offlineReady();
  const shown = await test.step('play under the last release', () => useLastRelease(app));
  const backup = await saveBackup(app);
  const stored = await readStored(app);
  const reviews = await app.database('reviews');
  expect(stored).toMatchObject({
    state: expect.arrayContaining([
      expect.objectContaining({ undone: [expect.any(Number), expect.any(Number)] }),
      expect.objectContaining({ practice: true }),
      expect.objectContaining({ theme: 'dark' }),
    ]),
    results: [{ own: shown.score[0], other: shown.score[1] }],
    games: [{ practice: false }],
  });
  expect(reviews).not.toEqual([]);

  await test.step('update, with consent', async () => {
    await app.open('#/');
    site.files = builtFiles();
    await comeToFront(app);
    await expect(app.button('An update is ready')).toBeVisible();
    await app.reload();
    expect(await runsCurrentBuild(app)).toBe(false);
    expect(await workerStates(app)).toEqual({ active: 'activated', waiting: 'installed' });
    await acceptUpdate(app);
    await expectEverything(app, shown, stored);
    expect(await app.database('reviews')).toMatchObject(reviews);
    expect(await storedFiles(app)).toEqual(neededFiles(site));
  });

  await test.step('restore its backup in a fresh profile', async () => {
    const fresh = await App.openIn(browser, site, '#/backup');
    await fresh.page.locator('input[type=file]').setInputFiles(backup);
    await expect(fresh.live).toContainText('Restored');
    await expectEverything(fresh, shown, stored);
    expect(fresh.trouble).toEqual([]);
    await fresh.page.close();
  });

  await test.step('restart with no network', async () => {
    await app.page.context().close();
    await site.stop();
    app = await launch();
    await expectEverything(app, shown, stored);
    await app.open(REVIEW);
    await app.reviewed();
    await app.open('#/');
    await app.press('Redo');
    await expect.poll(app.cells).toEqual(shown.beforeUndo);
    await app.move();
    await expect.poll(app.discs).toBe(12);
  });
});
