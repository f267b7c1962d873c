import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app.ts';

const CLUB_GAME = `[Event "Club night"]
[Date "2026.05.01"]
[Black "Zoë"]
[White "Bo"]

{Played in ten minutes.} 1. e6 f4 {The usual reply.} (1... d6 {Quieter.} 2. c5) 2. e3 f6 3. g5 d6 4. e7 f5 {Oh no.} 5. c5 *`;

// The screen before it may still be there, with a file input of its own.
async function openFile(app, name, buffer) {
  await app.open('#/import');
  await expect(app.heading).toHaveText('Open a game');
  await app.page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
}

async function savePgn(app) {
  await app.press('Moves');
  await app.page.getByText('Take it with you').click();
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.press('Save PGN')]);
  return readFileSync(await download.path());
}

test('a commented club game comes in, gains a line and a comment, and goes out and in again whole', async ({
  app,
  page,
}) => {
  await openFile(app, 'club.pgn', Buffer.from(CLUB_GAME));
  await expect(page.locator('.remark')).toContainText('Played in ten minutes.');
  await app.press('Walk through');
  await app.press('Moves');
  await app.press(/^2 White F4/);
  await app.press(/^The usual reply\.\s+Other lines: 2\. D6…/);
  await app.expectAccessible();
  await app.press('2. D6…');
  await expect(app.button(/^Quieter\./)).toBeVisible();

  await app.tap('c3');
  await app.press('Add a comment');
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('Mine {1. f5}\n\nand more ');
  await expect(page.getByRole('textbox')).toHaveValue('Mine {1. f5}\n\nand more ');
  await app.press('Done');
  await expect
    .poll(async () => (await app.database('games'))[0].entry.comments.e6d6c3)
    .toBe('Mine {1. f5}\n\nand more');

  await app.sheetClosed();
  await page.goto('about:blank');
  await app.open('#/analysis');
  const file = await savePgn(app);
  const [kept] = await app.database('games');
  await app.open('#/games');
  await app.press(/^Delete/);
  await app.sheet.getByRole('button', { name: 'Delete' }).click();
  await expect.poll(() => app.database('games')).toEqual([]);

  await openFile(app, 'again.pgn', file);
  await expect(page.locator('.remark')).toContainText('Event: Club night');
  const content = ({ moves, names, entry: { also, comments, note, date } }) => ({
    moves,
    names,
    also,
    comments,
    note,
    date,
  });
  expect((await app.database('games')).map(content)).toEqual([content(kept)]);
  expect([kept.names.black, kept.entry.also, Object.keys(kept.entry.comments).length]).toEqual([
    'Zoë',
    'e6d6c5.e6d6c3',
    5,
  ]);
});

test('the names form saves as it is typed, and Enter finishes it', async ({ app, page }) => {
  await app.open('#/review/f5d6c3');
  await app.press('Keep in My games');
  await page.getByRole('textbox', { name: 'Note' }).pressSequentially('Half a\nsen');
  await expect.poll(async () => (await app.database('games'))[0].entry.note).toBe('Half a\nsen');
  await app.reload();
  await expect(page.getByRole('textbox', { name: 'Note' })).toHaveValue('Half a\nsen');
  const enterThatEndsAWord = { key: 'Enter', keyCode: 229 };
  await page.getByRole('textbox', { name: 'Black' }).dispatchEvent('keydown', enterThatEndsAWord);
  await page.getByRole('textbox', { name: 'Black' }).pressSequentially('Ann Lee\n');
  await expect(app.heading).toHaveText('My games');
  await expect(page.getByText('Ann Lee against White')).toBeVisible();
});
