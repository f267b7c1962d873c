import { midgamePuzzles } from '../../src/coach/midgame-puzzles.ts';
import { lessonSteps } from '../../src/features/lessons/lessons.ts';
import { CHAPTERS } from '../../src/learning/chapters.ts';
import { localDay } from '../../src/learning/daily.ts';
import { NO_PROGRESS } from '../../src/learning/progress.ts';
import { expect, stateRow, storedGame, test } from '../support/app.ts';
import { stepsOf } from '../support/path.ts';
import { nameOf } from '../support/plain.ts';

test('a session of Today outlasts Back and a reload, and ends with its summary', async ({ app, page }) => {
  const puzzles = midgamePuzzles('corners').slice(0, 2);
  const tasks = puzzles.map(({ id }) => ({ kind: 'midgame', id }));
  const session = { day: localDay(new Date()), at: Date.now(), rating: 600, tasks };
  const place = (number) => page.getByRole('img', { name: `Today, task ${number} of 2` });
  await app.openWith({ state: [[stateRow(session), 'session']] });
  await app.visit('#/today');
  await expect(place(1)).toBeVisible();
  await app.tap(nameOf(puzzles[0].line[0]));
  await app.press('Next');
  await expect(place(2)).toBeVisible();
  await page.goBack();
  await expect(app.button('Menu')).toBeVisible();
  await app.visit('#/today');
  await app.reload();
  await expect(place(2)).toBeVisible();
  await app.press('Skip');
  await expect(page.getByRole('heading', { name: 'Done for today' })).toBeVisible();
  await app.press('Play Ben at Beginner');
  await expect(app.button('Menu')).toBeVisible();
});

test('Back after a chapter’s last step shows the chapter once', async ({ app, page }) => {
  const lessons = stepsOf(CHAPTERS[0].lessons).filter((step) => step !== 'passing/3');
  const state = [
    [stateRow({ ...NO_PROGRESS, lessons }), 'progress'],
    [stateRow(storedGame('f5d6', { player: 'both' })), 'game'],
  ];
  await app.openWith({ state }, '#/learn');
  await app.press(/The rules/);
  await app.press(/Passing and the end/);
  await app.tap(nameOf(lessonSteps('passing')[2].accepted[0]));
  await app.press('Finish');
  await expect(app.heading).toHaveText('The rules');
  await page.goBack();
  await expect(app.heading).toHaveText('Learn');
});
