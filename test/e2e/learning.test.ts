import { readFileSync } from 'node:fs';
import { LESSON_IDS, lessonSteps } from '../../src/game/lessons.ts';
import { legalMoves } from '../../src/rules/position.ts';
import { expect, test } from '../support/app.ts';
import { WHOLE_GAME } from '../support/games.ts';
import * as plain from '../support/plain.ts';

async function openOffline(app, hash = '') {
  await (await app.hurry()).open(hash);
  await app.offlineReady();
  await app.site.stop();
}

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

test('every lesson can be finished offline by keyboard, and progress is kept', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openOffline(app);
  const expectAllShown = async () =>
    expect(await app.banner.evaluate((text) => text.scrollHeight - text.clientHeight)).toBeLessThan(2);
  await app.pressByKeyboard(app.button('New to Reversi?'));
  await app.pressByKeyboard(app.button(/^1\. /));
  for (const id of LESSON_IDS) {
    for (const [index, { position, accepted }] of lessonSteps(id).entries()) {
      await expect(page).toHaveURL(new RegExp(`${id}\\?step=${index + 1}`));
      await expectAllShown();
      const wrong = legalMoves(position).find((square) => !accepted.includes(square));
      if (index === 0 && wrong !== undefined) {
        await app.tapByKeyboard(plain.nameOf(wrong));
        await expect(app.live).toContainText('Not quite.');
        await app.pressByKeyboard(app.button('Try again'));
      }
      await app.tapByKeyboard(plain.nameOf(accepted[0]));
      await expect(app.live).toContainText('Well done.');
      await expectAllShown();
      await app.pressByKeyboard(app.button(/^(Next|Next lesson|Finish)$/));
    }
  }
  await expect(app.heading).toHaveText('Lessons');
  await app.reload();
  await expect(page.getByRole('img', { name: 'done' })).toHaveCount(LESSON_IDS.length);
});

test('a refutation names the pass that follows the wrong move', async ({ app }) => {
  await (await app.hurry()).open('#/puzzle/685c60408044207097a39dbc7fbbdf8e');
  await app.legal.first().waitFor();
  await app.square('A5').click();
  await expect(app.banner).toContainText('A5 only draws. Best play goes on: pass A1 pass B1 B2.');
});

test('a puzzle refutes a wrong move, and is solved offline by keyboard', async ({ app }) => {
  const [id, solution, , tempting] = JSON.parse(readFileSync('assets/puzzles.json', 'utf8'))[20].split(' ');
  await openOffline(app, `#/puzzle/${id}`);
  const cells = await app.cells();
  await app.tapByKeyboard(tempting);
  await expect(app.live).toHaveText(new RegExp(`^${tempting} loses by \\d+. Best play goes on`));
  await app.pressByKeyboard(app.button('Solution'));
  await expect(app.live).toContainText(`${solution} wins.`);
  await app.pressByKeyboard(app.button('Try again'));
  await expect.poll(app.cells).toEqual(cells);
  await app.pressByKeyboard(app.button('Hint'));
  await app.pressByKeyboard(app.button('Hint'));
  await expect(app.square(solution)).toHaveAccessibleName(/hint/);
  await solveByKeyboard(app);
  await app.pressByKeyboard(app.button('Analyse'));
  await expect(app.square(solution)).toHaveAccessibleName(/exactly \+\d+, best/);
  await app.open('#/puzzles');
  await expect(app.button(/^Easy 1 of \d+ solved/)).toBeVisible();
});

test('the daily puzzle builds a streak', async ({ app, page }) => {
  await app.hurry();
  for (const [day, streak] of [
    [1, '1 day'],
    [2, '2 days'],
  ]) {
    await page.clock.setFixedTime(new Date(2027, 2, day, 12));
    await app.open('#/puzzles');
    await app.press(/^Daily puzzle/);
    while (
      (await app.legal
        .or(app.banner.filter({ hasText: 'Solved' }))
        .first()
        .waitFor(),
      await app.legal.count()) > 0
    ) {
      await app.press('Hint');
      await app.press('Hint');
      await page.getByRole('button', { name: /, hint/ }).click();
    }
    await app.press('Back');
    await expect(app.button(/^Daily puzzle/)).toContainText(`Solved today. Streak: ${streak}.`);
  }
});

test('blunders from a review come back as puzzles, and again after a few days until solved', async ({ app, page }) => {
  const drills = app.button(/^From your games/);
  await page.clock.setFixedTime(new Date(2027, 2, 1, 12));
  await app.open(`#/review/${WHOLE_GAME.slice(0, 44)}?you=black`);
  await expect(app.banner).toContainText('Accuracy', { timeout: 60_000 });
  await expect.poll(() => app.database('drills')).not.toEqual([]);
  await app.open('#/puzzles');
  const due = Number((await drills.textContent()).match(/(\d+) position/)[1]);
  await drills.click();
  const answers = new Map();
  for (let drill = 1; drill <= due; drill++) {
    await app.press('Answer');
    await expect(app.banner).toContainText('The answer is');
    answers.set(String(await app.cells()), (await app.banner.textContent()).match(/is (..)/)[1]);
    await app.press(drill < due ? 'Next' : 'Finish');
  }
  await expect(page.getByText('will come back in a few days')).toBeVisible();

  await page.clock.setFixedTime(new Date(2027, 2, 4, 12));
  await app.reload();
  await drills.click();
  await expect(app.banner).toContainText('Find');
  await app.tap(answers.get(String(await app.cells())));
  await expect(app.banner).toContainText('Yes,');
  await expect.poll(async () => (await app.database('drills')).filter(({ solved }) => solved)).toHaveLength(1);
});
