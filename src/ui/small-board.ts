import { html, nothing, svg, type TemplateResult } from 'lit';
import { cellsOf, type Position } from '../rules/position.ts';
import { columnOf, rowOf, SQUARES, type Square } from '../rules/square.ts';
import { drawArrow, drawRing } from './strokes.ts';
import type { BoardView, Mark } from './views.ts';

const GRID = [1, 2, 3, 4, 5, 6, 7].map((line) => `M${line} 0v8M0 ${line}h8`).join('');
const COLOURS = { black: '#15191a', white: '#f6f3e8' };
/** Lines are this much thicker than on the large board. */
const WEIGHT = 1.7;
const middleOf = (square: Square): string => `${columnOf(square) + 0.5} ${rowOf(square) + 0.5}`;
const dotOn = (square: Square): string => `M${middleOf(square)}h.001`;
const tile = (square: Square, colour: string): TemplateResult =>
  svg`<path d=${dotOn(square)} stroke=${colour} stroke-width=".9" stroke-linecap="square" />`;

/** Text cannot be read at this size, so a counted move is a small disc. */
function drawMark(mark: Mark, cells: BoardView['cells']): unknown {
  const { kind, square } = mark;
  if (kind === 'ring')
    return svg`<g class="ring" transform="translate(${middleOf(square)})" stroke-linecap="butt">${drawRing(mark.tone, WEIGHT)}</g>`;
  if (kind === 'target') return tile(square, '#ffd166');
  if (kind === 'danger') return tile(square, '#ff7a5c80');
  if ((kind === 'ghost' || kind === 'count') && cells[square] === 'empty')
    return svg`<path d=${dotOn(square)} stroke=${COLOURS[mark.side ?? 'white']} stroke-width=".5" opacity=".8" />`;
  return nothing;
}

/**
 * A position as a picture for a list: a few paths, so that a page of them is cheap.
 * `shown` is a square to point out, or the marks and arrows of a large board.
 */
export function smallBoard(position: Position, shown?: Square | Pick<BoardView, 'marks' | 'arrows'>): TemplateResult {
  const cells = cellsOf(position);
  const discs = (side: string): string => cells.map((cell, square) => (cell === side ? dotOn(square) : '')).join('');
  return html`<svg class="small-board" viewBox="-.15 -.15 8.3 8.3" aria-hidden="true" stroke-linecap="round">
    <rect x="-.05" y="-.05" width="8.1" height="8.1" rx=".5" fill="#217c56" stroke="#0f4a33" stroke-width=".2" />
    <path d=${GRID} stroke="#17603f" stroke-width=".06" />
    <path d=${discs('black')} stroke=${COLOURS.black} stroke-width=".84" />
    <path d=${discs('white')} stroke=${COLOURS.white} stroke-width=".84" />
    ${
      typeof shown === 'number'
        ? tile(shown, '#ffd166')
        : [
            shown?.marks?.map((mark) => drawMark(mark, cells)),
            shown?.arrows?.map((arrow) => drawArrow(arrow, SQUARES, WEIGHT)),
          ]
    }
  </svg>`;
}
