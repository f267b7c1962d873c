import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import './disc.ts';
import { sends } from './events.ts';
import { drawFace } from './face.ts';
import { LocalizedElement } from './localized.ts';
import { t } from '../i18n/messages/ui.ts';
import { baseStyles } from './styles.ts';
import type { SeatView } from './views.ts';

/** A fresh element for each count: a changed text would be scored as a layout shift. */
const drawCount = (discs: number): unknown => keyed(discs, html`<span class="count">${discs}</span>`);

const LOW_SECONDS = 20;

/** Rounded up, so that 0:00 means that the time is over. */
function drawClock(ms: number): TemplateResult {
  const seconds = Math.ceil(ms / 1000);
  const text = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  return html`<small role="timer" class=${seconds > LOW_SECONDS ? '' : 'low'}>${text}</small>`;
}

/** A timer is never spoken by itself. This is, once, as the clock turns red. */
const drawWarning = (name: string, ms: number): TemplateResult =>
  html`<span class="unseen" aria-live="polite"
    >${ms > 0 && ms <= LOW_SECONDS * 1000 ? t('lowTime', { name, seconds: LOW_SECONDS }) : nothing}</span
  >`;

function drawSeat({ side, name, detail, timeLeft, discs, active, face, action }: SeatView): TemplateResult {
  const player = html`${face ? drawFace({ ...face, side }) : html`<reversi-disc .side=${side}></reversi-disc>`}
    <span class="who ${timeLeft === undefined ? '' : 'timed'}"
      ><b>${name}</b> ${timeLeft === undefined ? html`<small>${detail}</small>` : drawClock(timeLeft)}</span
    >`;
  return html`<div class="seat ${active ? 'active' : ''}">
    ${
      action
        ? html`<button class="player" title=${action.label} aria-haspopup="dialog" @click=${sends(action.intent)}>
            ${player}
          </button>`
        : html`<span class="player">${player}</span>`
    }
    ${drawCount(discs)}<span class="unseen"> ${t('discs', { count: discs, side })}</span>
    ${timeLeft === undefined ? nothing : drawWarning(name, timeLeft)} ${active ? html`<i></i>` : nothing}
  </div>`;
}

/** The two players, with their disc counts. A bar lies under the one who is to move. */
@customElement('reversi-seats')
export class ReversiSeats extends LocalizedElement {
  @property({ attribute: false }) seats: readonly SeatView[] = [];

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: repeat(2, minmax(0, 1fr));
        gap: 8px;
      }
      .seat {
        position: relative;
        display: flex;
        flex-direction: var(--facing, row);
        align-items: center;
        min-height: var(--seat-height, 60px);
        padding-bottom: 4px;
        container-type: inline-size;
        line-height: 1.2;
        --picture: min(46px, var(--seat-height, 60px) - 6px, 23cqw);
      }
      .seat + .seat {
        --facing: row-reverse;
        --edge: right;
      }
      .player {
        display: flex;
        flex-direction: var(--facing, row);
        align-items: center;
        gap: 6px;
        min-width: 0;
        min-height: 42px;
        border-radius: 12px;
        text-align: var(--edge, left);
      }
      i {
        position: absolute;
        bottom: 0;
        width: 80%;
        border: 2px solid var(--accent);
        border-radius: 2px;
      }
      .face {
        width: var(--picture);
      }
      reversi-disc {
        flex: none;
        width: calc(var(--picture) - 8px);
        margin: 4px;
        --rim: 1px;
      }
      .who {
        min-width: 0;
      }
      .who > * {
        display: block;
      }
      b {
        overflow: hidden;
        font-size: 0.9375rem;
        font-weight: 600;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      small {
        color: var(--muted);
        font-size: 0.75rem;
        overflow-wrap: anywhere;
      }
      [role='timer'] {
        padding: 0 3px;
        border-radius: 5px;
        font-size: 1.0625rem;
        font-weight: 700;
        font-variant-numeric: tabular-nums;
        white-space: nowrap;
      }
      .active [role='timer'] {
        color: var(--ink);
      }
      .seat .who .low {
        background: #b3261e;
        color: #fff;
      }
      button small::after {
        content: '';
        display: inline-block;
        margin: 0 0 1px 3px;
        width: 7px;
        height: 4px;
        background: currentColor;
        clip-path: polygon(0 0, 100% 0, 50% 100%);
      }
      .count {
        flex: none;
        width: 2.05ch;
        margin: 0 3px;
        font-size: 1.5rem;
        font-weight: 700;
        font-variant-numeric: tabular-nums;
        line-height: 1;
        text-align: center;
        white-space: nowrap;
      }
      /* In a narrow seat, the picture and the count share a line above the words. */
      @container (max-width: 10.2rem) {
        .player {
          flex: 1;
          flex-wrap: wrap;
          align-self: start;
          gap: 0;
          --picture: 1.5rem;
        }
        reversi-disc {
          width: 1.25rem;
          margin: 0.125rem;
        }
        .who {
          width: 100%;
        }
        .who > * {
          display: inline-block;
          max-width: 100%;
          vertical-align: bottom;
        }
        /* A long name gives way to the clock, which stays on its line. */
        .timed {
          display: flex;
          justify-content: var(--edge, left);
          align-items: baseline;
          gap: 2px;
        }
        .count {
          position: absolute;
          inset: 0 auto auto 1.5rem;
          pointer-events: none;
        }
        .seat + .seat .count {
          inset-inline: auto 1.5rem;
        }
      }
    `,
  ];

  protected override render(): TemplateResult[] {
    return this.seats.map(drawSeat);
  }
}
