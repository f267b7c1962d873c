import { WHOLE_GAME, WIPE_OUT } from './games.ts';
import { stateRow, storedGame } from './stored.ts';
import { storedReview } from './stored-reviews.ts';

const kept = (id, transcript, at) => [{ ...storedGame(transcript), id, at }];

/** Enough stored data for every list to have a row of each kind. */
export const rowsWith = (transcript) => ({
  state: [[stateRow(storedGame(transcript)), 'game']],
  games: [kept('won', WIPE_OUT, 2), kept('left', WHOLE_GAME.slice(0, 96), 1)],
  results: [[{ id: 'won', at: 2, level: 'match', player: 'black', own: 13, other: 0, assisted: false }]],
});

/** The reviews of the games in those rows and in `STARTS`. */
export const REVIEWS = [WIPE_OUT, WHOLE_GAME, WHOLE_GAME.slice(0, 96), WHOLE_GAME.slice(0, 24)].map(storedReview);

/** A walk that misses one of these has not got round. */
export const SCREENS =
  `analysis backup enter games help import keep learn lesson lessons midgame openings openings-drill openings-list practice puzzle puzzles
  record retry review setup`.split(/\s+/);

/** The first screen, and those that it leads to only through a whole game and its review. */
export const STARTS = ['#/', `#/review/${WHOLE_GAME.slice(0, 24)}?you=black`, `#/retry/${WHOLE_GAME}?moves=50.52`];

/**
 * Runs in the page. `walk` finds every screen and sheet by tapping, and taps each control there again at once. It knows no
 * screen and no button by name, so new ones are covered as they are added. `inspect` is called in every state met.
 */
export function installWalker() {
  const CONTROLS = 'button, label:has(input), a';
  const turn = () => new Promise((resolve) => setTimeout(resolve));
  const all = globalThis.allElements;
  const nameOf = (control) => (control.ariaLabel ?? control.textContent).replace(/\s+/g, ' ').trim();
  const isSquare = (control) => control.closest('[role=grid]') !== null;
  const sheet = () => all('dialog[open]')[0];
  const heading = () => all('h1')[0]?.textContent;
  const screen = () => /^#\/([^/?]*)/.exec(location.hash)?.[1] ?? '';
  /** With an argument a route may show another screen than without. */
  const routeOf = (hash) => /^#\/[^/?]*\/?/.exec(hash)?.[0];
  const place = () => screen() + (sheet() ? `: ${nameOf(sheet().querySelector('h2'))}` : '');

  /** One of each kind: rows that differ only in their numbers, and the squares of a board, are alike. */
  const kindOf = (control) =>
    isSquare(control)
      ? `square ${control.ariaDisabled}`
      : nameOf(control)
          .replace(/\b[A-H]\d\b|\d+/g, '#')
          .slice(0, 24);
  /** A long list's later rows are like its first dozen. */
  const controls = () =>
    all(CONTROLS, sheet() ?? document).filter(
      (control) => control.checkVisibility() && !control.closest('li:nth-child(n + 13)'),
    );

  function under(x, y) {
    let found = document.elementFromPoint(x, y);
    for (let inner; (inner = found?.shadowRoot?.elementFromPoint(x, y)) && inner !== found;) found = inner;
    return found;
  }

  let transactions = 0;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const begun = transaction.apply(this, args);
    transactions++;
    for (const end of ['complete', 'abort']) begun.addEventListener(end, () => transactions--);
    return begun;
  };

  /** Waits until the screen in the address has replaced `oldHeading`, if that is given, and has read its data. */
  async function rest(oldHeading) {
    while (oldHeading?.isConnected) await turn();
    // One read may lead to another, so the database has to be idle for two turns in a row.
    for (let idle = 0; idle < 2; idle = transactions > 0 ? 0 : idle + 1) await turn();
  }

  let time = 0;
  /** Returns the control that the tap was on, and whether the tap reached it. */
  function tap(x, y, gap) {
    time += gap;
    const target = under(x, y);
    let [control, hasActed] = [undefined, false];
    const find = (event) => (control ??= event.composedPath().find((node) => node.matches?.(`${CONTROLS}, dialog`)));
    const note = () => (hasActed = true);
    addEventListener('click', find, true);
    target.addEventListener('click', note, true);
    for (const type of ['pointerdown', 'pointerup', 'click']) {
      const event = new PointerEvent(type, {
        clientX: x,
        clientY: y,
        detail: 1,
        bubbles: true,
        composed: true,
        cancelable: true,
      });
      target.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: time }));
    }
    removeEventListener('click', find, true);
    target.removeEventListener('click', note, true);
    return { control, hasActed };
  }

  function pointOn(control, across) {
    control.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + across * width, y + height / 2];
  }

  async function press(point) {
    const [before, [oldHeading]] = [screen(), all('h1')];
    tap(...point, 5000);
    await rest(screen() === before ? undefined : oldHeading);
  }

  let visits = 0;
  /** Opens an address, and then the sheet that the controls in `path` lead to. */
  async function reach(hash, path) {
    const [oldHeading] = all('h1');
    sheet()?.close();
    while (history.state?.sheet) await turn();
    location.hash = `${hash}${hash.includes('?') ? '&' : '?'}visit=${visits++}`;
    await rest(oldHeading);
    for (const kind of path) {
      const control = controls().find((other) => kindOf(other) === kind);
      if (control) await press(pointOn(control, 0.5));
    }
  }

  globalThis.walk = async (starts, inspect = () => {}) => {
    // The walk's own clock, or the app would hold its address back as it does for a person who steps for long.
    const now = performance.now.bind(performance);
    performance.now = () => now() + time;
    // Ben's moves and the dealt openings decide what the screens say, so they are the same in every walk.
    let state = 1;
    const next = () => (state = (state * 48271) % 0x7fffffff);
    crypto.getRandomValues = (words) => words.map(next);
    Math.random = () => next() / 0x7fffffff;
    // Neither opens anything in the page.
    HTMLInputElement.prototype.click = HTMLAnchorElement.prototype.click = () => {};
    const [queue, places, strays, done] = [[...starts], new Set(), [], new Set()];
    let [taps, stopped] = [0, 0];

    async function explore(hash, path) {
      const here = place();
      places.add(here);
      inspect(here);
      // A sheet is the same over any screen. Controls that a tap brings up are taken too.
      const scope = here.split(': ')[1] ?? here;
      const idOf = (control) => `${scope} ${kindOf(control)}`;
      for (let control; place() === here && (control = controls().find((other) => !done.has(idOf(other))));) {
        const [kind, name, title, [oldHeading]] = [kindOf(control), nameOf(control), heading(), all('h1')];
        done.add(idOf(control));
        const point = pointOn(control, taps++ % 2 ? 0.25 : 0.75);
        await press(point);
        inspect(place());
        // A move in a list gains its value whenever the engine answers, and still leads to the same move.
        const hasGrown = control.dataset.meaning !== undefined && nameOf(control).startsWith(name);
        const isSame = heading() === title && (isSquare(control) || nameOf(control) === name || hasGrown);
        // The third tap is too late to be the first one's double, and is only the second one's.
        for (let again = 0, next; again < 2 && !next?.hasActed; again++) {
          next = tap(...point, 300);
          if (next.control && !next.hasActed) stopped++;
          else if (next.control && (next.control !== control || !isSame))
            strays.push(`${here}: "${name}", then "${nameOf(next.control).slice(0, 30)}"`);
        }
        if (place() === here && (oldHeading.isConnected || routeOf(location.hash) === routeOf(hash))) continue;
        if (!sheet()) queue.push(location.hash);
        else if (!places.has(place())) await explore(hash, [...path, kind]);
        await reach(hash, path);
      }
    }

    const opened = new Set();
    for (const hash of queue) {
      if (opened.has(routeOf(hash))) continue;
      opened.add(routeOf(hash));
      await reach(hash, []);
      await explore(hash, []);
    }
    return { strays, places: [...places], taps, stopped };
  };
}
