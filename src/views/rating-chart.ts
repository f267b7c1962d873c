import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../i18n/messages/puzzles.ts';
import type { PuzzleRating } from '../learning/puzzle-rating.ts';
import { LocalizedElement } from '../ui/localized.ts';
import { baseStyles } from '../ui/styles.ts';

const CHARTED = 100;
/** The chart's height stands for at least this many points, so that a small change looks small. */
const LEAST_SPAN = 200;

function drawChart(ratings: readonly number[]): TemplateResult {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const span = Math.max(LEAST_SPAN, most - least);
  const points = ratings.map(
    (rating, index) => `${(100 * index) / (ratings.length - 1)} ${50 + (100 * ((least + most) / 2 - rating)) / span}`,
  );
  return html`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path d="M${points.join('L')}" />
    <path class="now" d="M${points.at(-1)}h.001" />
  </svg>`;
}

/** The player's puzzle rating, with a chart of how it came about. */
@customElement('reversi-rating-card')
export class ReversiRatingCard extends LocalizedElement {
  @property({ attribute: false }) history: PuzzleRating['history'] = [];

  static override styles = [
    baseStyles,
    css`
      section {
        display: grid;
        grid-template-columns: auto minmax(4rem, 1fr);
        align-items: center;
        gap: 2px 20px;
        padding: 12px 16px;
        border: 1px solid transparent;
        border-radius: 18px;
        background: var(--surface);
        box-shadow: var(--shadow);
      }
      h2:not(.note) {
        font-size: 1rem;
      }
      h2.note {
        font-weight: normal;
      }
      b {
        font-size: 1.75rem;
        line-height: 1.2;
      }
      p {
        grid-column: 1 / -1;
      }
      svg {
        width: 100%;
        height: 44px;
        overflow: visible;
      }
      path {
        fill: none;
        stroke: var(--accent);
        stroke-width: 2.5;
        stroke-linecap: round;
        stroke-linejoin: round;
        vector-effect: non-scaling-stroke;
      }
      .now {
        stroke-width: 8;
      }
    `,
  ];

  protected override render(): TemplateResult {
    // It starts after the first try. Before that, the rating was a guess that the player never saw.
    const steps = this.history.slice(-CHARTED - 1);
    const count = steps.length - 1;
    const last = steps.at(-1);
    return html`<section>
      <div>
        <h2 class=${last ? 'note' : ''}>${t('card.title')}</h2>
        ${last && html`<b>${t('card.figure', last)}</b>`}
      </div>
      ${count > 0 ? drawChart(steps.map(({ rating }) => rating)) : nothing}
      <p class="note">
        ${count > 0 ? t('card.since', { from: steps[0].rating, count }) : t(last ? 'card.first' : 'card.none')}
      </p>
    </section>`;
  }
}

export const ratingCard = ({ history }: PuzzleRating): TemplateResult =>
  html`<reversi-rating-card .history=${history}></reversi-rating-card>`;
