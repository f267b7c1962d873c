import { html, type TemplateResult } from 'lit';
import type { Cell } from '../rules/position.ts';
import { drawRing } from './strokes.ts';
import type { Mark } from './views.ts';

/** The kinds that want the middle of a square, with the strongest claim first. */
const CENTRAL: readonly Mark['kind'][] = ['number', 'count', 'value', 'flip', 'safe', 'flipped'];

/** Whether these marks leave the middle of their square to the dot of the last move. */
export const leaveMiddle = (marks: readonly Mark[]): boolean => marks.every(({ kind }) => !CENTRAL.includes(kind));

function drawMark(mark: Mark, cell: Cell, place: string): TemplateResult {
  const span = (looks = '', text = ''): TemplateResult =>
    html`<span class="${mark.kind} ${looks} ${place}" aria-hidden="true">${text}</span>`;
  switch (mark.kind) {
    case 'ring':
      return html`<svg class="ring ${mark.tone}" viewBox="-.5 -.5 1 1" aria-hidden="true">${drawRing(mark.tone)}</svg>`;
    case 'ghost':
    case 'target':
    case 'flip':
      return span(mark.side);
    case 'count':
      if (cell !== 'empty') return span(cell, mark.text);
      return span(mark.side ? `open ${mark.side}` : 'room', mark.text);
    case 'danger':
      return span(cell === 'empty' ? 'tinted' : '');
    case 'number':
      return span(mark.side, mark.text);
    case 'badge':
      return span(mark.tone, mark.text);
    case 'value':
      return span(`${mark.best ? 'best' : ''} ${mark.exact ? 'exact' : ''}`, mark.text);
    default:
      return span();
  }
}

/** The marks of one square. Where several want its middle, the others move to its corners. */
export function drawMarks(marks: readonly Mark[], cell: Cell): TemplateResult[] {
  const central = CENTRAL.flatMap((kind) => marks.filter((mark) => mark.kind === kind));
  return marks.map((mark) => {
    const rank = central.indexOf(mark);
    return drawMark(mark, cell, rank > 0 ? `aside aside-${rank}` : '');
  });
}
