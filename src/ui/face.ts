import { html, svg, type TemplateResult } from 'lit';
import type { Level } from '../game/level.ts';
import type { Side } from '../rules/position.ts';

export type Expression = 'waiting' | 'thinking' | 'surprised' | 'pleased' | 'impressed';

export interface Face {
  readonly level: Level;
  readonly side?: Side;
  readonly expression?: Expression;
}

/** On a grid of 48. A stroke without a colour is in the colour of the eyes. */
type Stroke = readonly [path: string, width: number, colour?: string, isFilled?: boolean];

const EYES: Stroke = ['M18 24v1m12-1v1', 3.6];
const EXPRESSIONS: Readonly<Record<Expression, readonly Stroke[]>> = {
  waiting: [EYES, ['M18.5 33q5.5 4.5 11 0', 2]],
  thinking: [
    ['M19.3 23v1m12-1v1', 3.6],
    ['M22 34.5l6-1', 2],
  ],
  surprised: [
    ['M18 24v.5m12-.5v.5', 4.6],
    ['M24 34v1.2', 5],
  ],
  pleased: [['M15.5 25.5q2.5-3 5 0m7 0q2.5-3 5 0M19 33q5 4 10 0', 2]],
  impressed: [
    ['M18 24v1', 3.6],
    ['M27 25q3-3 6 0M17.5 32q6.5 6.5 13 0', 2],
  ],
};

/** What Ben wears at each level. */
const LOOKS: Readonly<Record<Level, readonly Stroke[]>> = {
  beginner: [['M24 9q0-5 5-6m-5 5q-1-3-5-3', 2.8, '#3aa76d']],
  easy: [
    ['M9 17.5a17.5 17.5 0 0 1 30 0z', 1.5, '#e8664a', true],
    ['M26 17.3h18', 4, '#c94b30'],
  ],
  medium: [['M23 24.5a5 5 0 1 0 0 .1h2a5 5 0 1 0 0-.1', 1.5]],
  hard: [
    ['M10.5 16h27', 4.5, '#3b6fd6'],
    ['M15 20l5 1.2m13-1.2-5 1.2', 1.5],
  ],
  expert: [
    ['M24 2l19 6-10 3v4H15v-4L5 8z', 1, '#5b5288', true],
    ['M40 9v8', 1.6, '#f0b429'],
  ],
  master: [['M13 14 11 4l8 5 5-7 5 7 8-5-2 10z', 1, '#f0b429', true]],
  match: [
    ['M5.5 25a18.5 18.5 0 0 1 37 0', 2.4, '#2a9d6c'],
    ['M5 24v6m38-6v6', 5.5, '#2a9d6c'],
  ],
  custom: [['M16 40l16 6v-6l-16 6z', 1.5, '#2a9d6c', true]],
};

/** Ben: a disc with a face, in the colour that he plays. */
export function drawFace({ level, side = 'white', expression = 'waiting' }: Face): TemplateResult {
  const [skin, ink] = side === 'white' ? ['#fbf9f0', '#1b211e'] : ['#23292a', '#fbf9f0'];
  const strokes: Stroke[] = [['M12.5 30h.3m22.4 0h.3', 4.6, '#f0806866'], ...EXPRESSIONS[expression]];
  return html`<svg class="face" viewBox="0 0 48 48" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
    <circle cx="24" cy="28" r="18.5" fill="#a9a694" />
    <circle cx="24" cy="26.5" r="18" fill=${skin} stroke="#a9a694" />
    ${[...strokes, ...LOOKS[level]].map(
      ([path, width, colour = ink, isFilled]) =>
        svg`<path d=${path} stroke=${colour} stroke-width=${width} fill=${isFilled ? colour : 'none'} />`,
    )}
  </svg>`;
}
