import { expect, fixture, html } from '@open-wc/testing';
import { emulateMedia, sendKeys, sendMouse } from '@web/test-runner-commands';
import '../../src/study/board/graph.ts';
import { LONGEST_TEXT } from '../../src/game/record.ts';
import { DEFAULT_SETTINGS } from '../../src/player/settings.ts';
import { START } from '../../src/rules/position.ts';
import '../../src/study/board/study-screen.ts';
import { presentBoard } from '../../src/views/board-views.ts';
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
  until,
  update,
} from '../support/elements.ts';
import { isInside, loadPageStyles, setScreen } from '../support/layout.ts';

const action = (label) => ({ label, intent: { type: label } });
const NO_COMMENT = { heading: 'After F5', text: '', lines: [], isInUse: true };
const COMMENT = { ...NO_COMMENT, text: 'The usual reply.', lines: [action('2. D6…')] };

const detailsAt = (cursor) => ({
  opening: 'Perpendicular Opening',
  groups: [
    { heading: 'This game', actions: [action('Analyse')] },
    { heading: 'Send', actions: ['Copy moves', 'Share link', 'Save GGF', 'Save PGN'].map(action), stays: true },
  ],
  moves: Array.from({ length: 60 }, (_, index) => ({
    side: index % 2 ? 'white' : 'black',
    name: 'D3',
    note: index % 2 ? 'Inaccuracy −12' : 'Best',
    current: index === cursor,
  })),
});

before(() => Promise.all([loadPageStyles(), emulateMedia({ reducedMotion: 'reduce' })]));
beforeEach(() => setScreen(800, 600));

describe('reversi-text-field', () => {
  async function fieldWith(rows) {
    const saved = [];
    const field = await fixture(
      html`<reversi-text-field label="Note" .rows=${rows} .save=${(text) => saved.push(text)}></reversi-text-field>`,
    );
    field.focus();
    return { field, saved };
  }

  it('saves at every key without the spaces at the ends, and leaves those where they were typed', async () => {
    const { field, saved } = await fieldWith(0);
    await sendKeys({ type: 'A b ' });
    expect([saved, one(field, 'input').value]).to.eql([['A', 'A', 'A b', 'A b'], 'A b ']);
    await expectAccessible(field);
    await update(field, { value: 'From another tab' });
    expect(one(field, 'input').value).to.equal('From another tab');
  });

  it('takes lines where it has rows, and says so when a text is too long to save', async () => {
    const { field, saved } = await fieldWith(3);
    await press('a', 'Enter', 'b');
    const long = 'word\n'.repeat(LONGEST_TEXT / 4);
    Object.assign(focused(), { value: long }).dispatchEvent(new Event('input'));
    await field.updateComplete;
    expect([saved.at(-1), focused().value === long]).to.eql(['a\nb', true]);
    expect(textOf(one(field, '[role=alert]'))).to.contain('65,536');
  });
});

describe('reversi-comment', () => {
  it('invites a comment, or shows it with the other lines, and opens by keyboard', async () => {
    const comment = await fixture(html`<reversi-comment .view=${NO_COMMENT}></reversi-comment>`);
    const intents = record(comment, 'intent');
    button(comment, 'Add a comment').focus();
    await update(comment, { view: COMMENT });
    expect(nameOf(focused())).to.equal('The usual reply. Other lines: 2. D6…');
    await expectAccessible(comment);
    await press('Enter');
    expect(intents).to.eql([{ type: 'open-comment' }]);
  });
});

describe('reversi-comment-form', () => {
  async function formOf(view) {
    const form = await fixture(html`<reversi-comment-form .view=${view}></reversi-comment-form>`);
    await update(form);
    return { form, intents: record(form, 'intent'), closes: record(form, 'sheet-close') };
  }

  it('is ready to type in while it is empty, sends what is typed, and closes on Done', async () => {
    const { intents, closes } = await formOf(NO_COMMENT);
    await press('a', 'Tab', 'Enter');
    expect([intents, closes.length]).to.eql([[{ type: 'comment', text: 'a' }], 1]);
  });

  it('leaves the keyboard away from a reader, and closes on the line that is chosen', async () => {
    const { form, intents, closes } = await formOf(COMMENT);
    expect([one(form, 'textarea').value, focused().localName]).to.eql(['The usual reply.', 'body']);
    await expectAccessible(form);
    button(form, '2. D6…').click();
    expect([intents, closes.length]).to.eql([[{ type: '2. D6…' }], 1]);
  });
});

describe('reversi-details', () => {
  async function detailsOf(view) {
    const details = await fixture(html`<reversi-details .view=${view}></reversi-details>`);
    return { details, intents: record(details, 'intent'), closes: record(details, 'sheet-close') };
  }

  it('closes after a choice that shows on the board, and stays for one whose outcome it tells', async () => {
    const { details, intents, closes } = await detailsOf({
      ...detailsAt(0),
      moves: detailsAt(0).moves.slice(0, 2),
      status: 'Copied.',
    });
    expect([all(details, 'dd').map(textOf), textOf(one(details, '[role=alert]'))]).to.eql([
      ['Perpendicular Opening'],
      'Copied.',
    ]);
    await expectAccessible(details);
    button(details, 'Copy moves').click();
    expect(closes).to.have.length(0);
    button(details, 'Analyse').click();
    expect([intents, closes.length]).to.eql([[{ type: 'Copy moves' }, { type: 'Analyse' }], 1]);
  });

  it('has one tab stop in its moves, at the current one, and the arrows go on from there', async () => {
    const { details, intents } = await detailsOf(detailsAt(40));
    button(details, 'Save PGN').focus();
    await press('Tab');
    expect([textOf(focused()), focused().ariaCurrent]).to.eql(['41 D3 Best', 'step']);
    await press('ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter');
    expect(intents).to.eql([{ type: 'show-move', index: 41 }]);
  });
});

describe('reversi-study', () => {
  const viewAt = (cursor) => ({
    title: 'Review',
    board: presentBoard(START, true, {}),
    message: { lead: 'Black to move.' },
    actions: [action('Next')],
    details: detailsAt(cursor),
    comment: COMMENT,
    played: [],
  });
  async function studyAt(cursor) {
    const study = await fixture(
      html`<reversi-study .view=${viewAt(cursor)} .settings=${DEFAULT_SETTINGS}></reversi-study>`,
    );
    await update(study);
    return { study, intents: record(study, 'intent') };
  }

  it('steps with the arrows, Home and End, but not behind a sheet or after it has gone', async () => {
    const { study, intents } = await studyAt(0);
    await expectAccessible(study);
    await press('ArrowRight', 'ArrowLeft', 'End', 'Home');
    button(study, 'Moves').click();
    await update(study);
    await press('ArrowRight');
    study.remove();
    await press('ArrowRight');
    expect(intents.map(({ by }) => by)).to.eql([1, -1, 64, -64]);
  });

  it('opens its sheets and turns its board without telling the screen', async () => {
    const { study, intents } = await studyAt(0);
    const choose = async (control) => (control.click(), update(study));
    await choose(one(one(study, 'reversi-comment'), 'button'));
    expect(textOf(one(study, ':modal h2'))).to.equal('After F5');
    await choose(button(study, 'Done'));
    const corners = [];
    for (let turns = 0; turns < 4; turns++) {
      await choose(button(study, 'Moves'));
      await choose(all(study, 'button').find((tool) => textOf(tool).startsWith('Turn')));
      corners.push(one(study, 'button.square').ariaLabel.slice(0, 2));
    }
    expect([corners.toSorted(), corners.at(-1), intents]).to.eql([['A1', 'A8', 'H1', 'H8'], 'A1', []]);
  });

  it('has the moves beside the board where there is room, following the cursor and clipping nothing', async () => {
    await setScreen(1280, 800);
    const { study } = await studyAt(40);
    const list = one(study, 'ol');
    const isCurrentSeen = () =>
      [list.getBoundingClientRect(), new DOMRect(0, 0, innerWidth, innerHeight)].every((box) =>
        isInside(one(list, '[aria-current]').getBoundingClientRect(), box),
      );
    expect(buttonNames(study)).not.to.contain('Moves');
    await until(isCurrentSeen);
    await setScreen(1176, 760);
    await until(isCurrentSeen);
    await update(study, { view: viewAt(0) });
    await until(isCurrentSeen);
    expect([list.isConnected, list.scrollWidth - list.clientWidth]).to.eql([true, 0]);
    await setScreen(1024, 768);
    await until(() => button(study, 'Moves'));
  });

  it('can keep the moves in sight: on a laptop as a list that shows what follows, and on a phone as a strip', async () => {
    await setScreen(1366, 650);
    const { study } = await studyAt(40);
    await update(study, { view: { ...viewAt(40), showsMoves: true } });
    const list = one(study, 'ol');
    await until(() => isInside(all(list, 'button')[42].getBoundingClientRect(), list.getBoundingClientRect()));
    expect(all(study, 'reversi-move-strip')).to.eql([]);
    expect(buttonNames(study)).to.contain('Moves');
    await setScreen(568, 320);
    await until(() => all(study, 'reversi-move-strip').length === 1 && !list.isConnected);
  });
});

describe('reversi-move-strip', () => {
  const rows = (current, note) =>
    Array.from({ length: 60 }, (_, index) => ({ side: 'black', name: 'F5', note, current: index === current }));

  it('keeps the current move in its middle, with the focus, and stays put when only values change', async () => {
    const strip = await fixture(
      html`<reversi-move-strip style="width: 300px; height: 36px" .moves=${rows(3, '')}></reversi-move-strip>`,
    );
    const show = (moves) => Object.assign(strip, { moves }).updateComplete;
    const intents = record(strip, 'intent');
    one(strip, '[aria-current]').focus();
    await show(rows(40, ''));
    const { x, width } = one(strip, '[aria-current]').getBoundingClientRect();
    expect(x + width / 2 - strip.getBoundingClientRect().x).to.be.closeTo(150, 1);
    await sendKeys({ press: 'Enter' });
    expect(intents).to.eql([{ type: 'show-move', index: 40 }]);
    one(strip, 'ol').scrollLeft = 0;
    await show(rows(40, 'Black +2'));
    expect(one(strip, 'ol').scrollLeft).to.equal(0);
    await expectAccessible(strip);
  });
});

describe('reversi-graph', () => {
  const SEATS = [
    { side: 'white', name: 'You', discs: 17, active: true },
    { side: 'black', name: 'Ben', discs: 8, active: false },
  ];

  it('tells the game’s score and place, to the eye and to a screen reader', async () => {
    await setScreen(390, 844);
    const caption = { cursor: 20, place: 'Move 21 of 60', lead: 'About even', seats: SEATS };
    const view = { margins: Array(61).fill(2), errors: [20], caption };
    const graph = await fixture(html`<reversi-graph .view=${view}></reversi-graph>`);
    expect(all(graph, '.caption [role=img]').map(nameOf)).to.eql([
      'You, playing White. Discs: 17',
      'Ben, playing Black. Discs: 8',
    ]);
    expect(one(graph, '[role=slider]').ariaValueText).to.equal('Move 21 of 60. About even');
    await expectAccessible(graph);
  });

  it('fits a small phone when inline, draws nothing across a gap, and can lead to the move before a point', async () => {
    await setScreen(320, 568);
    const caption = { cursor: 0, place: 'Move 1', lead: '', seats: SEATS };
    const view = { margins: [1, 2, undefined, 3, 4], errors: [], showsMoveBefore: true, caption };
    const graph = await fixture(html`<reversi-graph inline style="--seat-height: 46px" .view=${view}></reversi-graph>`);
    expect(all(graph, 'path[fill="#3a4541"]').map((path) => path.getBBox().width)).to.eql([1, 1]);
    const intents = record(graph, 'intent');
    const { x, y, width } = one(graph, '[role=slider]').getBoundingClientRect();
    await sendMouse({ type: 'click', position: [x + width / 2, y + 10].map(Math.round) });
    expect(intents).to.eql([{ type: 'show-move', index: 1 }]);
  });

  it('follows a drag, even one that leaves it', async () => {
    await setScreen(390, 844);
    const view = {
      margins: Array(61).fill(2),
      errors: [],
      caption: { cursor: 0, place: 'Move 1', lead: '', seats: SEATS },
    };
    const graph = await fixture(html`<reversi-graph style="height: 80px" .view=${view}></reversi-graph>`);
    const intents = record(graph, 'intent');
    const { x, y, width } = one(graph, '[role=slider]').getBoundingClientRect();
    await sendMouse({ type: 'move', position: [x + width / 4, y + 10].map(Math.round) });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [x + width / 2, y + 200].map(Math.round) });
    await sendMouse({ type: 'up' });
    expect(intents).to.eql([15, 30].map((index) => ({ type: 'show-move', index })));
  });
});
