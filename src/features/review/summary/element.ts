import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { StillBoard } from '../../../study/explanations/draw-figure.ts';
import { actionButton } from '../../../ui/action-button.ts';
import { sends } from '../../../ui/events.ts';
import { icon } from '../../../ui/icons.ts';
import { PageScreen } from '../../../ui/page-screen.ts';
import { smallBoard } from '../../../ui/small-board.ts';
import { drawTile, tileStyles } from '../../../ui/tile.ts';
import type { Action, Tone } from '../../../ui/views.ts';
import '../../../study/board/graph.ts';
import type { GraphView } from '../../../study/board/graph.ts';
import { t } from '../../../i18n/messages/review-summary.ts';

/** Its label says what happened, or for the takeaway what to do about it. */
export interface Moment extends Action, StillBoard {
  readonly whose: string;
  readonly tone: Tone;
  readonly place: string;
  readonly details: readonly string[];
}

export interface SummaryView {
  readonly result: string;
  readonly about: readonly string[];
  /** Who led and where it turned, or how far the review has got. */
  readonly story: string;
  readonly graph: GraphView;
  readonly firstLink?: Action;
  readonly timeUsed?: string;
  readonly takeaway?: Moment;
  readonly moments: readonly Moment[];
  readonly accuracy?: { readonly figures: string; readonly aside?: string };
  /** Whom the grades are for. */
  readonly footnote?: string;
  readonly links: readonly Action[];
  /** The player's own note. */
  readonly remark?: string;
  readonly actions: readonly Action[];
}

const drawPlace = ({ whose, tone, place }: Moment): TemplateResult =>
  html`<span class="note"><b class=${tone}>${whose}</b> · <span class="place">${place}</span></span>`;

const drawDetails = ({ details }: Moment): TemplateResult[] =>
  details.map((detail) => html` <span class="note">${detail}</span>`);

const drawTakeaway = (moment: Moment): TemplateResult =>
  html`<section>
    <h2>${t('takeaway')}</h2>
    <button class="card moment takeaway" @click=${sends(moment.intent)}>
      ${smallBoard(moment.position, moment.board)} <b class="advice">${moment.label}</b> ${icon('next')}
      <span class="words">${drawPlace(moment)}${drawDetails(moment)}</span>
    </button>
  </section>`;

const drawMoment = (moment: Moment): TemplateResult =>
  html`<li>
    <button class="moment" @click=${sends(moment.intent)}>
      ${smallBoard(moment.position, moment.board)}
      <span class="words"><b>${moment.label}</b> ${drawPlace(moment)}${drawDetails(moment)}</span>
      ${icon('next')}
    </button>
  </li>`;

@customElement('reversi-review-summary')
export class ReversiReviewSummary extends PageScreen {
  @property({ attribute: false }) view!: SummaryView;

  static override styles = [
    PageScreen.styles,
    tileStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        min-height: 100dvh;
        padding-bottom: 0;
      }
      .content,
      .overview,
      .lessons {
        display: flex;
        flex-direction: column;
        gap: 12px;
      }
      .content {
        flex: 1;
        --tile-height: 52px;
        padding-bottom: 0;
        --graph-height: clamp(44px, 8dvh, 96px);
      }
      .result {
        font-size: 1.5rem;
      }
      .course {
        display: grid;
        gap: 8px;
        padding: 10px 12px 12px;
      }
      .moments li + li {
        border-top: 1px solid var(--line);
      }
      .moment {
        display: flex;
        align-items: center;
        gap: 10px;
        width: 100%;
        padding: 10px;
        border-radius: 17px;
        text-align: left;
        outline-offset: -3px;
      }
      .small-board {
        flex: none;
        width: 76px;
      }
      .moment .icon {
        margin: 0 -4px;
        color: var(--muted);
      }
      .takeaway {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr) auto;
        gap: 8px 12px;
      }
      .takeaway .small-board {
        width: clamp(104px, 38cqw, 176px);
      }
      .takeaway .words {
        grid-column: 1 / -1;
      }
      section {
        container-type: inline-size;
      }
      @container (min-width: 28em) {
        .takeaway .small-board {
          grid-row: span 2;
        }
        .takeaway .icon {
          grid-area: 1 / 3 / 3;
        }
        .advice {
          align-self: end;
        }
        .takeaway .words {
          grid-column: 2;
          align-self: start;
        }
      }
      @container (max-width: 14em) {
        .moment {
          display: flex;
          flex-direction: column;
          align-items: start;
        }
        .moment .icon {
          display: none;
        }
      }
      .advice {
        font-size: 1.0625rem;
        line-height: 1.25;
      }
      .place {
        white-space: nowrap;
      }
      .good {
        color: var(--accent);
      }
      .doubtful {
        color: var(--warning);
      }
      .bad {
        color: var(--danger);
      }
      p.card {
        flex: none;
        padding: 14px;
      }
      .footnote {
        text-align: center;
      }
      .remark {
        white-space: pre-line;
      }
      .buttons {
        position: sticky;
        bottom: 0;
        margin: auto -4px 0;
        padding: 8px 4px max(min(16px, 2dvh), env(safe-area-inset-bottom));
        background: var(--page);
      }
      .button {
        flex-basis: 8rem;
        min-height: clamp(44px, 7dvh, 52px);
        padding: 4px 8px;
      }
      .content * {
        scroll-margin-bottom: 5rem;
      }
      /* A narrow column gives its width to the words. */
      @media (max-width: 22em), (min-width: 34em) and (max-height: 34em) {
        .buttons .icon,
        .moment .icon {
          display: none;
        }
      }
      /* With large text, buttons that stayed in view would cover the story. */
      @media (max-width: 15em), (max-height: 15em) {
        .buttons {
          position: static;
        }
        .result {
          font-size: 1rem;
        }
      }
      /* A phone on its side has the figures and the buttons on the left, and scrolls the story beside them. */
      @media (min-width: 34em) and (max-height: 34em) {
        :host {
          max-width: 56rem;
        }
        .content {
          display: grid;
          grid-template: 1fr auto / repeat(2, minmax(0, 1fr));
          align-items: start;
          gap: 0 12px;
          --graph-height: clamp(36px, 100dvh - 290px, 96px);
        }
        .overview {
          position: sticky;
          top: 52px;
          gap: 6px;
        }
        .lessons {
          grid-area: 1 / 2 / 3;
          padding-bottom: 12px;
        }
        .result {
          font-size: 1.25rem;
        }
        .takeaway {
          grid-template-columns: auto minmax(0, 1fr);
          gap: 4px 10px;
        }
        .takeaway .small-board {
          width: clamp(84px, 30dvh, 128px);
        }
        .course {
          padding: 6px 10px 8px;
        }
        .lessons h2,
        .course p,
        .advice {
          font-size: 0.9375rem;
        }
        .button {
          flex-basis: 6rem;
          font-size: 0.875rem;
        }
      }
    `,
  ];

  protected drawContent(): TemplateResult {
    const { result, about, story, graph, timeUsed, takeaway, moments, accuracy, footnote, links, remark, actions } =
      this.view;
    return html`<div class="overview">
        <div>
          <h2 class="result">${result}</h2>
          <p class="note">${about.join(' · ')}</p>
        </div>
        <div class="card course">
          <p>${story}</p>
          <reversi-graph .view=${graph}></reversi-graph>
          ${timeUsed && html`<p class="note">${timeUsed}</p>`}
        </div>
      </div>
      <div class="lessons">
        ${this.view.firstLink && drawTile(this.view.firstLink, true)} ${takeaway && drawTakeaway(takeaway)}
        ${
          moments.length > 0
            ? html`<section>
                <h2>${t('moments', { isRest: takeaway !== undefined })}</h2>
                <ul class="card moments">
                  ${moments.map(drawMoment)}
                </ul>
              </section>`
            : nothing
        }
        ${accuracy && html`<p class="card words"><b>${accuracy.figures}</b> <span class="note">${accuracy.aside}</span></p>`}
        ${remark && html`<p class="card remark">${remark}</p>`} ${links.map((link) => drawTile(link, true))}
        ${footnote && html`<p class="note footnote">${footnote}</p>`}
      </div>
      <div class="buttons">${actions.map((action) => actionButton(action))}</div>`;
  }
}
