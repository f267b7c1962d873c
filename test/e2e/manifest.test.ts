import JAPANESE from '../../locales/ja.json' with { type: 'json' };
import { expect, storedGame } from '../support/app.ts';
import { findChromium } from '../support/chromium.mjs';
import { WIPE_OUT } from '../support/games.ts';
import { test } from '../support/profile.ts';

test.use({ installs: true });

test('Settings changes the language offline, with its dates and its manifest, and it stays the same installable app', async ({
  launch,
  site,
}) => {
  // Only the full browser can say whether an app is installable.
  const app = await launch(findChromium());
  const { page } = app;
  await app.openWith({ games: [[storedGame(WIPE_OUT, { id: 'won', at: Date.UTC(2026, 9, 15, 12) })]] }, '#/games');
  await app.goOffline();
  const session = await page.context().newCDPSession(page);
  const installed = async () => {
    const { manifest, errors } = await session.send('Page.getAppManifest');
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    const { name, id, shortcuts } = manifest;
    return { name, id, shortcut: shortcuts?.[0].name, errors: [...errors, ...installabilityErrors] };
  };
  const same = { id: site.url, errors: [] };
  await expect.poll(installed).toEqual({ ...same, name: 'Reversi', shortcut: 'Today' });
  await expect(page.getByText('Oct 15, 2026').first()).toBeVisible();

  await app.press('Settings');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('日本語');
  await expect(app.sheet).toContainText(JAPANESE.settings.translated);
  await page.keyboard.press('Escape');
  await expect.poll(async () => JSON.stringify(await app.database('state'))).toContain('"language":"ja"');
  for (const step of [() => {}, () => app.reload()]) {
    await step();
    await expect(page).toHaveTitle(`${JAPANESE.games.title} · リバーシ`);
    await expect(page.getByText('2026/10/15').first()).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
    await expect.poll(installed).toEqual({ ...same, name: 'リバーシ', shortcut: '今日の練習' });
  }
  await app.press(JAPANESE.ui.settings);
  await page.getByRole('combobox').selectOption('English');
  await expect.poll(installed).toEqual({ ...same, name: 'Reversi', shortcut: 'Today' });
});
