import { expect, fixture, html } from '@open-wc/testing';
import '../../src/features/explorer/explorer-element.ts';
import { START } from '../../src/rules/position.ts';
import { presentBoard } from '../../src/views/board-views.ts';
import { button, click, focused, nameOf, one, press, update } from '../support/elements.ts';

const row = (square) => ({ square, name: '', intent: {}, star: { label: `Star ${square}`, isOn: false, intent: {} } });
const viewOf = (moves, squares, isWaiting) => ({
  heading: 'Opening',
  moves,
  find: { label: 'Find', icon: 'search', intent: {} },
  board: presentBoard(START, true, {}),
  offers: [],
  notes: [],
  rows: squares.map(row),
  isWaiting,
  actions: [{ label: 'Drill', intent: {} }],
});

describe('reversi-explorer', () => {
  const open = (view) => fixture(html`<reversi-explorer .view=${view}></reversi-explorer>`);

  for (const name of ['F4', 'Star F4']) {
    it(`keeps the focus on ${name} when the values put the rows in order`, async () => {
      const explorer = await open(viewOf('F5', ['F4', 'D6', 'F6'], true));
      button(explorer, name).focus();
      await update(explorer, { view: viewOf('F5', ['D6', 'F6', 'F4'], false) });
      expect(nameOf(focused())).to.equal(name);
    });
  }

  it('scrolls after a move that goes down the list for the keyboard, but not for a tap', async () => {
    const squares = [...'ABCDEFGH'].flatMap((column) => [`${column}1`, `${column}2`]);
    const explorer = await open(viewOf('F5', squares, true));
    const isScrolledAfter = async (order) => {
      await update(explorer, { view: viewOf('F5', order, false) });
      return one(explorer, '.list').scrollTop > 0;
    };
    await click(button(explorer, 'Star A1'));
    expect(await isScrolledAfter(squares.toReversed())).to.equal(false);
    await isScrolledAfter(squares);
    await press('Tab');
    expect(await isScrolledAfter(squares.toReversed())).to.equal(true);
  });

  it('after a move, gives the focus to the best reply once that is known', async () => {
    const explorer = await open(viewOf('', ['F5', 'E6'], false));
    button(explorer, 'E6').focus();
    await update(explorer, { view: viewOf('E6', ['F4', 'D6', 'F6'], true) });
    expect(focused().localName).to.equal('ul');
    await update(explorer, { view: viewOf('E6', ['F6', 'F4', 'D6'], false) });
    expect(nameOf(focused())).to.equal('F6');
  });
});
