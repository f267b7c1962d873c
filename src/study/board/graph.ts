import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { emit } from '../../ui/events.ts';
import { LocalizedElement } from '../../ui/localized.ts';
import { baseStyles } from '../../ui/styles.ts';
import type { SeatView } from '../../ui/views.ts';
import { t } from '../../i18n/messages/review.ts';
import type { StudyIntent } from './intents.ts';

/** `active` is the player whose move is on show. */
type Seat = Pick<SeatView, 'side' | 'name' | 'discs' | 'active'>;

export interface GraphView {
  /** Black's lead before each move and after the last, where it is known yet. */
  readonly margins: readonly (number | undefined)[];
  /** The indexes of mistakes and blunders. */
  readonly errors: readonly number[];
  /** A point leads to the move that reached it, and not to the one that follows. */
  readonly showsMoveBefore?: boolean;
  /** Where the cursor is, who leads there, and the players. The summary has none. */
  readonly caption?: {
    readonly cursor: number;
    readonly place: string;
    /** What the move took. */
    readonly time?: string;
    readonly lead: string;
    readonly seats: readonly Seat[];
  };
}

/** Small leads matter most, so the scale flattens beyond about this many discs. */
const SCALE = 22;
const heightOf = (margin: number): number => 50 - 47 * Math.tanh(margin / SCALE);

/** The runs of places whose margins are known. Nothing is drawn across a gap. */
function findStretches(margins: GraphView['margins']): number[][] {
  const stretches: number[][] = [];
  for (const [place, margin] of margins.entries()) {
    if (margin === undefined) continue;
    if (margins[place - 1] === undefined) stretches.push([]);
    stretches.at(-1)!.push(place);
  }
  return stretches;
}

const drawSeat = ({ side, name, discs, active }: Seat): TemplateResult =>
  html`<span class="seat ${active ? 'active' : ''}" role="img" aria-label=${t('seat', { name, side, discs })}>
    <i class="pip ${side}"></i><span class="name">${name}</span><b>${discs}</b>
  </span>`;

/**
 * Who was ahead: black rises from the bottom. It is a slider over the moves; its screen handles the keys.
 * With the attribute `inline` it stands between the two counts of discs, and so fits on any screen.
 */
@customElement('reversi-graph')
export class ReversiGraph extends LocalizedElement {
  @property({ attribute: false }) view!: GraphView;

  static override styles = [
    baseStyles,
    css`
      .plot {
        height: var(--graph-height, 72px);
        border-radius: 10px;
        forced-color-adjust: none;
      }
      [role='slider'] {
        height: clamp(24px, 25dvh - 180px, 56px);
        margin-top: 4px;
        cursor: ew-resize;
        touch-action: none;
      }
      svg {
        display: block;
        width: 100%;
        height: 100%;
        border: 1px solid #8a948f;
        border-radius: inherit;
        background: var(--soft);
      }
      path {
        vector-effect: non-scaling-stroke;
      }
      .caption {
        display: grid;
        grid-template-columns: minmax(0, 1fr) fit-content(26%) minmax(0, 1fr);
        gap: 4px;
        align-items: center;
        font-size: 0.875rem;
      }
      .place {
        color: var(--muted);
        font-size: 0.75rem;
        line-height: 1;
        text-align: center;
        text-wrap: balance;
      }
      .place b {
        display: block;
      }
      .seat {
        display: grid;
        grid-template-columns: auto minmax(0, auto) auto;
        gap: 0.25em;
        align-items: center;
        justify-self: start;
        max-width: 100%;
        padding: 0.05em 0.3em;
        border: 2px solid transparent;
        border-radius: 99px;
      }
      .seat:last-child {
        justify-self: end;
      }
      .active {
        border-color: var(--accent);
      }
      .name {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .pip {
        width: 1.1em;
        height: 1.1em;
      }
      /* The explanation has first call on the room. */
      @media (max-height: 44em) {
        [role='slider'] {
          display: none;
        }
      }
      :host([inline]) {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr) auto;
        gap: 4px;
        align-items: center;
      }
      :host([inline]) .caption {
        display: contents;
      }
      :host([inline]) :is(.name, .place) {
        display: none;
      }
      :host([inline]) .seat {
        grid-template-columns: auto 2.3ch;
        text-align: center;
      }
      :host([inline]) .plot {
        display: block;
        grid-area: 1 / 2;
        height: max(var(--seat-height), 3rem);
        margin: 0;
        padding-block: 2px;
      }
    `,
  ];

  private onPointer(event: PointerEvent): void {
    const plot = event.currentTarget as HTMLElement;
    // On the summary, a finger that lands here may mean to scroll.
    if (!this.view.caption !== (event.type === 'click')) return;
    if (event.type === 'pointerdown') plot.setPointerCapture(event.pointerId);
    else if (event.type !== 'click' && !plot.hasPointerCapture(event.pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    const last = this.view.margins.length - 1;
    const index = Math.max(0, Math.min(last, Math.round(((event.clientX - left) / width) * last)));
    const intent: StudyIntent = { type: 'show-move', index: this.view.showsMoveBefore ? index - 1 : index };
    if (index !== this.view.caption?.cursor) emit(this, 'intent', intent);
  }

  protected override render(): TemplateResult {
    const { margins, errors, caption } = this.view;
    const { cursor = margins.length - 1, place = t('theEnd'), time, lead, seats } = caption ?? {};
    const last = margins.length - 1;
    const width = Math.max(1, last);
    const point = (index: number): string => `${index} ${heightOf(margins[index]!).toFixed(1)}`;
    const drawStretch = (places: readonly number[]): TemplateResult =>
      svg`<path d="M${places[0]} 0H${places.at(-1)}V100H${places[0]}z" fill="#efecdf" />
        <path d="M${places[0]} 100L${places.map(point).join('L')}V100z" fill="#3a4541" />`;
    const dots = errors.flatMap((index) => (margins[index] === undefined ? [] : [`M${point(index)}h.001`])).join('');
    return html`${seats && html`<p class="caption">${drawSeat(seats[0])}<span class="place">${place} ${time && html`<b>${time}</b>`}</span>${drawSeat(seats[1])}</p>`}
      <div
        class="plot"
        role=${caption ? 'slider' : 'img'}
        tabindex=${caption ? 0 : nothing}
        aria-label=${t('graph')}
        aria-valuemin=${caption ? 0 : nothing}
        aria-valuemax=${caption ? last : nothing}
        aria-valuenow=${caption ? cursor : nothing}
        aria-valuetext=${!caption ? nothing : lead ? t('placeAnd', { place, said: lead }) : place}
        @pointerdown=${this.onPointer}
        @pointermove=${this.onPointer}
        @click=${this.onPointer}
      >
        <svg viewBox="0 0 ${width} 100" preserveAspectRatio="none" aria-hidden="true">
          ${findStretches(margins).map(drawStretch)}
          <path d="M0 50H${width}" stroke="#8a948f" stroke-dasharray="4 3" />
          <path d=${caption ? `M${cursor} 0V100` : ''} stroke="#f0a030" stroke-width="3" />
          <path d=${dots} stroke="#fff" stroke-width="9" stroke-linecap="round" />
          <path d=${dots} stroke="#d6402f" stroke-width="7" stroke-linecap="round" />
        </svg>
      </div>`;
  }
}
