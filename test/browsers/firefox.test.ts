import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { onPath } from '../support/chromium.mjs';
import { inPage } from '../support/in-page.ts';
import { count } from '../support/plain.ts';
import { Site } from '../support/site.ts';

test(
  'Firefox resumes a game offline after a restart, plays it out, and reviews it',
  { timeout: 240_000 },
  async (t) => {
    const executablePath = onPath('firefox-esr', 'firefox');
    assert.ok(executablePath, 'This test needs firefox-esr.');
    const [site, userDataDir] = [await new Site().start(), mkdtempSync(join(tmpdir(), 'reversi-firefox-'))];
    const errors = [];
    let browser;
    t.after(async () => {
      await Promise.all([browser?.close(), site.stop()]);
      rmSync(userDataDir, { recursive: true, force: true, maxRetries: 5 });
    });
    const start = async () => {
      await browser?.close();
      browser = await puppeteer.launch({ browser: 'firefox', executablePath, userDataDir });
      const page = await browser.newPage();
      page.on('pageerror', (error) => errors.push(String(error)));
      await page.goto(site.url);
      return (body) => page.evaluate(inPage(body));
    };

    let run = await start();
    const left = await run(`
    await chooseLevel('Expert');
    await until(() => navigator.serviceWorker.controller?.state === 'activated');
    await exchange();
    await exchange();
    await saved(4);
    return cells();`);
    assert.equal(count(left, 'empty'), 56);
    await site.stop();

    run = await start();
    assert.deepEqual(await run('await turn(); return cells();'), left);
    const [end, result] = await run(`while (!button('Play again')) await exchange(); return [cells(), banner()];`);
    assert.equal(result.trim(), `I win, ${count(end, 'white')}–${count(end, 'black')}.`);
    const accuracy = await run(`button('Review').click(); return paragraph(/Accuracy:/);`);
    assert.match(accuracy, /Accuracy: You \d+.* Ben \d+/);
    assert.match(await run(`return deep('h2.result')[0].textContent;`), /^Ben won/);
    assert.deepEqual(errors, []);
  },
);
