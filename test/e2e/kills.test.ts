import { seededRandom } from '../../src/rules/random.ts';
import { expect } from '../support/app.ts';
import { WHOLE_GAME } from '../support/games.ts';
import * as plain from '../support/plain.ts';
import { test } from '../support/profile.ts';

/** Runs in the page: plays game after game as fast as it can, and tells the test each position that it shows. */
function playAndTell(root) {
  const table = root.shadowRoot.querySelector('reversi-table').shadowRoot;
  const board = table.querySelector('reversi-board').shadowRoot;
  const tell = () =>
    console.info([...board.querySelectorAll('button')].map((square) => square.ariaLabel.split(', ')[1]).join());
  new MutationObserver(tell).observe(board, { subtree: true, attributeFilter: ['aria-label'] });
  setInterval(() => {
    const again = table.querySelector('reversi-status-banner').shadowRoot.querySelector('.primary');
    (board.querySelector('[aria-disabled=false]') ?? again)?.click();
  }, 30);
}

test('a killed browser reopens at the last move shown or the one before, and each result counts once @soak', async ({
  launch,
}, { project }) => {
  const random = seededRandom(1);
  let app = await (await launch()).hurry();
  await app.resume(WHOLE_GAME.slice(0, 100));
  const endings = new Set();
  for (let kill = 0; kill < (project.name === 'soak' ? 100 : 10); kill++) {
    const context = app.page.context();
    const { processInfo } = await (await context.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const shown = [(await app.cells()).join()];
    app.page.on(
      'console',
      (message) => message.type() === 'info' && message.text() !== shown.at(-1) && shown.push(message.text()),
    );
    await app.page.locator('reversi-app').evaluate(playAndTell);
    await new Promise((resolve) => setTimeout(resolve, 50 + 1000 * random()));
    const closed = context.waitForEvent('close');
    // These are the processes of the browser that this test started.
    for (const { id } of processInfo.filter(({ type }) => type === 'browser')) process.kill(id, 'SIGKILL');
    await closed;

    app = await (await launch()).hurry();
    await app.open('#/help');
    const game = await app.game();
    const recent = [0, 1].map((back) =>
      plain.after(game.moves.slice(0, Math.max(0, game.moves.length - back))).cells.join(),
    );
    // A move can also reach the disk just before the news of it reaches the test.
    const isJustAhead = recent[1] === shown.at(-1) || (game.moves.length === 0 && !shown.at(-1).includes('empty'));
    expect(shown.slice(-2).includes(recent[0]) || isJustAhead, `kill ${kill + 1}`).toBe(true);
    if (!plain.after(game.moves).turn) endings.add(game.id);
    const [results, games] = [await app.database('results'), await app.database('games')];
    expect(results.map(({ id }) => id)).toEqual(games.map(({ id }) => id));
    expect(results.map(({ own }) => own)).toEqual(
      games.map(({ moves }) => plain.count(plain.after(moves).cells, 'black')),
    );
    // Every game before this one was played to its end.
    expect(results.map(({ id }) => id)).toEqual(
      expect.arrayContaining([...endings].filter((id) => id !== game.id || !plain.after(game.moves).turn)),
    );
    endings.add(game.id);
    expect(await app.database('aside')).toEqual([]);
    await app.open('#/');
    await app.turn();
  }
  expect(endings.size).toBeGreaterThan(1);
});
