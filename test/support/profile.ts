import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { App, expect, test as base } from './app.ts';
import { CHROMIUM_FLAGS, findQuickChromium } from './chromium.mjs';

/** Adds `launch`, which starts a browser of the test's own on a profile that lasts from one start to the next. */
export const test = base.extend({
  launch: async ({ site }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'reversi-profile-'));
    const apps = [];
    await use(async (executablePath = findQuickChromium()) => {
      const options = { executablePath, args: CHROMIUM_FLAGS, viewport: { width: 390, height: 780 } };
      const context = await chromium.launchPersistentContext(folder, options);
      apps.push(await App.in(context.pages()[0], site));
      return apps.at(-1);
    });
    await apps.at(-1)?.page.context().close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    expect(apps.flatMap(({ trouble }) => trouble)).toEqual([]);
  },
});
