import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findQuickChromium } from './test/support/chromium.mjs';

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  // These limits only end a hang, so they leave room for a very busy machine.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 780 },
    actionTimeout: 60_000,
    launchOptions: { executablePath: findQuickChromium(), args: CHROMIUM_FLAGS },
  },
  projects: [
    // Drawing the animations in software takes most of a core, so a test that needs them asks for them.
    { name: 'e2e', testDir: 'test/e2e', grepInvert: /@soak/, use: { reducedMotion: 'reduce' } },
    // One at a time, since the first may have to build the last release.
    { name: 'release', testDir: 'test/release', use: { installs: true }, workers: 1 },
    { name: 'short-soak', testDir: 'test/e2e', grep: /@soak/, use: { reducedMotion: 'reduce' }, timeout: 600_000 },
    { name: 'soak', testDir: 'test/e2e', grep: /@soak/, timeout: 3_600_000 },
    { name: 'bench', testDir: 'test/bench', use: { installs: true, usesEveryCore: true }, timeout: 3_600_000 },
    { name: 'screenshots', testDir: 'test/screenshots', use: { installs: true } },
  ],
});
