import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { actionButton } from '../../ui/action-button.ts';
import { icon, type IconName } from '../../ui/icons.ts';
import { PageScreen } from '../../ui/page-screen.ts';
import type { Action } from '../../ui/views.ts';

export interface Gain {
  readonly icon: IconName;
  readonly label: string;
  readonly detail?: string;
  /** Stands at the row's end. */
  readonly figure?: string;
  /** Set if the figure is no good news, and so is not drawn as such. */
  readonly isSetback?: boolean;
  /** From 0 to 1, for a bar. */
  readonly share?: number;
}

export interface SummaryView {
  readonly heading: string;
  readonly streak: string;
  readonly week: readonly { readonly letter: string; readonly isEarned: boolean; readonly isToday: boolean }[];
  readonly gains: readonly Gain[];
  /** The quiet ways to do more. */
  readonly links: readonly Action[];
  readonly actions: readonly Action[];
}

const drawGain = ({ icon: name, label, detail, figure, isSetback, share }: Gain): TemplateResult =>
  html`<li>
    ${icon(name)}<b>${label}</b>${figure && html`<strong class=${isSetback ? 'setback' : ''}>${figure}</strong>`}
    ${detail && html`<span class="note">${detail}</span>`}
    ${share === undefined ? '' : html`<span class="bar"><i .style=${`width: ${100 * share}%`}></i></span>`}
  </li>`;

/** The end of a session. */
@customElement('reversi-today')
export class ReversiToday extends PageScreen {
  @property({ attribute: false }) view!: SummaryView;

  static override styles = [
    PageScreen.styles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        max-width: 30rem;
        min-height: 100dvh;
        padding-bottom: 0;
      }
      .content {
        flex: 1;
        display: flex;
        flex-direction: column;
        gap: 10px;
        padding-bottom: 0;
      }
      .done {
        gap: 4px;
        padding: 14px 12px;
        background: var(--felt-gradient);
        color: #fff;
        text-align: center;
      }
      h2 {
        font-size: 1.375rem;
      }
      .week {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 6px;
        margin-top: 6px;
      }
      .week i {
        display: grid;
        place-items: center;
        width: 2rem;
        height: 2rem;
        border-radius: 50%;
        background: #0f4a33;
        color: #fff;
        font-size: 0.8125rem;
        font-style: normal;
        font-weight: 700;
        forced-color-adjust: none;
      }
      .week .today {
        box-shadow: inset 0 0 0 2px #ffd166;
      }
      .week .earned {
        background: #ffd166;
        color: #15191a;
      }
      li {
        position: relative;
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        justify-content: space-between;
        column-gap: 8px;
        margin: 0 12px;
        padding: 9px 0 9px 32px;
      }
      li .icon {
        position: absolute;
        left: 0;
      }
      li span {
        width: 100%;
      }
      li + li {
        border-top: 1px solid var(--soft);
      }
      li .icon,
      strong {
        color: var(--accent);
      }
      b {
        font-weight: 600;
      }
      strong {
        white-space: nowrap;
      }
      .setback {
        color: inherit;
        font-weight: 400;
      }
      .bar {
        margin: 6px 0 2px;
        border-radius: 4px;
        background: var(--soft);
      }
      .bar i {
        display: block;
        height: 6px;
        border-radius: 4px;
        background: var(--accent);
        forced-color-adjust: none;
      }
      .links .button {
        flex: 1 1 7em;
        padding: 4px;
        background: none;
        color: var(--accent);
      }
      .foot {
        position: sticky;
        bottom: 0;
        margin-top: auto;
        padding: 6px 0 max(12px, env(safe-area-inset-bottom));
        background: var(--page);
      }
      .foot .button {
        min-height: 52px;
      }
      /* No thumb waits at the foot of a wide screen. */
      @media (min-width: 40em) {
        :host {
          min-height: 0;
        }
      }
    `,
  ];

  protected drawContent(): TemplateResult {
    const { heading, streak, week, gains, links, actions } = this.view;
    return html`<section class="card done">
        <h2>${heading}</h2>
        <p>${streak}</p>
        <div class="week" aria-hidden="true">
          ${week.map(
            ({ letter, isEarned, isToday }) =>
              html`<i class="${isEarned ? 'earned' : ''} ${isToday ? 'today' : ''}">${letter}</i>`,
          )}
        </div>
      </section>
      ${
        gains.length > 0
          ? html`<ul class="card">
              ${gains.map(drawGain)}
            </ul>`
          : ''
      }
      <div class="buttons links">${links.map((link) => actionButton(link))}</div>
      <div class="buttons foot">${actions.map((action) => actionButton(action))}</div>`;
  }
}
