import { expect, test } from '../support/app.ts';

// The faults come from the host here, so nothing may be cached.
test.use({ serviceWorkers: 'block' });

const script = (code) => (response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(code);
const FAULTS = {
  crashes: ['worker-', script('onmessage = () => { throw new Error("crash") }'), 'Ben has stopped thinking'],
  hangs: ['worker-', script('onmessage = () => {}'), 'Ben has stopped thinking'],
  'fails to load': ['worker-', (response) => response.writeHead(404).end(), 'Ben has stopped thinking'],
  'gets damaged weights': [
    'weights-',
    (response) => response.end('RVWT and then nonsense'),
    'Ben could not load what he knows',
  ],
};

for (const [how, [file, spoil, message]] of Object.entries(FAULTS)) {
  test(`a worker that ${how} is restarted once; then Retry carries on with the game intact`, async ({
    app,
    page,
    site,
  }) => {
    let starts = 0;
    await app.resume('f5d6', { level: 'master' });
    await page.waitForLoadState('networkidle');
    site.meddle = (name, response) => name.startsWith(file) && (starts++, spoil(response), true);
    await page.addInitScript(() => {
      globalThis.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener('error', () => (globalThis.hasWorkerFailed = true));
        }
      };
    });
    await app.reload();
    await expect.poll(() => starts).toBe(1);
    if (how === 'fails to load') await page.waitForFunction(() => globalThis.hasWorkerFailed);
    else await page.waitForLoadState('networkidle');
    await app.move();
    await expect(app.banner).toContainText(message, { timeout: 30_000 });
    // A worker that failed before it was asked anything does not use up the restart.
    expect([starts, await app.discs()]).toEqual([how === 'fails to load' ? 3 : 2, 7]);
    site.meddle = () => false;
    await app.press('Retry');
    await expect.poll(app.discs).toBe(8);
  });
}

test('a single crash goes unnoticed', async ({ app, site }) => {
  let starts = 0;
  site.meddle = (name, response) => name.startsWith('worker-') && starts++ === 0 && (FAULTS.crashes[1](response), true);
  await app.open();
  await app.move();
  await expect.poll(app.discs).toBe(6);
  expect(starts).toBe(2);
});

test('the first move does not wait for the weights', async ({ app, site }) => {
  site.meddle = (name) => name.startsWith('weights-');
  await app.open();
  await app.move();
  await expect.poll(app.discs).toBe(6);
});

test('a screen that cannot be loaded leaves the player at their game, with a notice', async ({ app, site }) => {
  await app.resume('f5d6');
  await site.stop();
  await app.menu('Lessons');
  await expect(app.button('That could not be loaded')).toBeVisible();
  expect(await app.discs()).toBe(6);
});
