// Prints figures and judges nothing: speed depends on the machine. docs/measurements.md has the results.
import { writeFileSync } from 'node:fs';
import { chooseMove } from '../../src/engine/ben.ts';
import { STYLES } from '../../src/engine/levels.ts';
import { finish } from '../../src/engine/search/deepen.ts';
import { isOver, play, START } from '../../src/rules/position.ts';
import { storedGame, test } from '../support/app.ts';
import { WHOLE_GAME } from '../support/games.ts';
import { inPage } from '../support/in-page.ts';
import { nameOf } from '../support/plain.ts';
import { seeds, useWeights } from '../support/positions.ts';

function gameBetween(style, seed) {
  let transcript = '';
  for (let position = START; !isOver(position);) {
    const square = finish(chooseMove({ position }, style, seed));
    transcript += nameOf(square).toLowerCase();
    position = play(position, square);
  }
  return transcript;
}

/** Goes to an address, and gives the times at which each of `texts` first shows, then the longest task. */
const timeScreen = (page, hash, texts) =>
  page.evaluate(
    inPage(`
      const tasks = [0];
      new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' });
      const [began, times] = [performance.now(), []];
      if (${JSON.stringify(hash)}) location.hash = ${JSON.stringify(hash)};
      for (const text of [${texts}]) {
        await until(() => deep('p, b').some((part) => text.test(part.textContent)));
        times.push(Math.round(performance.now() - began));
      }
      await new Promise((resolve) => setTimeout(resolve, 200));
      return [...times, Math.max(...tasks)];`),
  );
const longest = (ms) => (ms > 0 ? `longest task ${ms} ms` : 'no task over 50 ms');

test('review', async ({ app, page }) => {
  useWeights();
  const games = [STYLES.medium, STYLES.expert].flatMap((style) => seeds(3).map((seed) => gameBetween(style, seed)));
  for (const game of [WHOLE_GAME, ...games]) {
    await app.open();
    await app.offlineReady();
    await page.waitForTimeout(1000);
    const [first, all, task] = await timeScreen(page, `#/review/${game}?you=black`, [
      /game: [1-9]|Accuracy:/,
      /Accuracy:/,
    ]);
    await app.open();
    const [again] = await timeScreen(page, `#/review/${game}?you=black`, [/Accuracy:/]);
    console.log(
      `${game.length / 2} moves: first values in ${first} ms, all in ${all} ms, ${longest(task)}; reopened in ${again} ms`,
    );
  }
});

test('long lists', async ({ app, page }) => {
  await app.openWith({ games: seeds(10_000).map((at) => [storedGame(WHOLE_GAME, { id: `g${at}`, at })]) });
  for (const number of [1, 200]) {
    await app.open();
    const [shown, task] = await timeScreen(page, `#/games?page=${number}`, [/^Lost/]);
    console.log(`Page ${number} of 10,000 games: ${shown} ms, ${longest(task)}`);
  }
  for (const megabytes of [1, 10]) {
    const file = test.info().outputPath('games.txt');
    writeFileSync(file, `${WHOLE_GAME}\n`.repeat(Math.floor((megabytes * 1e6) / 121)));
    await app.open('#/import');
    await app.button('Choose a file').waitFor();
    const timing = timeScreen(page, '', [/games found/]);
    await page.locator('input[type=file]').setInputFiles(file);
    const [read, task] = await timing;
    console.log(`Import of ${megabytes} MB: ${read} ms, ${longest(task)}`);
    await app.open();
  }
});
