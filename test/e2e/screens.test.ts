import { expect, stateRow, storedGame, test } from '../support/app.ts';
import { WHOLE_GAME, WIPE_OUT } from '../support/games.ts';
import { SCREENS } from '../support/screens.ts';
import { storedReview } from '../support/stored-reviews.ts';

const OPENING = WHOLE_GAME.slice(0, 24);
const ROWS = {
  state: [[stateRow(storedGame(WHOLE_GAME.slice(0, 96))), 'game']],
  games: [[{ ...storedGame(WIPE_OUT), id: 'kept', at: 0 }]],
  results: [[{ id: 'kept', at: 0, level: 'match', player: 'black', own: 13, other: 0, assisted: false }]],
};
const says = (app, text) => expect(app.banner).toContainText(text);

/** Each stop leaves the app on another screen with a board: its address, the buttons to press, and what it then says. */
const BOARDS = [
  ['', ['Hint'], 'Try '],
  [`review/${OPENING}?you=black&strength=90`, ['Walk through'], 'Winning chances'],
  [undefined, ['Moves', 'Try again', 'Answer'], 'The answer'],
  [`analysis/${WHOLE_GAME}?at=50`, ['Moves', 'Safe discs'], 'exactly'],
  [undefined, ['Moves', 'Set up'], 'Tap a square'],
  ['enter?moves=f5+d6+c3+d3+c9+f4+c5+b3+c2', [], 'Move 5'],
  ['lesson/counting?step=2', [], 'Look further'],
  ['puzzle/daily', [], 'Black to play'],
];
const SHEETS = [
  ['', ['Menu', 'Settings', 'New game']],
  [`review/${OPENING}?at=3`, ['Moves']],
];
const PAGES = {
  help: 'How to play',
  record: 'You',
  games: 'My games',
  import: 'Open a game',
  'enter?moves=f5+d6&doubts=2%090%09c3%09or+c3': 'Check the moves',
  backup: 'Back up',
  learn: 'Learn',
  'learn/counting': 'Counting the end',
  lessons: 'Lessons and puzzles',
  puzzles: 'Puzzles',
  [`review/${OPENING}`]: 'Review',
};

const SIZES = [
  [1280, 800],
  [568, 320],
  [320, 568],
];

const overlaps = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

/** Gives the size of the page, once it has been drawn in a window of this one. */
async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve)))),
  );
  return page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
}

async function expectBoardToFit(page, stop) {
  const parts = page.locator(
    'reversi-header, reversi-seats, reversi-graph, reversi-status-banner .said, .bubble > button, reversi-board, .tabs button, .actions button',
  );
  for (const [width, height] of SIZES) {
    const place = `${stop} at ${width}×${height}`;
    expect(await resize(page, width, height), place).toEqual([width, height]);
    const boxes = await parts.evaluateAll((all) =>
      all
        .filter((part) => part.checkVisibility({ opacityProperty: true }))
        .map((part) => ({
          ...part.getBoundingClientRect().toJSON(),
          name: part.localName,
          isCut:
            part.matches('.said, button') &&
            (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1),
        })),
    );
    expect(
      boxes.filter((a) => a.isCut || boxes.some((b) => a !== b && overlaps(a, b))),
      place,
    ).toEqual([]);
    expect(boxes.find(({ name }) => name === 'reversi-board').width).toBeGreaterThan(0.85 * Math.min(width, height));
  }
}

test('every screen with a board fits a desktop and a small phone, and axe finds nothing in either theme', async ({
  app,
  page,
}) => {
  const check = async (stop) => {
    await expectBoardToFit(page, stop);
    await app.expectAccessibleInBothThemes();
  };
  await app.open();
  await check('a first visit');
  await app.storeReviews(storedReview(OPENING));
  await app.openWith(ROWS);
  for (const [address, buttons, text] of BOARDS) {
    if (address) await app.visit(`#/${address}`);
    // Walk through leads to the first mistake only once that is known.
    if (address?.startsWith('review')) await app.reviewed();
    for (const name of buttons) await app.press(name);
    await says(app, text);
    await check(text);
  }
  await app.resume(WHOLE_GAME);
  await check('the ending');
});

test('no other screen scrolls sideways, a sheet gives the focus back, and axe finds nothing in either theme', async ({
  app,
  page,
}) => {
  await app.openWith(ROWS);
  await app.storeReviews(storedReview(OPENING), storedReview(WIPE_OUT));
  for (const [address, openers] of SHEETS) {
    if (address) await app.visit(`#/${address}`);
    for (const opener of openers) {
      await app.press(opener);
      await app.expectAccessibleInBothThemes();
      await page.keyboard.press('Escape');
      await expect(app.button(opener)).toBeFocused();
      await app.sheetClosed();
    }
  }
  for (const [address, title] of Object.entries(PAGES)) {
    await app.visit(`#/${address}`);
    await expect(app.heading).toContainText(title);
    for (const [width, height] of SIZES) expect((await resize(page, width, height))[0]).toBe(width);
    await app.expectAccessibleInBothThemes();
  }
});

test("a small phone shows the first moment of a review, and all of the coach's reasons", async ({ app, page }) => {
  const said = page.locator('reversi-status-banner .said');
  const hiddenHeight = () => said.evaluate((text) => text.scrollHeight - text.clientHeight);
  await page.setViewportSize({ width: 568, height: 320 });
  await app.open();
  await app.storeReviews(storedReview(WHOLE_GAME));
  await app.open(`#/review/${WHOLE_GAME}?you=black`).then(app.reviewed);
  for (const part of [page.locator('button.moment').first(), app.button('Walk through')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
    const isOnTop = (element, { x, y, width, height }) =>
      element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
    expect(await part.evaluate(isOnTop, await part.boundingBox())).toBe(true);
  }
  await app.press('Walk through');
  await page.locator('.tabs button').first().waitFor();
  for (;;) {
    const text = await app.banner.textContent();
    for (const [width, height] of SIZES) {
      await resize(page, width, height);
      expect(await hiddenHeight(), `${text} at ${width}×${height}`).toBeLessThanOrEqual(1);
      await expect(said).not.toHaveAttribute('tabindex');
    }
    if (!(await app.button('Next mistake').isVisible())) break;
    await app.press('Next mistake');
    await expect(app.banner).not.toHaveText(text);
  }
});

test('every word outside the board doubles with the size of text, and no screen scrolls sideways', async ({
  app,
  page,
}) => {
  await app.openWith(ROWS);
  await app.storeReviews(storedReview(OPENING), storedReview(WIPE_OUT));
  const look = () =>
    page.evaluate(() => {
      const hasWords = (element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      const texts = globalThis
        .allElements('body *, :host *')
        .filter((element) => hasWords(element) && element.checkVisibility())
        .filter((element) => element.getRootNode().host?.localName !== 'reversi-board');
      const sizes = () => texts.map((element) => parseFloat(getComputedStyle(element).fontSize));
      const { documentElement: root } = document;
      const usual = sizes();
      root.style.fontSize = '200%';
      const [doubled, width] = [sizes(), root.scrollWidth];
      root.style.fontSize = '';
      const small = texts.filter((_, at) => doubled[at] < 1.99 * usual[at]).map(({ textContent }) => textContent);
      return { hasText: texts.length > 0, small, width };
    });
  const expected = { hasText: true, small: [], width: page.viewportSize().width };
  for (const opener of SHEETS[0][1]) {
    await app.press(opener);
    expect.soft(await look(), opener).toEqual(expected);
    await page.keyboard.press('Escape');
    await app.sheetClosed();
  }
  for (const address of [...SCREENS, `review/${OPENING}?you=black&at=8`]) {
    await app.visit(`#/${address}`);
    expect.soft(await look(), address).toEqual(expected);
  }
});

test('nothing runs while the app waits for the player', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await app.open();
  await app.offlineReady();
  // Whatever runs again and again always has its next turn booked. Rare errands, a minute or more away, may stay.
  await page.addInitScript(() => {
    const booked = (globalThis.booked = new Set());
    for (const [name, undo] of [
      ['setTimeout', 'clearTimeout'],
      ['setInterval', 'clearInterval'],
      ['requestAnimationFrame', 'cancelAnimationFrame'],
    ]) {
      const book = globalThis[name];
      const cancel = globalThis[undo];
      globalThis[name] = (run, ms = 0) => {
        const id = book((time) => (name === 'setInterval' || booked.delete(name + id), run(time)), ms);
        if (ms < 60_000) booked.add(name + id);
        return id;
      };
      globalThis[undo] = (id) => (booked.delete(name + id), cancel(id));
    }
  });
  await app.reload();
  await app.move();
  await app.turn();
  const underWay = () => [
    ...globalThis.booked,
    ...globalThis
      .allElements('*')
      .flatMap((element) => element.getAnimations().map(({ animationName }) => animationName)),
  ];
  await expect.poll(() => page.evaluate(underWay)).toEqual([]);
});
