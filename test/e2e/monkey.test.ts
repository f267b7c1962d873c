import { pick, pickWeighted, seededRandom } from '../../src/rules/random.ts';
import { expect, test } from '../support/app.ts';
import { Model } from '../support/game-model.ts';
import * as plain from '../support/plain.ts';
import { SCREENS } from '../support/screens.ts';

const LEVELS = { beginner: 'Beginner', easy: 'Easy', medium: 'Medium' };

// Only Safari has every route.
test.use({ userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.4 Safari/605.1.15' });

function actionsFor(app, model, random, visited) {
  const { page } = app;
  const click = (locator) => locator.dispatchEvent('click');
  const action = (name) => click(page.locator('reversi-board-screen .actions').getByRole('button', { name }));
  const tap = async (square) => {
    const { cells, turn } = model.state;
    await click(app.square(plain.nameOf(square)));
    if (turn && plain.flips(cells, turn, square).length > 0) model.place(square);
  };
  const newGame = async () => {
    const [name, player] = pick(
      [
        ['Black', 'black'],
        ['White', 'white'],
        ['Two players', 'both'],
      ],
      random,
    );
    await action('New game');
    // After a game for two, the sheet shows no colours until Ben is chosen.
    await click(page.getByRole('radio', { name: 'Ben', exact: true }));
    model.level = pick([...Object.keys(LEVELS), 'match', 'custom'], random);
    if (model.level === 'custom') for (const value of ['5', '20']) await page.getByRole('slider').fill(value);
    else await click(page.getByRole('radio', { name: LEVELS[model.level] ?? 'Easy' }));
    if (model.level === 'match') await click(page.getByRole('switch', { name: 'Match me' }));
    await click(page.getByRole('radio', { name }));
    await click(app.button('Start'));
    model.start(player);
    await expect.poll(async () => (await app.game()).id).not.toBe(model.id);
  };
  const hint = async () => {
    if (!model.state.turn || (await app.button('Show me').isVisible())) return;
    // At Match me, the first press only warns.
    const { level, player, assisted } = model.game;
    if (level === 'match' && player !== 'both' && !assisted) await action('Hint');
    await action('Hint');
    await app.banner.filter({ hasText: 'Try ' }).waitFor();
    model.game.assisted = true;
  };
  const undo = async () => {
    const { level, player, assisted } = model.game;
    if (level === 'match' && player !== 'both' && !assisted && model.state.turn) await action('Undo');
    await action('Undo');
    model.undo();
  };
  const settings = () => app.set(pick(['Dark', 'Light'], random));
  const visit = async () => {
    // In turn, so that the short run reaches them all.
    visited.push(SCREENS[visited.length % SCREENS.length]);
    await page.evaluate((screen) => (location.hash = `#/${screen}`), visited.at(-1));
    await app.button('Back').waitFor();
    await page.goBack();
    await app.button('Menu').waitFor();
  };
  return [
    [
      60,
      () =>
        model.state.turn
          ? tap(pick(plain.moves(model.state.cells, model.state.turn), random))
          : pick([newGame, newGame, hint], random)(),
    ],
    [14, () => tap(pick(plain.ALL, random))],
    [8, undo],
    [6, () => model.game.undone.length > 0 && click(app.button('Redo')).then(() => model.redo())],
    [2, hint],
    [0.3, newGame],
    [3, settings],
    [14, visit],
    [0.7, () => app.reload()],
  ];
}

async function expectAgreement(app, model) {
  await app.turn();
  await expect(async () => {
    const stored = await app.game();
    const [cells, counts, results] = [await app.cells(), await app.counts(), await app.database('results')];
    const [found, expected] = model.compare({ stored, cells, counts, results });
    expect(found).toEqual(expected);
    model.id = stored.id;
  }).toPass({ intervals: [20], timeout: 60_000 });
}

test('random actions always agree with a plain model, and memory stays flat @soak', async ({ app, page }, {
  project,
}) => {
  const [model, random, visited] = [new Model(), seededRandom(1), []];
  const actions = actionsFor(app, model, random, visited);
  const session = await page.context().newCDPSession(page);
  const heap = async () => {
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize;
  };
  // Ben's seeds count up, so that a failure can be repeated.
  await page.addInitScript(() => {
    const fill = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (words) =>
      words.length > 1 ? fill(words) : words.fill((sessionStorage.seeds = Number(sessionStorage.seeds ?? 0) + 1));
  });
  await (await app.hurry()).open();
  const total = project.name === 'soak' ? 5000 : 250;
  // A reload would hide a leak, so the last two fifths go without, and the last fifth is measured.
  let before;
  for (let step = 0; step < total; step++) {
    await expectAgreement(app, model);
    if (step === 0.8 * total) before = await heap();
    await pickWeighted(step < 0.6 * total ? actions : actions.slice(0, -1), ([weight]) => weight, random)[1]();
  }
  const growth = (await heap()) - before;
  console.log(
    `${total} actions, ${model.games} games; the heap grew by ${Math.round(growth / 1000)} kB in the last fifth`,
  );
  expect(growth).toBeLessThan(1_500_000);
  expect(model.games).toBeGreaterThan(1);
  expect(new Set(visited).size).toBe(SCREENS.length);
});
