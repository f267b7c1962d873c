import { expect, fixture, html } from '@open-wc/testing';
import { emulateMedia, sendMouse } from '@web/test-runner-commands';
import { replay } from '../../src/game/line.ts';
import { FLIP_MS, WAVE_MS } from '../../src/game/pace.ts';
import { DEFAULT_SETTINGS } from '../../src/player/settings.ts';
import { START } from '../../src/rules/position.ts';
import '../../src/ui/board.ts';
import '../../src/ui/settings/sheet.ts';
import { smallBoard } from '../../src/ui/small-board.ts';
import { all, centreOf, click, one, record, textOf, until, update } from '../support/elements.ts';
import { BLACK_PASSES } from '../support/games.ts';
import { after, ALL, moves, squareOf, squaresOf } from '../support/plain.ts';

function viewAfter(transcript, more = {}) {
  const { cells, turn } = after(squaresOf(transcript));
  return { cells, turn, legal: moves(cells, turn), last: squaresOf(transcript).at(-1), ...more };
}
const mark = (kind, name, more = {}) => ({ kind, square: squareOf(name), spoken: kind, ...more });
const arrow = (from, to, tone = 'bad') => ({
  from: squareOf(from),
  to: squareOf(to),
  tone,
  spoken: 'takes the corner',
});
const boardOf = (view, width = 308) =>
  fixture(html`<reversi-board style="width: ${width}px; margin: 24px" .view=${view}></reversi-board>`);
const square = (board, name) => one(board, `button[aria-label^="${name.toUpperCase()},"]`);
const boxOf = (element) => element.getBoundingClientRect();
const holds = ({ left, right, top, bottom }, [x, y]) => x > left && x < right && y > top && y < bottom;
const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
const drawnCells = (board) => all(board, 'button').map((at) => at.querySelector('reversi-disc')?.side ?? 'empty');

/** Draws a view, and gives the delay and duration of each disc that it sets turning. */
async function turnsOn(board, view) {
  const discs = () => all(board, 'reversi-disc');
  for (const disc of discs()) for (const turn of disc.shadowRoot.getAnimations()) turn.finish();
  await Object.assign(board, { view }).updateComplete;
  await Promise.all(discs().map((disc) => disc.updateComplete));
  return discs()
    .flatMap((disc) => disc.shadowRoot.getAnimations().slice(0, 1))
    .map(({ effect }) => [effect.getTiming().delay, effect.getTiming().duration]);
}

describe('the marks of reversi-board', () => {
  afterEach(() => emulateMedia({ forcedColors: 'none', reducedMotion: 'no-preference' }));

  it('runs an arrow between its squares, however the board is turned', async () => {
    const orders = [
      ALL,
      ALL.map((at) => 63 - at),
      ALL.map((at) => at ^ 7),
      ALL.map((at) => 8 * (at % 8) + 7 - (at >> 3)),
    ];
    for (const order of orders) {
      const board = await boardOf(viewAfter('', { order, arrows: [arrow('d4', 'g1', 'good')] }));
      const shaft = one(board, '.arrow path');
      const ends = [0, 3 * Math.SQRT2 - 0.3].map((at) =>
        shaft.getPointAtLength(at).matrixTransform(shaft.getScreenCTM()),
      );
      const under = ends.map(({ x, y }) =>
        all(board, 'button')
          .find((at) => holds(boxOf(at), [x, y]))
          .ariaLabel.slice(0, 2),
      );
      expect(under).to.eql(['D4', 'G1']);
    }
  });

  it('lets a tap through an arrow', async () => {
    const board = await boardOf(viewAfter('', { arrows: [arrow('d5', 'd1')], pointed: squareOf('c3') }));
    const selected = record(board, 'square-select');
    await click(square(board, 'd3'));
    expect(selected).to.eql([{ square: squareOf('d3') }]);
  });

  it('tells a screen reader of arrows, counts, the pointed square and a preview', async () => {
    const marks = [mark('count', 'a1', { text: '1', side: 'white', spoken: 'new move 1' })];
    const view = viewAfter('', { marks, arrows: [arrow('d4', 'a1')], pointed: 0, preview: 'Preview' });
    const board = await boardOf(view);
    expect([square(board, 'a1'), square(board, 'd4'), one(board, '.grid')].map(({ ariaLabel }) => ariaLabel)).to.eql([
      'A1, empty, new move 1, takes the corner, pointed out',
      'D4, white, takes the corner',
      'Board, Preview, takes the corner',
    ]);
    await expect(board).to.be.accessible();
    await update(board, { view: viewAfter('') });
    expect(square(board, 'd4').ariaLabel).to.equal('D4, white');
    expect(all(board, '.arrows, .pointed, .preview, .lit')).to.eql([]);
  });

  it('gives each tone of ring and arrow a shape of its own', async () => {
    const tones = ['good', 'doubtful', 'bad'];
    const marks = [...tones, undefined].map((tone, at) => ({ ...mark('ring', 'a1', { tone }), square: at }));
    const board = await boardOf(viewAfter('', { marks, arrows: tones.map((tone) => arrow('d4', 'd1', tone)) }));
    const shapeOf = (drawn) =>
      [...drawn.querySelectorAll('path')]
        .map((path) => path.getAttribute('d') + getComputedStyle(path).strokeDasharray)
        .join();
    expect(['.ring', '.arrow'].map((kind) => new Set(all(board, kind).map(shapeOf)).size)).to.eql([4, 3]);
  });

  it('numbers a possible move on a dashed disc, and a move made in its maker’s colour, also when colours are forced', async () => {
    await emulateMedia({ forcedColors: 'active' });
    const board = await boardOf(
      viewAfter('', {
        marks: [
          mark('count', 'a1', { text: '1', side: 'white' }),
          mark('count', 'd5', { text: '2', side: 'white' }),
          mark('number', 'd4', { text: '3', side: 'black' }),
        ],
      }),
    );
    const looks = ['a1', 'd5', 'd4'].map((name) => {
      const drawn = square(board, name).querySelector('span');
      const { borderStyle, color, backgroundColor } = getComputedStyle(drawn);
      return [textOf(drawn), borderStyle, color, backgroundColor];
    });
    expect(looks).to.eql([
      ['1', 'dashed', 'rgb(21, 25, 26)', 'rgb(220, 232, 223)'],
      ['2', 'none', 'rgb(255, 255, 255)', 'rgb(21, 25, 26)'],
      ['3', 'none', 'rgb(255, 255, 255)', 'rgb(21, 25, 26)'],
    ]);
  });

  it('keeps the middle of a square for a number, and moves other marks aside', async () => {
    const marks = [mark('safe', 'd3'), mark('count', 'd3', { text: '4' }), mark('flip', 'd3', { side: 'white' })];
    const board = await boardOf(viewAfter('d3', { marks }));
    const [count, safe, flip] = ['.count', '.safe', '.flip'].map((kind) => one(board, kind));
    expect(holds(boxOf(count), centreOf(square(board, 'd3')))).to.be.true;
    for (const other of [safe, flip]) expect(holds(boxOf(count), centreOf(other))).to.be.false;
    expect([overlap(boxOf(safe), boxOf(flip)), all(board, '.last').length]).to.eql([false, 0]);
  });

  it('points at a square and its coordinates, with no motion if that is reduced', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const board = await boardOf(viewAfter('', { pointed: squareOf('g2'), order: ALL.map((at) => 63 - at) }));
    expect(square(board, 'g2').querySelector('.pointed')).to.exist;
    expect(all(board, '.lit').map(textOf)).to.eql(['G', '2']);
    expect(getComputedStyle(one(board, '.pointed')).animationName).to.equal('none');
  });

  it('shows a preview on another table, with a label that moves and covers nothing', async () => {
    const board = await boardOf(viewAfter(''));
    const looks = () => [boxOf(one(board, '.grid')).toJSON(), getComputedStyle(square(board, 'a1')).backgroundColor];
    const [place, felt] = looks();
    await update(board, { view: viewAfter('', { preview: 'Preview: Ben plays H1' }) });
    expect(looks()[0]).to.eql(place);
    expect(looks()[1]).not.to.equal(felt);
    const label = one(board, '.preview');
    expect(textOf(label)).to.equal('Preview: Ben plays H1');
    expect(all(board, '.grid, .columns, .rows').filter((part) => overlap(boxOf(part), boxOf(label)))).to.eql([]);
  });

  it('has coordinates that can be read, and that follow the text size', async () => {
    const measure = async (width) => {
      const board = await boardOf(viewAfter(''), width);
      expect(boxOf(one(board, '.grid')).width / width).to.be.above(0.9);
      return Math.floor(parseFloat(getComputedStyle(one(board, '.rows')).fontSize));
    };
    const usual = [await measure(240), await measure(308), await measure(378)];
    document.documentElement.style.fontSize = '200%';
    const enlarged = await measure(378).finally(() => (document.documentElement.style.fontSize = ''));
    expect([...usual, enlarged]).to.eql([12, 13, 13, 24]);
  });

  it('draws rings and arrows on a small board too', async () => {
    const shown = { marks: [mark('ring', 'g2', { tone: 'bad' })], arrows: [arrow('d5', 'h1')] };
    const picture = await fixture(html`<div style="width: 166px">${smallBoard(START, shown)}</div>`);
    const { left, top } = boxOf(picture.firstElementChild);
    const [x, y] = centreOf(one(picture, '.ring'));
    expect(x - left).to.be.closeTo(133, 1);
    expect(y - top).to.be.closeTo(33, 1);
    expect(all(picture, '.arrow.bad')).to.have.length(1);
  });
});

describe('the motion of reversi-board', () => {
  const replaying = (transcript, count, asked) =>
    viewAfter(transcript, {
      replay: { turns: replay({ start: START, moves: squaresOf(transcript) }).slice(-count), asked },
    });

  it('turns no disc into a still board or out of one, unless one move is played on it', async () => {
    const board = await boardOf(viewAfter('f5d6'));
    expect(await turnsOn(board, viewAfter('f5d6c3', { still: true }))).to.eql([]);
    expect(all(board, '.placed')).to.eql([]);
    expect(await turnsOn(board, viewAfter('f5d6c5', { still: true }))).to.eql([]);
    expect(await turnsOn(board, viewAfter('f5d6'))).to.eql([]);
    await turnsOn(board, viewAfter('f5d6', { still: true }));
    expect(await turnsOn(board, viewAfter('f5d6c3', { preview: 'Preview' }))).to.eql([[WAVE_MS, FLIP_MS]]);
    expect(await turnsOn(board, viewAfter('f5d6'))).to.eql([]);
  });

  it('turns discs at the pace that the settings choose', async () => {
    const sheet = await fixture(
      html`<reversi-settings-sheet open .settings=${DEFAULT_SETTINGS}></reversi-settings-sheet>`,
    );
    const changes = record(sheet, 'settings-change');
    all(sheet, 'label')
      .find((label) => textOf(label) === 'Slow')
      .click();
    expect(changes).to.eql([{ pace: 'slow' }]);
    const board = Object.assign(await boardOf(viewAfter('')), changes[0]);
    expect(await turnsOn(board, viewAfter('f5'))).to.eql([[2 * WAVE_MS, 2 * FLIP_MS]]);
  });

  it('plays the latest moves again one by one, and only when it is asked', async () => {
    const game = BLACK_PASSES + 'c3';
    const board = await boardOf(replaying(game, 2, 3));
    expect(drawnCells(board)).to.eql(viewAfter(game).cells);
    const seen = [];
    board.addController({ hostUpdated: () => seen.push(drawnCells(board)) });
    board.view = replaying(game, 2, 4);
    await until(() => seen.length === 3);
    expect(seen).to.eql([game.slice(0, -4), BLACK_PASSES, game].map((moves) => viewAfter(moves).cells));
  });

  it('takes a press that lasts into a replay, and then shows the game as it is', async () => {
    const board = await boardOf(replaying('f5d6', 1, 0));
    const selected = record(board, 'square-select');
    await sendMouse({ type: 'move', position: centreOf(square(board, 'c5')) });
    await Object.assign(board, { view: replaying('f5d6', 1, 1) }).updateComplete;
    expect(drawnCells(board)).to.eql(viewAfter('f5').cells);
    expect(all(board, '[aria-disabled=false]')).to.have.length(viewAfter('f5d6').legal.length);
    await sendMouse({ type: 'down' });
    await until(() => one(board, '.flip'));
    expect(drawnCells(board)).to.eql(viewAfter('f5d6').cells);
    await sendMouse({ type: 'up' });
    expect(selected).to.eql([{ square: squareOf('c5') }]);
    await Object.assign(board, { view: replaying('f5d6', 1, 2) }).updateComplete;
    await Object.assign(board, { view: viewAfter('f5d6c5') }).updateComplete;
    expect(drawnCells(board)).to.eql(viewAfter('f5d6c5').cells);
  });
});
