import { svg, type SVGTemplateResult } from 'lit';
import { columnOf, rowOf, SQUARES, type Square } from '../rules/square.ts';
import type { Arrow, Tone } from './views.ts';

// Drawings on a board that is 8 units wide, for the large board and the small one alike.

const TONE_COLOURS: Readonly<Record<Tone, string>> = { good: '#8ff7c4', doubtful: '#ffd166', bad: '#ff7a5c' };
/** Sets a bright line off from a white disc. */
const CASING = '#0a2a1dcc';
/** An arrow stops this far before the middle of its square, so that what stands there shows. */
const SHORT = 0.27;
const LINE = 0.115;

const circle = (radius: number): string =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
/** A stop sign for what is bad, and a double ring for what is good. */
const RINGS = {
  plain: { path: circle(0.425), width: 0.07 },
  doubtful: { path: circle(0.425), width: 0.085, dashes: '.2 .067' },
  good: { path: circle(0.445) + circle(0.345), width: 0.055 },
  bad: { path: 'M-.18-.435h.36l.255.255v.36l-.255.255h-.36l-.255-.255v-.36z', width: 0.09 },
};

const stroke = (path: string, tone: Tone, width: number, dashes = 'none', fill = 'none'): SVGTemplateResult =>
  svg`<g fill=${fill} stroke-dasharray=${dashes} stroke-linejoin="round">
    <path d=${path} stroke=${CASING} stroke-width=${width + 0.045} />
    <path d=${path} stroke=${TONE_COLOURS[tone]} stroke-width=${width} />
  </g>`;

/** A ring round the origin. `weight` thickens it for a small board. */
export function drawRing(tone?: Tone, weight = 1): SVGTemplateResult {
  const ring: { path: string; width: number; dashes?: string } = RINGS[tone ?? 'plain'];
  return stroke(ring.path, tone ?? 'doubtful', weight * ring.width, ring.dashes);
}

/** A good arrow has an open head, and a doubtful one is dashed. */
export function drawArrow(
  { from, to, tone }: Arrow,
  order: readonly Square[] = SQUARES,
  weight = 1,
): SVGTemplateResult {
  const [start, end] = [order.indexOf(from), order.indexOf(to)];
  const [across, down] = [columnOf(end) - columnOf(start), rowOf(end) - rowOf(start)];
  const tip = Math.hypot(across, down) - SHORT;
  const [width, head] = [weight * LINE, 0.34 * Math.sqrt(weight)];
  const barbs = `M${tip - head} ${-0.6 * head}L${tip} 0L${tip - head} ${0.6 * head}`;
  const place = `translate(${columnOf(start) + 0.5} ${rowOf(start) + 0.5}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
  return svg`<g class="arrow ${tone}" transform=${place} stroke-linecap="round">${
    tone === 'good'
      ? stroke(`M0 0H${tip}${barbs}`, tone, width)
      : [
          stroke(`M0 0H${tip - head}`, tone, width, tone === 'doubtful' ? `${1.2 * width} ${2 * width}` : 'none'),
          stroke(`${barbs}z`, tone, 0.03, 'none', TONE_COLOURS[tone]),
        ]
  }</g>`;
}
