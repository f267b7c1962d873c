import { readFileSync } from 'node:fs';
import { lessonSteps } from '../../src/features/lessons/lessons.ts';
import { LESSON_IDS } from '../../src/learning/lessons.ts';
import { legalMoves } from '../../src/rules/position.ts';
import { expect, test } from '../support/app.ts';
import * as plain from '../support/plain.ts';

/** Plays the puzzle on the board to its end, always with the last winning move by plain minimax. */
async function solveByKeyboard(app) {
  for (;;) {
    await app.legal
      .or(app.banner.filter({ hasText: 'Solved' }))
      .first()
      .waitFor();
    if ((await app.legal.count()) === 0) return;
    const state = { cells: await app.cells(), turn: 'black' };
    const winning = plain
      .moves(state.cells, 'black')
      .findLast((square) => plain.minimax(plain.play(state, square), 'black') > 0);
    await app.tapByKeyboard(plain.nameOf(winning));
  }
}

async function finishLesson(app) {
  await app.pressByKeyboard(app.button('New to Reversi?'));
  await app.pressByKeyboard(app.button(/Trapping discs/));
  const steps = lessonSteps(LESSON_IDS[0]);
  await app.tapByKeyboard(
    plain.nameOf(legalMoves(steps[0].position).find((square) => !steps[0].accepted.includes(square))),
  );
  await expect(app.live).toContainText('Not quite.');
  await app.pressByKeyboard(app.button('Try again'));
  for (const { accepted } of steps) {
    await app.tapByKeyboard(plain.nameOf(accepted[0]));
    await expect(app.live).toContainText('Well done.');
    await app.pressByKeyboard(app.button(/^Next/));
  }
  await app.pressByKeyboard(app.button('Back'));
  await expect(app.heading).toHaveText('The rules');
  await app.reload();
  await expect(app.page.getByRole('img', { name: 'done' })).toHaveCount(1);
}

async function solvePuzzle(app) {
  const [id, solution, , tempting] = JSON.parse(readFileSync('assets/puzzles.json', 'utf8'))[20].split(' ');
  await app.visit(`#/puzzle/${id}`);
  const cells = await app.cells();
  await app.tapByKeyboard(tempting);
  await expect(app.live).toHaveText(new RegExp(`^${tempting} loses by \\d+\\. .`));
  await app.pressByKeyboard(app.button('Show me'));
  await expect(app.live).toContainText('This is a preview, not the game.');
  await app.pressByKeyboard(app.button('Close preview'));
  await app.pressByKeyboard(app.button('Answer'));
  await expect(app.live).toContainText(`${solution} wins.`);
  await app.pressByKeyboard(app.button('Try again'));
  await expect.poll(app.cells).toEqual(cells);
  await app.pressByKeyboard(app.button('Hint'));
  await app.pressByKeyboard(app.button('Hint'));
  await expect(app.square(solution)).toHaveAccessibleName(/hint/);
  await solveByKeyboard(app);
  await app.pressByKeyboard(app.button('Analyse'));
  await expect(app.banner).toContainText('The game is over');
  await app.page.keyboard.press('Home');
  await expect(app.square(solution)).toHaveAccessibleName(/exactly \+\d+, best/);
  await app.open('#/puzzles');
  await expect(app.button(/^Easy 1 of \d+ solved/)).toBeVisible();
}

test('offline and by keyboard, a lesson is finished and kept, and a puzzle refutes a wrong move and is solved', async ({
  app,
}) => {
  await app.open();
  await app.goOffline();
  await finishLesson(app);
  await solvePuzzle(app);
});

test('the text of every lesson step shows whole on a small phone', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open();
  await app.visit('#/lessons');
  const answers = LESSON_IDS.flatMap((id) =>
    lessonSteps(id).map(({ accepted }, index) => [`#/lesson/${id}?step=${index + 1}`, accepted[0]]),
  );
  const shown = await page.evaluate(async (answers) => {
    const shown = [];
    const look = async () => {
      let text;
      while (!text || text.textContent === shown.at(-1)?.text) {
        await new Promise((resolve) => setTimeout(resolve));
        [text] = globalThis.allElements('p:has(strong)');
      }
      shown.push({ text: text.textContent, hidden: text.scrollHeight - text.clientHeight });
    };
    for (const [address, square] of answers) {
      location.replace(address);
      await look();
      globalThis.allElements('button.square')[square].click();
      await look();
    }
    return shown;
  }, answers);
  expect(new Set(shown.map(({ text }) => text)).size).toBe(2 * answers.length);
  expect(shown.filter(({ hidden }) => hidden > 1)).toEqual([]);
});
