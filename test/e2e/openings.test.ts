import { expect, test } from '../support/app.ts';

test('an opening is found, explored and drilled by keyboard, and axe finds nothing', async ({ app, page }) => {
  const name = page.getByRole('heading', { level: 2 }).first();
  await app.open();
  await app.menu(/^Openings/);
  await app.pressByKeyboard(app.button('Find an opening'));
  await page.getByRole('searchbox').fill('tiger');
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await expect(name).toHaveText('Tiger');

  await app.pressByKeyboard(app.button(/^B3 [\d,]+ tournament games.* Aubrey .*\d$/));
  await expect(app.live).toHaveText('After B3: Aubrey. Black to move.');
  await expect(page.getByRole('listitem').getByRole('button').first()).toBeFocused();
  await app.expectAccessibleInBothThemes();
  await app.pressByKeyboard(app.button('Previous move'));

  await app.pressByKeyboard(app.button('Drill'));
  await app.expectAccessible();
  await page.goBack();
  await expect(app.sheet).toBeHidden();
  await app.pressByKeyboard(app.button('Drill'));
  await app.pressByKeyboard(app.button('Play as White'));
  await app.legal.first().waitFor();
  await app.tapByKeyboard('g6');
  await expect(app.live).toContainText(/\. Mistake\. .*G6/);
  await app.pressByKeyboard(app.button('Answer'));
  await app.pressByKeyboard(app.button('Your move, G6'));
  await app.expectAccessible();
  await page.goBack();
  await expect(name).toHaveText('Tiger');
});
