import { App, expect, test } from '../support/app.ts';
import { builtFiles } from '../support/site.ts';
import { comeToFront } from '../support/updates.ts';
import { buildLastRelease } from './last-release.mjs';

test.use({ installs: false });

test('a tab that still runs the last release costs no game, and no progress that it does not know', async ({
  app: old,
  context,
  site,
}) => {
  // Its packages may have to be downloaded.
  test.setTimeout(600_000);
  site.files = builtFiles(buildLastRelease());
  await old.open('#/lessons');
  await old.press(/^1 Trapping discs/);
  await old.turn();

  site.files = builtFiles();
  const app = await App.openIn(context, site, '#/openings');
  await app.press('Make F5 my move');
  await app.visit('#/');
  await app.press('New game');
  await app.page.getByRole('slider').fill('38');
  await app.press('Start');
  await expect.poll(app.game).toMatchObject({ level: 'custom' });
  await app.move();
  await expect.poll(async () => (await app.game())?.moves).toHaveLength(2);
  const { moves } = await app.game();
  await app.page.close();

  await comeToFront(old);
  await old.tap('d3');
  await expect.poll(async () => JSON.stringify(await old.database('state'))).toMatch(/"lessons":\["/);
  await old.page.close();

  const later = await App.openIn(context, site, '#/openings');
  await expect(later.button('Make F5 my move')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(later.game).toMatchObject({ level: 'custom', strength: 38, moves });
  expect([await later.database('aside'), app.trouble, later.trouble]).toEqual([[], [], []]);
});

test('such a tab does not undo a resignation', async ({ app: old, context, site }) => {
  test.setTimeout(600_000);
  site.files = builtFiles(buildLastRelease());
  await old.resume('f5d6');
  await expect.poll(old.discs).toBe(6);

  site.files = builtFiles();
  const app = await App.openIn(context, site);
  await app.press('New game');
  await app.press('Resign');
  await app.press('Resign');
  await expect.poll(() => app.database('results')).toHaveLength(1);
  await app.page.close();

  await comeToFront(old);
  await expect.poll(() => old.database('aside')).toHaveLength(1);
  await old.move();
  await expect.poll(async () => (await old.game()).moves).toHaveLength(4);
  await old.page.close();

  const later = await App.openIn(context, site);
  await expect.poll(() => later.database('aside')).toEqual([]);
  expect(await later.database('games')).toMatchObject([{ forfeit: { reason: 'resignation' } }, { afterEnd: true }]);
  expect(await later.database('results')).toMatchObject([{ forfeit: 'resignation' }]);
  expect([app.trouble, later.trouble]).toEqual([[], []]);
});
