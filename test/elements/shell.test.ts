import { expect, fixture, html } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import '../../src/app/app.ts';
import '../../src/app/menu/sheet.ts';
import { NO_PROGRESS } from '../../src/learning/progress.ts';
import { DEFAULT_SETTINGS } from '../../src/player/settings.ts';
import '../../src/ui/settings/sheet.ts';
import { guardTaps } from '../../src/ui/tap-guard.ts';
import {
  all,
  button,
  buttonNames,
  centreOf,
  click,
  expectAccessible,
  focused,
  nameOf,
  one,
  press,
  record,
  textOf,
  until,
  update,
} from '../support/elements.ts';
import { isInside, loadPageStyles, setScreen } from '../support/layout.ts';

const MENU = { state: { progress: NO_PROGRESS } };
const FACTS = {
  session: { stage: 'new', done: 0, total: 0, mistakes: 2 },
  streak: 104,
  chapter: { id: 'moves', number: 3, step: 'lesson' },
  chapters: 6,
  rating: 1140,
  strength: 38,
  wins: 12,
};

before(() => Promise.all([loadPageStyles(), emulateMedia({ reducedMotion: 'reduce' })]));

describe('reversi-header', () => {
  it('leads to the menu at home, and back elsewhere, and always to Settings', async () => {
    const header = await fixture(html`<reversi-header heading="Reversi" hasNews></reversi-header>`);
    const intents = record(header, 'intent');
    expect(one(header, '[role=img]').ariaLabel).to.equal('Something new is in the menu');
    await expectAccessible(header);
    button(header, 'Menu').focus();
    await press('Enter', 'Tab', 'Enter');
    await update(header, { isHome: false });
    button(header, 'Back').click();
    expect(all(header, '[role=img]')).to.have.length(0);
    expect(intents).to.eql([{ type: 'open', sheet: 'menu' }, { type: 'open', sheet: 'settings' }, { type: 'back' }]);
  });

  it('has room for a screen’s own button on a small phone, and a notice leaves that free', async () => {
    await setScreen(320, 568);
    const action = { label: 'Analyse', icon: 'search', intent: { type: 'analyse' } };
    const header = await fixture(html`<reversi-header heading="Review" .action=${action}></reversi-header>`);
    const intents = record(header, 'intent');
    expect(textOf(button(header, 'Analyse'))).to.equal('Analyse');
    await click(button(header, 'Analyse'));
    await update(header, { notice: 'unsaved' });
    await click(button(header, 'Analyse'));
    expect(intents).to.eql([action.intent, action.intent]);
  });

  it('shows a notice after its heading without growing, and opens it', async () => {
    const header = await fixture(html`<reversi-header heading="Review"></reversi-header>`);
    const intents = record(header, 'intent');
    const { offsetHeight } = header;
    await update(header, { notice: 'unsaved' });
    header.focus();
    expect(textOf(focused())).to.equal('Review');
    await press('Tab', 'Enter');
    expect([nameOf(focused()), header.offsetHeight]).to.eql(['Not being saved', offsetHeight]);
    expect(intents).to.eql([{ type: 'open', sheet: 'notice' }]);
  });
});

describe('reversi-menu-sheet', () => {
  const menuOf = async (view) => {
    const menu = await fixture(html`<reversi-menu-sheet open .view=${{ ...MENU, ...view }}></reversi-menu-sheet>`);
    await update(menu);
    return menu;
  };

  it('leads to every place, in order, by keyboard', async () => {
    const menu = await menuOf({});
    const intents = record(menu, 'intent');
    await expectAccessible(menu);
    for (let left = buttonNames(menu).length - 1; left > 0; left--) await press('Tab', 'Enter');
    expect(intents.map(({ to }) => to.slice(2)).join(' ')).to.equal('today learn games openings record help');
  });

  it('tells what Today holds and how far it is, and where the player stands', async () => {
    const read = async (more) => {
      const menu = await menuOf({ facts: { ...FACTS, ...more } });
      return all(menu, '.today > :not(h3), .tile small').map(textOf);
    };
    expect(await read({})).to.include.members([
      'Today · 5 minutes · 104-day streak',
      '2 of your own mistakes, a lesson and puzzles',
      'Start',
      'Chapter 3 of 6 · puzzle rating 1,140',
      'Strength 38 · 12 wins',
    ]);
    const begun = await read({ streak: 0, session: { stage: 'begun', done: 2, total: 7 } });
    expect(begun).to.include.members(['Today · 5 minutes', '2 of 7 tasks done', 'Continue']);
    const done = await read({ chapter: undefined, rating: undefined, session: { stage: 'done' } });
    expect(done).to.include.members(['Today · done · 104-day streak', 'See how it went', 'Every chapter done']);
  });

  it('takes news only when it opens, so that no entry moves under a finger', async () => {
    const menu = await menuOf({});
    const before = buttonNames(menu);
    await update(menu, { view: { ...MENU, facts: FACTS, canInstall: true, hasUpdate: true } });
    expect([buttonNames(menu), textOf(one(menu, 'h3'))]).to.eql([before, 'Your daily training']);
    await update(menu, { open: false });
    await update(menu, { open: true });
    const added = buttonNames(menu).filter((name) => !before.includes(name));
    expect(added).to.eql(['Install', 'Update Reversi']);
  });

  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    it(`shows all its entries at ${width} by ${height}`, async () => {
      await setScreen(width, height);
      const menu = await menuOf({ facts: FACTS, canInstall: true, hasUpdate: true });
      for (const name of ['Start', 'You', 'Update Reversi']) {
        const entry = button(menu, name);
        expect(isInside(entry.getBoundingClientRect(), new DOMRect(0, 0, width, height)), name).to.be.true;
        expect(entry.contains(menu.shadowRoot.elementFromPoint(...centreOf(entry))), name).to.be.true;
      }
    });
  }
});

describe('reversi-app', () => {
  const viewOf = (title, announcement, more) => ({
    present: () => ({ title, announcement, draw: (header) => html`${header}<button>Play</button>` }),
    visit: 1,
    isHome: true,
    settings: DEFAULT_SETTINGS,
    menu: MENU,
    ...more,
  });
  before(() => document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest' })));
  const appOf = (view) => fixture(html`<reversi-app .view=${view}></reversi-app>`);
  const spoken = (app) => all(app, '[role=status] p').map(textOf);

  it('draws the screen under its header, names the page, and puts the focus on the heading of a new screen', async () => {
    const app = await appOf(viewOf('Reversi', 'Your move.'));
    await update(app);
    expect([document.title, buttonNames(app)]).to.eql(['Reversi', ['Menu', 'Settings', 'Play']]);
    await expectAccessible(app);
    await update(app, { view: viewOf('Review', '', { visit: 2, notice: 'unsaved' }) });
    expect([document.title, textOf(focused())]).to.eql(['Review · Reversi', 'Review']);
    expect(spoken(app)).to.eql(['', 'Not being saved']);
  });

  it('leaves the focus where a quick player has put it in a new screen', async () => {
    const app = await appOf(viewOf('Reversi', ''));
    await Object.assign(app, { view: viewOf('Review', '', { visit: 2 }) }).updateComplete;
    button(app, 'Play').focus();
    await update(app);
    expect(textOf(focused())).to.equal('Play');
  });

  it('holds back what is said behind a sheet until that closes, and tells of its sheets', async () => {
    const app = await appOf(viewOf('Reversi', 'You played F5.'));
    const changes = record(app, 'sheets-change');
    const intents = record(app, 'intent');
    await update(app, { view: viewOf('Reversi', 'You played F5.', { sheet: 'settings' }) });
    await update(app, { view: viewOf('Reversi', 'Ben played D6.', { sheet: 'settings' }) });
    expect(spoken(app)[0]).to.equal('You played F5.');
    app.closeSheets();
    expect(intents).to.eql([{ type: 'open', sheet: undefined }]);
    await update(app, { view: viewOf('Reversi', 'Ben played D6.') });
    await until(() => spoken(app)[0] === 'Ben played D6.');
    expect(changes).to.eql([{ isOpen: true }, { isOpen: false }]);
  });
});

describe('the guard against double taps', () => {
  /** How many of two taps act, when they claim to be `gap` ms apart and `change` happens between them. */
  async function tapTwice(change, gap = 100) {
    const page = await fixture(html`<div><button style="width: 100px; height: 60px">Undo</button></div>`);
    let time = 0;
    const stamp = (event) => Object.defineProperty(event, 'timeStamp', { value: time });
    for (const type of ['pointerdown', 'click']) page.addEventListener(type, stamp, true);
    guardTaps(page, () => page.title);
    const clicks = record(page, 'click');
    const [first] = page.children;
    await click(first);
    change(first, page);
    time += gap;
    await click(page.firstElementChild);
    return { clicks, page };
  }

  for (const [what, change] of Object.entries({
    'has appeared': (first) => first.replaceWith(first.cloneNode(true)),
    'has moved': (first) => (first.style.marginLeft = '20px'),
    'says something else': (first) => (first.textContent = 'Reset'),
    'is about something else': (_, page) => (page.title = 'Puzzle 2'),
  })) {
    it(`stops a quick tap on a control that ${what}, but neither a key nor a later tap`, async () => {
      const { clicks, page } = await tapTwice(change);
      expect(clicks).to.have.length(1);
      page.firstElementChild.focus();
      await press('Enter');
      expect(clicks).to.have.length(2);
      expect((await tapTwice(change, 600)).clicks).to.have.length(2);
    });
  }

  it('lets both taps reach a control that stays as it is', async () => {
    expect((await tapTwice(() => {})).clicks).to.have.length(2);
  });
});
