import { expect, fixture, html } from '@open-wc/testing';
import { emulateMedia, sendKeys, sendMouse } from '@web/test-runner-commands';
import { replay } from '../../src/game/line.ts';
import { FLIP_MS, SLOWNESS, WAVE_MS } from '../../src/game/pace.ts';
import { START } from '../../src/rules/position.ts';
import { SQUARES } from '../../src/rules/square.ts';
import '../../src/ui/board.ts';
import { centreOf, one, textOf, until, update } from '../support/elements.ts';
import { loadPageStyles } from '../support/layout.ts';
import { after, moves, squareOf, squaresOf } from '../support/plain.ts';

const viewAfter = (transcript) => {
  const { cells, turn } = after(squaresOf(transcript));
  return { cells, legal: moves(cells, turn), last: squaresOf(transcript).at(-1) };
};

async function boardOf(view) {
  const board = await fixture(html`<reversi-board style="width: 320px" .view=${view}></reversi-board>`);
  const selected = [];
  board.addEventListener('square-select', ({ detail }) => selected.push(detail.square));
  const all = (selector) => [...board.shadowRoot.querySelectorAll(selector)];
  return { board, selected, all, square: (name) => all('button')[squareOf(name)] };
}

describe('reversi-board', () => {
  it('names each square by its place, its disc and its marks', async () => {
    const { board, square, all } = await boardOf({
      ...viewAfter('d3'),
      marks: [{ kind: 'ring', square: squareOf('c3'), spoken: 'hint' }],
    });
    expect(all('button')).to.have.length(64);
    expect(['a1', 'd3', 'e5', 'c3'].map((name) => square(name).ariaLabel)).to.eql([
      'A1, empty',
      'D3, black, last move',
      'E5, white',
      'C3, empty, legal move, hint',
    ]);
    await expect(board).to.be.accessible();
  });

  it('hides dots and coordinates on request', async () => {
    const { board, all } = await boardOf(viewAfter(''));
    expect([all('.dot').length, all('.columns span').length]).to.eql([4, 8]);
    Object.assign(board, { dots: false, coordinates: false });
    await board.updateComplete;
    expect([all('.dot').length, all('.columns span').length]).to.eql([0, 0]);
  });

  it('has one tab stop, moves with the arrows up to the rim, and plays with Enter and Space', async () => {
    const { board, selected, all } = await boardOf(viewAfter(''));
    board.focus();
    for (const press of ['Enter', 'ArrowLeft', 'ArrowDown', 'Space', 'Home', 'ArrowLeft', 'Enter'])
      await sendKeys({ press });
    expect(selected).to.eql(squaresOf('d3 c4 a4'));
    expect(all('[tabindex="0"]').map((square) => square.ariaLabel)).to.eql(['A4, empty']);
  });

  it('takes a click, and not a press that slides off', async () => {
    const { selected, square } = await boardOf(viewAfter(''));
    await sendMouse({ type: 'move', position: centreOf(square('d3')) });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: centreOf(square('c4')) });
    await sendMouse({ type: 'up' });
    await sendMouse({ type: 'click', position: centreOf(square('f5')) });
    expect(selected).to.eql(squaresOf('f5'));
  });

  it('previews the flips of a held square, plays it on release, and nothing after sliding off', async () => {
    const { selected, square, all } = await boardOf({ ...viewAfter(''), turn: 'black' });
    for (const release of ['c4', 'd3']) {
      await sendMouse({ type: 'move', position: centreOf(square('d3')) });
      await sendMouse({ type: 'down' });
      await until(() => square('d4').querySelector('.flip'));
      await sendMouse({ type: 'move', position: centreOf(square(release)) });
      await sendMouse({ type: 'up' });
      expect(all('.flip')).to.have.length(0);
    }
    expect(selected).to.eql(squaresOf('d3'));
  });

  it('keeps its buttons, and turns discs in a wave from the placed one', async () => {
    const { board, square } = await boardOf(viewAfter('f5f6e6f4e3'));
    const kept = square('d5');
    board.view = viewAfter('f5f6e6f4e3c5');
    await board.updateComplete;
    const discs = ['d5', 'e5', 'e4'].map((name) => square(name).querySelector('reversi-disc'));
    await Promise.all(discs.map((disc) => disc.updateComplete));
    const delays = discs.map((disc) => disc.shadowRoot.getAnimations().map((turn) => turn.effect.getTiming().delay));
    expect(delays.map((all) => [...new Set(all)])).to.eql([[WAVE_MS], [2 * WAVE_MS], []]);
    expect(square('d5') === kept).to.be.true;
  });

  it('keeps the colours of its discs when colours are forced', async () => {
    await loadPageStyles();
    await emulateMedia({ forcedColors: 'active' });
    const { square } = await boardOf(viewAfter(''));
    const colourOf = (name) => getComputedStyle(one(square(name), 'div')).backgroundColor;
    const colours = ['d5', 'd4'].map(colourOf);
    await emulateMedia({ forcedColors: 'none' });
    expect(colours).to.eql(['rgb(21, 25, 26)', 'rgb(239, 236, 223)']);
  });

  it('draws an arrow between its squares, on a turned board too, and says what it means', async () => {
    const arrows = [{ from: squareOf('d5'), to: squareOf('h1'), tone: 'bad', spoken: 'takes the corner' }];
    const { board, all } = await boardOf({ ...viewAfter(''), arrows });
    for (const order of [SQUARES, SQUARES.toReversed()]) {
      await update(board, { view: { ...board.view, order } });
      const ends = all('[aria-label*="takes the corner"].square');
      expect(ends.map(({ ariaLabel }) => ariaLabel.slice(0, 2))).to.have.members(['D5', 'H1']);
      const [from, to] = ['D5', 'H1'].map((name) => one(board, `[aria-label^=${name}]`).getBoundingClientRect());
      const [x, y] = centreOf(one(board, '.arrow'));
      expect(Math.hypot(x - (from.left + to.right) / 2, y - (from.top + to.bottom) / 2)).to.be.below(from.width / 2);
    }
    await expect(board).to.be.accessible();
  });

  it('numbers what is counted, and gives each tone of ring a shape of its own', async () => {
    const counts = squaresOf('c4 d4').map((square, at) => ({
      kind: 'count',
      square,
      text: `${at + 1}`,
      spoken: `move ${at + 1}`,
    }));
    const rings = ['good', 'doubtful', 'bad'].map((tone, square) => ({ kind: 'ring', square, tone, spoken: tone }));
    const { all, square } = await boardOf({ ...viewAfter(''), legal: [], marks: [...counts, ...rings] });
    expect(all('.count').map(textOf)).to.eql(['1', '2']);
    expect([square('c4').ariaLabel, square('d4').ariaLabel]).to.eql(['C4, empty, move 1', 'D4, white, move 2']);
    const shapes = all('.ring g').map(
      (ring) => ring.getAttribute('stroke-dasharray') + ring.firstElementChild.getAttribute('d'),
    );
    expect(new Set(shapes).size).to.equal(3);
  });

  it('says in words that a preview is not the game, and turns no disc on a still board', async () => {
    const { board } = await boardOf(viewAfter(''));
    await update(board, { view: { ...viewAfter('f5'), preview: 'Preview', still: true } });
    expect(textOf(one(board, '.preview'))).to.equal('Preview');
    expect(one(board, '[role=grid]').ariaLabel).to.contain('Preview');
    expect(one(board, '.turned')).to.equal(undefined);
  });

  it('plays the last move again when asked, at the chosen pace, and takes a move meanwhile', async () => {
    const turns = replay({ start: START, moves: squaresOf('f5d6') }).slice(1);
    const view = (asked) => ({ ...viewAfter('f5d6'), replay: { turns, asked } });
    const { board, square, selected } = await boardOf(view(0));
    const shown = () => ['d5', 'd6'].map((name) => square(name).ariaLabel.split(', ')[1]);
    await Object.assign(board, { view: view(1), pace: 'slow' }).updateComplete;
    expect(shown()).to.eql(['black', 'empty']);
    square('c3').click();
    await until(() => shown()[1] === 'white');
    expect([shown(), selected]).to.eql([['white', 'white'], squaresOf('c3')]);
    expect(square('d5').querySelector('reversi-disc').duration).to.equal(SLOWNESS.slow * FLIP_MS);
  });

  it('is a picture without buttons when it is a diagram', async () => {
    const board = await fixture(html`<reversi-board diagram="The start" .view=${viewAfter('')}></reversi-board>`);
    expect(board.shadowRoot.querySelector('[role=img]').ariaLabel).to.equal('The start');
    expect(board.shadowRoot.querySelectorAll('button')).to.have.length(0);
  });
});
