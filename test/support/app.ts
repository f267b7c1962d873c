import { expect, test as base } from '@playwright/test';
import axe from 'axe-core';
import { installAllElements } from './in-every-root.ts';
import { squaresOf } from './plain.ts';
import { createDatabase, SCHEMA } from './database.ts';
import { Site } from './site.ts';
import { stateRow, storedGame } from './stored.ts';

export { expect, stateRow, storedGame };

/** The flips of a move, and the time to read of a pass. */
const LONGEST_PAUSE_MS = 2000;

/** Taps claim to come a second apart, so that none is taken for a double tap, or with `isImpatient` 100 ms apart. */
function spaceTaps() {
  let time = 0;
  addEventListener('pointerdown', () => (time += globalThis.isImpatient ? 100 : 1000), true);
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', { get: () => time, configurable: true });
}

/** The app in one tab, as a player sees it, with a back door to its database. */
export class App {
  /** Uncaught errors, broken content security, and requests to other origins. */
  trouble = [];

  /** The tab is ready once this has resolved. A page that began to load sooner could miss the scripts. */
  static async in(page, site) {
    await page.addInitScript(spaceTaps);
    await page.addInitScript(installAllElements);
    return new App(page, site);
  }

  /** Opens the app in a new tab of a browser or a context. */
  static async openIn(context, site, hash = '') {
    const app = await App.in(await context.newPage(), site);
    return app.open(hash);
  }

  private constructor(
    public page,
    public site,
  ) {
    page.on('pageerror', (error) => this.trouble.push(error.stack ?? String(error)));
    page.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && this.trouble.push(message.text()),
    );
    page.on('request', (request) => new URL(request.url()).origin === site.origin || this.trouble.push(request.url()));
    this.banner = page.locator('reversi-status-banner p');
    this.heading = page.getByRole('heading', { level: 1 });
    this.live = page.getByRole('status').getByRole('paragraph').first();
    this.sheet = page.getByRole('dialog');
    this.squares = page.getByRole('grid').getByRole('button');
    this.legal = page.locator('reversi-board button[aria-disabled=false]');
  }

  button = (name) => this.page.getByRole('button', { name, exact: typeof name === 'string' });
  square = (name) => this.page.locator(`reversi-board button[aria-label^="${name.toUpperCase()},"]`);
  press = (name) => this.button(name).click();
  /** Plays a square, once that is legal. */
  tap = (name) => this.square(name).click();

  /** Taps a square that cannot be played. Playwright's own click would wait for it to become legal. */
  async tapIllegal(name) {
    const { x, y, width, height } = await this.square(name).boundingBox();
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  /** From now on `turn` moves the page's clock past the pause before Ben's reply. It pays only in a long game. */
  async hurry() {
    await this.page.clock.install();
    this.isHurried = true;
    return this;
  }

  async open(hash = '') {
    await this.historySettled();
    await this.page.goto(this.site.url + hash);
    await this.heading.waitFor({ state: 'attached' });
    return this;
  }

  /** Goes to another screen with no reload, and waits until that has replaced this one. */
  async visit(hash) {
    await this.historySettled();
    await this.page.evaluate(async (hash) => {
      const [heading] = globalThis.allElements('h1');
      location.hash = hash;
      while (heading.isConnected) await new Promise((resolve) => setTimeout(resolve));
    }, hash);
  }

  async reload() {
    await this.historySettled();
    await this.page.reload();
    await this.heading.waitFor({ state: 'attached' });
  }

  /** Follows a path of buttons from the menu. */
  async menu(...entries) {
    for (const name of ['Menu', ...entries]) await this.press(name);
  }

  async set(name, role = 'radio') {
    await this.press('Settings');
    await this.page.getByRole(role, { name, exact: true }).click();
    await this.press('Close');
    await this.sheetClosed();
  }

  /** A sheet's entry leaves the history after the sheet has gone, and would undo a navigation that came first. */
  sheetClosed = () => this.page.waitForFunction(() => !history.state?.sheet);

  /** As `sheetClosed`, but a sheet may also be open. */
  historySettled = () =>
    this.page.waitForFunction(() => !history.state?.sheet || globalThis.allElements('dialog[open]').length > 0);

  reviewed = () => expect(this.live).toContainText('Accuracy');

  offlineReady = () => {
    this.site.letInstall();
    return this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  };

  async goOffline() {
    await this.offlineReady();
    await this.site.stop();
  }

  cells = () =>
    this.page
      .locator('reversi-board button')
      .evaluateAll((all) => all.map((square) => square.ariaLabel.split(', ')[1]));
  counts = async () => (await this.page.locator('reversi-seats .count').allTextContents()).map(Number);
  discs = async () => (await this.cells()).filter((cell) => cell !== 'empty').length;

  /** Waits until it is a person's turn or the game is over, and says whether there is a move. */
  async turn() {
    const ready = this.legal.or(this.button('Play again')).first();
    if (this.isHurried && !(await ready.isVisible())) {
      // Reading waits for the save that is under way, which the app would take for stuck after such a jump.
      await this.game();
      await this.page.clock.fastForward(LONGEST_PAUSE_MS);
    }
    await ready.waitFor();
    return (await this.legal.count()) > 0;
  }

  /** Plays the first legal move, and waits until it is on the board. */
  async move() {
    const name = (await this.legal.first().getAttribute('aria-label')).slice(0, 2);
    await this.tap(name);
    await expect(this.square(name)).not.toHaveAttribute('aria-label', /empty/);
  }

  async playToEnd() {
    while (await this.turn()) await this.move();
  }

  /** Reads a whole store, after writing `rows`: for each store a list of `[value, key]`. */
  database(read, rows = {}) {
    return this.page.evaluate(
      async ([name, read, rows]) => {
        const database = await new Promise(
          (resolve) => (indexedDB.open(name).onsuccess = (event) => resolve(event.target.result)),
        );
        const transaction = database.transaction([...database.objectStoreNames], 'readwrite');
        for (const [store, list] of Object.entries(rows))
          for (const row of list) transaction.objectStore(store).put(...row);
        const found =
          read === 'game' ? transaction.objectStore('state').get(read) : transaction.objectStore(read).getAll();
        await new Promise((resolve) => transaction.addEventListener('complete', resolve));
        database.close();
        return found.result;
      },
      [this.databaseName, read, rows],
    );
  }

  get databaseName() {
    return this.site.folder === '/' ? 'reversi' : `reversi ${this.site.folder}`;
  }

  game = async () => (await this.database('game'))?.value;

  /** Makes a database as a release left it, before the app has ever run. */
  async createDatabase(schema) {
    await this.page.goto(`${this.site.origin}/blank.html`);
    await this.page.evaluate(createDatabase, [this.databaseName, schema]);
  }

  /** Opens the app on these stored rows. */
  async openWith(rows, hash = '') {
    const isFirstVisit = this.page.url() === 'about:blank';
    await (isFirstVisit ? this.createDatabase(SCHEMA) : this.open('#/help'));
    await this.database('game', rows);
    if (isFirstVisit) return this.open(hash);
    await this.page.evaluate((hash) => history.replaceState(null, '', hash || '#/'), hash);
    await this.reload();
    return this;
  }

  /** Stores reviews from `storedReview`, as if this build's engine had made them. A real one takes seconds. */
  async storeReviews(...reviews) {
    const worker = this.page.workers()[0] ?? (await this.page.waitForEvent('worker'));
    const engine = worker.url().slice(this.site.url.length);
    await this.database('game', { reviews: reviews.map((review) => [{ ...review, engine }]) });
  }

  resume = (transcript, more = {}) => this.openWith({ state: [[stateRow(storedGame(transcript, more)), 'game']] });

  /** Reaches a control with Tab alone, and presses Enter on it. */
  async pressByKeyboard(locator) {
    await locator.waitFor();
    // Finding a control by its role is slow, so that is done again only if the control has been drawn anew.
    let control = await locator.elementHandle();
    for (let presses = 0; ; presses++) {
      const hasFocus = await control.evaluate((element) => (element.isConnected ? element.matches(':focus') : null));
      if (hasFocus) break;
      if (hasFocus === null) control = await locator.elementHandle();
      if (presses > 60) throw new Error(`Tab never reaches ${locator}`);
      await this.page.keyboard.press('Tab');
    }
    await this.page.keyboard.press('Enter');
  }

  /** Plays a square with Tab, the arrow keys and Enter. */
  async tapByKeyboard(name) {
    const [square] = squaresOf(name);
    const board = this.page.locator('reversi-board');
    for (let presses = 0; !(await board.evaluate((element) => element.matches(':focus-within'))); presses++) {
      if (presses > 60) throw new Error('Tab never reaches the board');
      await this.page.keyboard.press('Tab');
    }
    const keys = [
      'Home',
      'PageUp',
      ...Array(square % 8).fill('ArrowRight'),
      ...Array(square >> 3).fill('ArrowDown'),
      'Enter',
    ];
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** `runOnly` names the rules of axe to check, if not all. */
  async expectAccessible(runOnly) {
    // The content security policy would block a script tag.
    if (!(await this.page.evaluate(() => 'axe' in globalThis))) await this.page.evaluate(axe.source);
    const violations = await this.page.evaluate(
      async (runOnly) =>
        (await globalThis.axe.run({ preload: false, resultTypes: ['violations'], runOnly })).violations,
      runOnly,
    );
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html, failureSummary }) => html + failureSummary)}`),
    ).toEqual([]);
  }

  /** A theme changes only colours, so only the rules about those are checked twice. */
  async expectAccessibleInBothThemes() {
    await this.page.emulateMedia({ colorScheme: 'dark' });
    await this.expectAccessible(['color-contrast', 'link-in-text-block']);
    await this.page.emulateMedia({ colorScheme: 'light' });
    await this.expectAccessible();
  }
}

export const test = base.extend({
  /** Installing costs more than most tests do. Without this, it waits until a test asks for `offlineReady`. */
  installs: [false, { option: true }],
  /** Tests run side by side, so each takes one core unless it asks for the machine's. */
  usesEveryCore: [false, { option: true }],
  page: async ({ page, usesEveryCore }, use) => {
    const oneCore = () => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1, configurable: true });
    if (!usesEveryCore) await page.addInitScript(oneCore);
    await use(page);
  },
  site: async ({ installs }, use) => {
    const site = await new Site().start();
    if (!installs) site.held = [];
    await use(site);
    await site.stop();
  },
  app: async ({ page, site }, use) => {
    const app = await App.in(page, site);
    await use(app);
    expect(app.trouble).toEqual([]);
  },
});
