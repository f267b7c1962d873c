import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { onPath } from '../support/chromium.mjs';
import { inPage } from '../support/in-page.ts';
import { count } from '../support/plain.ts';
import { Site } from '../support/site.ts';

async function freePort() {
  const placeholder = await new Site().start();
  await placeholder.stop();
  return placeholder.port;
}

test('WebKit plays, hints, resumes after a reload, and analyses', { timeout: 180_000 }, async (t) => {
  assert.ok(onPath('WebKitWebDriver') && onPath('xvfb-run'), 'This test needs webkit2gtk-driver, xvfb and xauth.');
  const [site, port] = [await new Site().start(), await freePort()];
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], { detached: true, stdio: 'ignore' });
  t.after(async () => {
    // The driver leads a process group of its own, with its display and its browser.
    process.kill(-driver.pid);
    await site.stop();
  });
  const send = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  for (let tries = 0; tries < 150 && !(await send('status').catch(() => false)); tries++) await pause(200);
  const { sessionId } = await send('session', { capabilities: { alwaysMatch: { timeouts: { script: 90_000 } } } });
  const command = (name, body = {}) => send(`session/${sessionId}/${name}`, body);
  const run = (body) => command('execute/sync', { script: `return ${inPage(body)}`, args: [] });

  await command('url', { url: site.url });
  const [cells, hint, box] = await run(`
    await chooseLevel('Expert');
    await exchange();
    button('Hint').click();
    await until(() => banner().includes('Try'));
    const { width, height } = deep('button.square')[0].getBoundingClientRect();
    return [cells(), banner(), { width, height }];`);
  assert.equal(count(cells, 'empty'), 58);
  assert.match(hint, /^Try [A-H][1-8]\./);
  assert.ok(box.width > 30 && Math.abs(box.width - box.height) < 1.5, JSON.stringify(box));

  await command('refresh');
  assert.deepEqual(await run('await turn(); return cells();'), cells);
  const analysis = await run(
    `location.hash = '#/analysis/f5'; await until(() => banner().includes('Best line')); return banner();`,
  );
  assert.match(analysis, /^White to move\./);
});
