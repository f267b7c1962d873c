import { readFileSync } from 'node:fs';
import { App, expect, test } from '../support/app.ts';
import { WHOLE_GAME, WIPE_OUT } from '../support/games.ts';
import * as plain from '../support/plain.ts';
import { storedReview } from '../support/stored-reviews.ts';

const cellsAt = (moves) => plain.after(plain.squaresOf(WHOLE_GAME).slice(0, moves)).cells;

/** Counts the questions that the page asks the worker. */
const countRequests = (page) =>
  page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    globalThis.requests = { review: 0 };
    Worker.prototype.postMessage = function (request) {
      globalThis.requests[request.kind]++;
      postMessage.call(this, request);
    };
  });

test('review and Try again work offline, by keyboard alone', async ({ app, page }) => {
  await countRequests(page);
  await app.resume(WHOLE_GAME);
  // The review was left early, so the engine has only the opening to do.
  const { id, judgements } = storedReview(WHOLE_GAME);
  await app.storeReviews({ id, judgements: judgements.slice(14) });
  await app.goOffline();
  await app.pressByKeyboard(app.button('Review'));
  await app.reviewed();
  await expect(app.live).toHaveText(/^Ben won 46–18\..*Accuracy: You \d+, Ben \d+\./);
  await expect(page.getByText('Parallel Opening · Ben on Easy')).toBeVisible();
  expect((await page.evaluate(() => globalThis.requests)).review).toBeGreaterThan(1);
  await app.pressByKeyboard(app.button('Walk through'));
  await expect(app.live).toHaveText(/You played ..\. (Mistake|Blunder)\..+ is better\.$/);
  const named = app.banner.getByRole('button', { name: /^[A-H][1-8]$/ }).first();
  await app.pressByKeyboard(named);
  await expect(named).toHaveAttribute('aria-pressed', 'true');
  await app.pressByKeyboard(app.button(/^Better: /));
  await expect(page.getByText('Not the game', { exact: true })).toBeVisible();
  await app.pressByKeyboard(app.button('Moves'));
  await app.pressByKeyboard(app.button('What follows'));
  await expect(app.button(/move 3 of the preview, yours/)).toHaveCount(1);
  await page.keyboard.press('Home');
  await expect(app.banner).toContainText('Preview, 1 of');
  await app.pressByKeyboard(app.button('Close preview'));
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expect.poll(app.cells).toEqual(cellsAt(59));
  await page.keyboard.press('Home');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /Move 1 of 60/);
  await app.pressByKeyboard(app.button('Next mistake'));

  await app.pressByKeyboard(app.button('Moves'));
  await app.pressByKeyboard(app.button('Try again'));
  await expect(app.banner).toContainText('Find a better move for Black');
  await app.tapByKeyboard((await app.banner.textContent()).match(/played (..)/)[1]);
  await expect(app.banner).toHaveText(/(Mistake|Blunder) .+Winning chances \d+% → \d+%/);
  await app.pressByKeyboard(app.button('Answer'));
  await expect(app.banner).toContainText('The answer is');
  const [, answer] = (await app.banner.textContent()).match(/is (..)/);
  await expect(app.square(answer)).toHaveAttribute('aria-label', /^.., black/);
  const title = await app.heading.textContent();
  await app.pressByKeyboard(app.button('Next'));
  await expect(app.heading).not.toHaveText(title);

  await app.pressByKeyboard(app.button('Back'));
  await expect(app.heading).toHaveText('Review');
  await app.pressByKeyboard(app.button('Back'));
  await app.reviewed();
  await app.reload();
  await app.reviewed();
  expect((await page.evaluate(() => globalThis.requests)).review).toBe(0);
});

test('a shared link opens offline, and does not replace the receiver’s game', async ({ app, page, context }) => {
  await page.addInitScript(() => delete Navigator.prototype.share);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.resume('f5d6');
  await app.storeReviews(storedReview(WIPE_OUT));
  await app.goOffline();
  await app.open(`#/review/${WIPE_OUT}?you=black&at=9`);
  await app.pressByKeyboard(app.button('Moves'));
  await app.pressByKeyboard(page.getByText('Take it with you'));
  const copied = async (button, status) => {
    await app.pressByKeyboard(app.button(button));
    await expect(page.getByRole('alert')).toHaveText(status);
    return page.evaluate(() => navigator.clipboard.readText());
  };
  expect(await copied('Copy moves', 'The moves are on the clipboard.')).toBe(WIPE_OUT);
  const link = await copied('Share link', 'The link is on the clipboard.');
  const [download] = await Promise.all([page.waitForEvent('download'), app.press('Save GGF')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('B[E6]W[F4]');

  await page.goto('about:blank');
  await page.goto(link);
  await expect(app.live).toContainText('Black won 13–0.');
  await app.pressByKeyboard(app.button('Back'));
  await expect.poll(app.discs).toBe(6);
  await app.open('#/review/d3d4');
  await expect(app.button('That link does not work')).toBeVisible();
  await app.open(`?text=${encodeURIComponent(`Look at this: ${WIPE_OUT}`)}`);
  await expect(app.live).toContainText('Black won 13–0.');
});

test('a review is the same on one core as on many, and its helpers are let go', async ({ browser, site }) => {
  const reviews = await Promise.all(
    [1, 4].map(async (cores) => {
      const app = await App.in(await browser.newPage(), site);
      await app.page.addInitScript(
        (value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }),
        cores,
      );
      await app.open(`#/review/${WHOLE_GAME.slice(0, 36)}`);
      await app.reviewed();
      await expect.poll(() => app.database('reviews')).toHaveLength(1);
      await expect.poll(() => app.page.workers().length).toBe(1);
      return app.database('reviews').finally(() => app.page.close());
    }),
  );
  expect(reviews[0]).toEqual(reviews[1]);
  expect(reviews[0][0].judgements).toHaveLength(18);
});
