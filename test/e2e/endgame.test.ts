import { makeProblem } from '../../src/features/endgame/counting/problems.ts';
import { expect, test } from '../support/app.ts';
import { nameOf } from '../support/plain.ts';

test('an ending is counted by keyboard on a small phone, and the keyboard keeps a place', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const { asked, choices } = makeProblem('4-1');
  await app.open('#/counting/4-1');
  await app.tapByKeyboard(nameOf(asked.moves[0]));
  await expect(app.live).toContainText('What is the final score?');
  await app.expectAccessibleInBothThemes();
  // Three squares have fewer orders than there are scores, so the last button goes away.
  await app.pressByKeyboard(app.button(`${choices[3]}–${64 - choices[3]}`));
  await expect(app.live).toContainText(`wins ${asked.discs}–${64 - asked.discs}. You start with`);
  await expect(app.button('Next')).toBeFocused();
});
