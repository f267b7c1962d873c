import { expect, fixture, html } from '@open-wc/testing';
import { emulateMedia, sendMouse } from '@web/test-runner-commands';
import { DEFAULT_SETTINGS } from '../../src/player/settings.ts';
import { START } from '../../src/rules/position.ts';
import '../../src/ui/board-screen.ts';
import '../../src/ui/list-screen.ts';
import '../../src/ui/seats.ts';
import '../../src/ui/sheet.ts';
import { presentBoard } from '../../src/views/board-views.ts';
import { mention } from '../../src/views/words.ts';
import {
  all,
  button,
  buttonNames,
  expectAccessible,
  focused,
  nameOf,
  one,
  press,
  record,
  textOf,
  update,
} from '../support/elements.ts';
import { loadPageStyles } from '../support/layout.ts';

const action = (label, more) => ({ label, intent: { type: label }, ...more });
const SEATS = [
  { side: 'black', name: '<i>Ann</i>', detail: 'Black', discs: 4, active: false },
  {
    side: 'white',
    name: 'Ben',
    detail: 'Easy',
    discs: 1,
    active: true,
    face: { level: 'easy' },
    action: action('Level'),
  },
];

before(() => Promise.all([loadPageStyles(), emulateMedia({ reducedMotion: 'reduce' })]));

describe('reversi-sheet', () => {
  async function openSheet() {
    const page = await fixture(
      html`<div>
        <button>Open</button><reversi-sheet heading="Moves" .content=${html`<button>Copy</button>`}></reversi-sheet>
      </div>`,
    );
    const [opener, sheet] = page.children;
    const toggles = record(sheet, 'sheet-toggle');
    expect(buttonNames(sheet)).to.eql([]);
    opener.focus();
    await update(sheet, { open: true });
    return { opener, sheet, toggles, closes: record(sheet, 'sheet-close') };
  }

  it('is a named modal dialog that takes the focus, gives it back, and tells of both', async () => {
    const { opener, sheet, toggles, closes } = await openSheet();
    expect([textOf(one(sheet, ':modal h2')), nameOf(focused())]).to.eql(['Moves', 'Close']);
    await press('Tab');
    expect(nameOf(focused())).to.equal('Copy');
    await expectAccessible(sheet);
    await update(sheet, { open: false });
    expect([focused() === opener, toggles.length, closes.length]).to.eql([true, 2, 0]);
  });

  for (const [way, close] of Object.entries({
    'its button': () => press('Enter'),
    Escape: () => press('Escape'),
    'a tap outside': () => sendMouse({ type: 'click', position: [2, 2] }),
  })) {
    it(`asks to be closed by ${way}, and not by a tap inside`, async () => {
      const { sheet, closes } = await openSheet();
      sheet.addEventListener('sheet-close', () => (sheet.open = false));
      button(sheet, 'Copy').click();
      expect(closes).to.have.length(0);
      await close();
      expect(closes).to.have.length(1);
    });
  }
});

describe('reversi-seats', () => {
  it('shows names as text, counts in words too, and who is to move', async () => {
    const seats = await fixture(html`<reversi-seats .seats=${SEATS}></reversi-seats>`);
    expect(all(seats, '.who').map(textOf)).to.eql(['<i>Ann</i> Black', 'Ben Easy']);
    expect(all(seats, '.count').map(textOf)).to.eql(['4', '1']);
    expect(all(seats, '.unseen').map(textOf)).to.eql(['black discs', 'white disc']);
    expect(all(seats, '.active b').map(textOf)).to.eql(['Ben']);
    await expectAccessible(seats);
  });

  it('is a button only for a player with an action', async () => {
    const seats = await fixture(html`<reversi-seats .seats=${SEATS}></reversi-seats>`);
    const intents = record(seats, 'intent');
    expect(buttonNames(seats)).to.eql(['Ben Easy']);
    button(seats, 'Ben Easy').focus();
    await press('Enter');
    expect(intents).to.eql([{ type: 'Level' }]);
  });
});

describe('reversi-board-screen', () => {
  const VIEW = {
    board: presentBoard(START, true, {}),
    message: { lead: 'Your move.' },
    seats: SEATS,
    actions: [action('Undo', { disabled: true }), action('Hint'), action('Next', { isSmall: true, icon: 'next' })],
  };
  const screenOf = (view) => fixture(html`<reversi-board-screen .view=${view}></reversi-board-screen>`);

  it('draws the seats, the message, the board as the settings want it, and the actions', async () => {
    const screen = await screenOf(VIEW);
    await update(screen);
    expect([all(screen, '.seat').length, textOf(one(screen, 'p')), all(screen, '.dot').length]).to.eql([
      2,
      'Your move.',
      4,
    ]);
    expect(all(screen, '.actions button').map(nameOf)).to.eql(['Undo', 'Hint', 'Next']);
    await expectAccessible(screen);
    await update(screen, { settings: { ...DEFAULT_SETTINGS, dots: false } });
    expect(all(screen, '.dot')).to.have.length(0);
  });

  it('tabs from the board through the actions, where a disabled one keeps its stop and sends nothing', async () => {
    const screen = await screenOf(VIEW);
    const intents = record(screen, 'intent');
    await update(screen);
    screen.focus();
    await press('Tab', 'Enter', 'Tab', 'Enter', 'Tab', 'Space');
    expect(intents).to.eql([{ type: 'Hint' }, { type: 'Next' }]);
  });

  it('points to a square from its name, until a second tap or another message', async () => {
    const screen = await screenOf({ ...VIEW, message: { lead: ['Try ', mention(19), '.'] } });
    const tap = () => (button(screen, 'D3').click(), update(screen));
    const pointed = () => all(screen, '.square:has(.pointed)').map((square) => nameOf(square).slice(0, 2));
    await update(screen);
    await tap();
    expect([pointed(), all(screen, '.lit').map(textOf), button(screen, 'D3').ariaPressed]).to.eql([
      ['D3'],
      ['D', '3'],
      'true',
    ]);
    await tap();
    expect(pointed()).to.eql([]);
    await tap();
    await update(screen, { view: VIEW });
    expect(pointed()).to.eql([]);
  });

  it('has tabs under the board that say which is on show', async () => {
    const tabs = [action('Your move', { pressed: true }), action('Better', { pressed: false })];
    const screen = await screenOf({ ...VIEW, tabs });
    const intents = record(screen, 'intent');
    await update(screen);
    screen.focus();
    await press('Tab', 'Tab', 'Enter');
    expect([all(screen, '.tabs button').map((tab) => tab.ariaPressed), intents]).to.eql([
      ['true', 'false'],
      [{ type: 'Better' }],
    ]);
    await expectAccessible(screen);
  });

  it('never moves the board, and gives it the focus when an offer that had it goes', async () => {
    const screen = await screenOf(VIEW);
    await update(screen);
    const place = () => one(screen, 'reversi-board').getBoundingClientRect().toJSON();
    const before = place();
    const message = { lead: 'Not there.', rest: 'Trap white discs between two of yours. '.repeat(6) };
    await update(screen, { view: { ...VIEW, message, offers: [action('Show me')] } });
    expect(place()).to.eql(before);
    button(screen, 'Show me').focus();
    await update(screen, { view: VIEW });
    expect(nameOf(focused())).to.match(/^[A-H]\d, /);
  });
});

describe('reversi-list', () => {
  const question = { title: 'Delete this game?', text: 'It will be gone.', yes: 'Yes' };
  const VIEW = {
    status: { text: '2 games found.' },
    groups: [
      {
        heading: 'Games',
        rows: [
          action('<img src=x>', { extras: [action('Delete', { icon: 'close', question })] }),
          { label: 'Only read', done: true },
          { label: 'Restore', picksFile: true },
        ],
      },
    ],
    pager: { place: '1–50 of 70', actions: [action('Next page', { icon: 'next' })] },
    intentFor: ({ name }) => ({ type: 'read', name }),
  };
  async function listOf(view) {
    const list = await fixture(
      html`<reversi-list .view=${view}><h1 slot="header" tabindex="-1">My games</h1></reversi-list>`,
    );
    return { list, intents: record(list, 'intent') };
  }

  it('draws rows as text between two pagers, and only a row that does something is a button', async () => {
    const { list, intents } = await listOf(VIEW);
    expect([textOf(one(list, '.status')), all(list, 'li').length]).to.eql(['2 games found.', 3]);
    expect(buttonNames(list)).to.eql(['Next page', '<img src=x>', 'Delete', 'Restore', 'Next page']);
    expect(one(list, 'li [role=img]').ariaLabel).to.equal('done');
    await expectAccessible(list);
    button(list, 'Next page').focus();
    await press('Enter', 'Tab', 'Enter');
    expect(intents).to.eql([{ type: 'Next page' }, { type: '<img src=x>' }]);
  });

  it('keeps a score on one line, at any width', async () => {
    const { list } = await listOf({ groups: [{ rows: [{ label: 'Unfinished 21–31' }] }] });
    const words = one(list, '.words');
    const linesOfScore = [...Array(20).keys()].map((step) => {
      words.style = `flex: none; width: ${90 + 5 * step}px`;
      return one(list, '.score').getClientRects().length;
    });
    expect([textOf(words), new Set(linesOfScore)]).to.eql(['Unfinished 21–31', new Set([1])]);
  });

  it('brings the next stop of a long path into view, clear of the actions at its foot', async () => {
    const stop = (number) => action(`Stop ${number}`, { stop: { number, share: 0, isNext: number === 30 } });
    const rows = Array.from({ length: 60 }, (_, index) => stop(index + 1));
    const { list, intents } = await listOf({ groups: [{ rows }], actions: [action('Continue')] });
    while (scrollY === 0) await new Promise(requestAnimationFrame);
    const [next, foot] = ['.next', '.foot'].map((part) => one(list, part).getBoundingClientRect());
    expect([next.top > 0, next.bottom <= foot.top, Math.round(foot.bottom)]).to.eql([true, true, innerHeight]);
    button(list, 'Continue').click();
    expect(intents).to.eql([{ type: 'Continue' }]);
    scrollTo(0, 0);
  });

  it('asks the question of an action, and sends the intent only after a yes', async () => {
    const { list, intents } = await listOf(VIEW);
    for (const [answer, sent] of [
      ['Cancel', []],
      ['Yes', [{ type: 'Delete' }]],
    ]) {
      button(list, 'Delete').click();
      await update(list);
      expect(textOf(one(list, ':modal')))
        .to.contain('Delete this game?')
        .and.contain('It will be gone.');
      button(list, answer).click();
      await update(list);
      expect([intents, all(list, ':modal').length]).to.eql([sent, 0]);
    }
  });

  it('opens the picker, sends the chosen file, and can be given the same one again', async () => {
    const { list, intents } = await listOf(VIEW);
    const picker = one(list, 'input[type=file]');
    const opened = record(picker, 'click');
    picker.addEventListener('click', (event) => event.preventDefault());
    button(list, 'Restore').click();
    const chosen = new DataTransfer();
    chosen.items.add(new File([''], 'club.pgn'));
    Object.assign(picker, { files: chosen.files }).dispatchEvent(new Event('change'));
    expect([opened.length, intents, picker.value]).to.eql([1, [{ type: 'read', name: 'club.pgn' }], '']);
  });

  it('gives the focus to its header when the row that had it goes', async () => {
    const { list } = await listOf(VIEW);
    button(list, 'Restore').focus();
    await update(list, { view: { ...VIEW, groups: [{ rows: VIEW.groups[0].rows.slice(0, 1) }] } });
    expect(textOf(focused())).to.equal('My games');
  });
});
