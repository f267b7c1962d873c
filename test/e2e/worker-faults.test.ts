import { expect, test } from '../support/app.ts';

// The faults come from the host here, so nothing may be cached.
test.use({ serviceWorkers: 'block' });

/** After this long, a worker that has not spoken is replaced. */
const SILENCE_MS = 8000;

const script = (code) => (response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(code);
const FAULTS = {
  crashes: [
    'worker-',
    script('onmessage = () => { throw new Error("crash") }'),
    'Ben has stopped thinking',
    /worker failed: .*crash\s+at .*worker-/,
  ],
  hangs: ['worker-', script('onmessage = () => {}'), 'Ben has stopped thinking', /worker failed: It was silent/],
  'fails to load': [
    'worker-',
    (response) => response.writeHead(404).end(),
    'Ben has stopped thinking',
    /worker-.* could not be loaded/,
  ],
  'gets damaged weights': [
    'weights-',
    (response) => response.end('RVWT and then nonsense'),
    'Ben could not load what he knows',
    /this engine reads 2\s+at .*worker-/,
  ],
  'gets a damaged model of people': [
    'people-',
    (response) => response.end('RVP1 and then nonsense'),
    'Ben could not load what he knows',
    /not a model of people\s+at .*worker-/,
  ],
};

function consoleErrors(page) {
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

/** Runs in the page, where no request of an earlier page can be counted. `asked` counts the workers that got a question. */
function watchWorkers() {
  const seen = (globalThis.seen = { asked: 0, failures: 0 });
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('error', () => seen.failures++);
      this.addEventListener('message', ({ data }) => data.kind === 'weights-failed' && seen.failures++);
    }

    postMessage(request) {
      if (!this.wasAsked) seen.asked++;
      this.wasAsked = true;
      super.postMessage(request);
    }
  };
}

for (const [how, [file, spoil, message, cause]] of Object.entries(FAULTS)) {
  test(`a worker that ${how} gets a second try; then Retry carries on with the game intact`, async ({
    app,
    page,
    site,
  }) => {
    const errors = consoleErrors(page);
    site.meddle = (name, response) => name.startsWith(file) && (spoil(response), true);
    await page.addInitScript(watchWorkers);
    await page.clock.install();
    await app.resume('f5d6', { level: 'master' });
    await expect.poll(app.discs).toBe(6);
    const isWeights = file !== 'worker-';
    // These two fail as soon as the app starts. That is over before the question, and so is not one of its tries.
    if (isWeights || how === 'fails to load') await page.waitForFunction(() => globalThis.seen.failures > 0);
    await app.move();
    for (const asked of how === 'hangs' ? [1, 2] : []) {
      await expect.poll(() => page.evaluate(() => globalThis.seen.asked)).toBe(asked);
      await page.clock.runFor(SILENCE_MS);
    }
    await expect(app.banner).toContainText(message);
    // Damaged weights are downloaded a second time by the same worker.
    expect(await page.evaluate(() => globalThis.seen)).toMatchObject(
      isWeights ? { asked: 1, failures: 2 } : { asked: 2 },
    );
    expect(await app.discs()).toBe(7);
    expect(errors.join('\n')).toMatch(cause);
    site.meddle = () => false;
    await app.press('Retry');
    await expect.poll(app.discs).toBe(8);
  });
}

test('the first move does not wait for the weights, nor behind a hint that does, and Master says why he waits', async ({
  app,
  site,
}) => {
  site.meddle = (name) => name.startsWith('weights-');
  await app.open();
  await app.move();
  await expect.poll(app.discs).toBe(6);
  await app.press('Hint');
  await app.move();
  await expect.poll(app.discs).toBe(8);
  await app.resume('f5d6c3', { level: 'master' });
  await expect(app.banner).toContainText('Ben is still downloading');
});

test('a single crash goes unnoticed by the player, and an error reaches the console with its stack', async ({
  app,
  page,
  site,
}) => {
  const errors = consoleErrors(page);
  let starts = 0;
  site.meddle = (name, response) => name.startsWith('worker-') && starts++ === 0 && (FAULTS.crashes[1](response), true);
  await app.open();
  await app.move();
  await expect.poll(app.discs).toBe(6);
  expect(starts).toBe(2);
  const worker = page.workers().at(-1);
  await worker.evaluate(() => {
    setTimeout(function faultyTask() {
      throw new Error('outer', { cause: new Error('inner') });
    });
  });
  await expect
    .poll(() => errors.join('\n'))
    .toMatch(/worker failed: Error: outer\s+at faultyTask.*Caused by Error: inner/s);
});

test('a screen that cannot be loaded leaves the player at their game, with a notice', async ({ app, site }) => {
  await app.resume('f5d6');
  await app.press('Menu');
  await app.button('Learn').waitFor();
  await site.stop();
  await app.press('Learn');
  await expect(app.button('A download failed')).toBeVisible();
  expect(await app.discs()).toBe(6);
});
