import { readFileSync } from 'node:fs';
import { DEFAULT_SETTINGS } from '../../src/player/settings.ts';
import { expect, test } from '../support/app.ts';
import { frozen } from '../support/database.ts';

/** Settings that a release did not have yet. */
const withDefaults = (settings) => ({ ...DEFAULT_SETTINGS, ...settings });

async function backUp(app) {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.press(/^Save a backup/)]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

for (const [name, games] of [
  ['backup-1', 2],
  ['backup-1-library', 4],
]) {
  test(`the frozen ${name} restores whole, and restoring it again doubles nothing`, async ({ app, page }) => {
    const backup = frozen(name);
    await app.open('#/backup');
    for (const outcome of [`Restored, with ${games} new games`, 'Restored, with 0 new games and 0 new results.']) {
      await page.locator('input[type=file]').setInputFiles(`test/fixtures/stored/${name}.json`);
      await expect(app.live).toContainText(outcome);
      expect(await backUp(app)).toEqual({ ...backup, at: expect.any(Number), settings: withDefaults(backup.settings) });
    }
    await app.open('#/');
    await expect.poll(app.discs).toBe(4 + backup.game.moves.length);
  });
}

for (const name of ['database-1', 'database-2', 'database-2-3bc6fdf']) {
  test(`the frozen ${name} opens whole`, async ({ app }) => {
    const { version, stores } = frozen(name);
    await app.createDatabase({ version, stores });
    await app.open();
    await expect.poll(app.discs).toBe(4 + stores.state.rows.game.value.moves.length);
    await app.visit('#/backup');
    const backup = await backUp(app);
    for (const [slot, { value }] of Object.entries(stores.state.rows))
      expect(backup[slot]).toEqual(slot === 'settings' ? withDefaults(value) : value);
    for (const table of ['results', 'games', 'drills', 'aside'])
      expect(backup[table]).toEqual(Object.values(stores[table]?.rows ?? {}));
  });
}
