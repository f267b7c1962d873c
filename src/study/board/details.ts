import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Grade } from '../../coach/grades.ts';
import type { Side } from '../../rules/position.ts';
import { actionButton } from '../../ui/action-button.ts';
import { emit } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import { LocalizedElement } from '../../ui/localized.ts';
import { sideName } from '../../ui/names.ts';
import { baseStyles, buttonStyles } from '../../ui/styles.ts';
import type { Action, AnyIntent } from '../../ui/views.ts';
import type { StudyIntent } from './intents.ts';
import { t } from '../../i18n/messages/study.ts';

export interface MoveRow {
  readonly side: Side;
  readonly name: string;
  readonly grade?: Grade;
  readonly note: string;
  readonly comment?: string;
  /** What the move took. */
  readonly time?: string;
  readonly current: boolean;
}

export interface Details {
  readonly opening?: string;
  /** `stays` keeps the sheet open, for actions whose outcome is told in it. */
  readonly groups: readonly {
    readonly heading: string;
    readonly actions: readonly Action[];
    readonly stays?: boolean;
    /** It starts closed, to leave room for the moves. */
    readonly isFolded?: boolean;
  }[];
  readonly status?: string;
  readonly moves: readonly MoveRow[];
}

/** More than a row has room for. */
const COMMENT_SHOWN = 200;

const findCurrent = (view?: Details): number => view?.moves.findIndex(({ current }) => current) ?? -1;

/** Beside a grade there is room only for a sign. */
const drawComment = (comment: string, isBesideGrade: boolean): TemplateResult =>
  isBesideGrade
    ? html`<small class="commented" role="img" aria-label=${t('comment')}>${icon('pencil')}</small>`
    : html`<small class="comment">${comment.slice(0, COMMENT_SHOWN)}</small>`;

/** A game's opening, ways to send it, and move list. It sends `sheet-close` after a choice that shows on the board. */
@customElement('reversi-details')
export class ReversiDetails extends LocalizedElement {
  @property({ attribute: false }) view!: Details;
  private readonly listSize = new ResizeObserver(() => this.revealCurrent());

  static override styles = [
    baseStyles,
    buttonStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 12px;
        overflow-wrap: anywhere;
      }
      /* Beside the board, the list scrolls by itself in the room that is left. */
      :host([slot='more']) {
        display: flex;
        flex-direction: column;
        height: 100%;
      }
      :host([slot='more']) .moves {
        display: grid;
        flex: 1 0 5rem;
        grid-template-rows: auto minmax(0, 1fr);
        contain: size;
      }
      dt,
      h2,
      summary,
      small {
        color: var(--muted);
        font-size: 0.8125rem;
        font-weight: 400;
      }
      h2 {
        margin-bottom: 4px;
      }
      summary {
        padding: 4px 0;
        cursor: pointer;
      }
      :host(:not([slot])) summary {
        padding: 12px 0;
      }
      .folded {
        display: flex;
        flex-wrap: wrap;
        column-gap: 16px;
      }
      details[open] {
        width: 100%;
      }
      dd {
        font-weight: 600;
      }
      .button {
        min-height: 40px;
        padding: 0 8px;
        font-size: 0.875rem;
      }
      ol {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 12rem), 1fr));
        align-content: start;
        position: relative;
        padding: 0;
        overflow-y: auto;
        list-style: none;
      }
      li button {
        display: flex;
        align-items: center;
        gap: 6px;
        width: 100%;
        min-height: 36px;
        padding: 0 6px;
        border-radius: 8px;
        font-size: 0.875rem;
        line-height: 1.15;
        text-align: left;
        outline-offset: -3px;
      }
      [aria-current] {
        background: var(--soft);
        box-shadow: inset 0 0 0 1px var(--accent);
      }
      .comment {
        flex: 1 1 0;
        min-width: 2ch;
        overflow: hidden;
        font-style: italic;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .commented {
        margin-left: auto;
      }
      .commented .icon {
        width: 14px;
        height: 14px;
      }
      .time {
        margin-left: auto;
        white-space: nowrap;
      }
      .commented + .time {
        margin-left: 0;
      }
      .number {
        flex: none;
        width: 2ch;
        white-space: nowrap;
        text-align: right;
      }
      .pip {
        width: 12px;
        height: 12px;
      }
      b {
        flex: none;
        min-width: 2.4ch;
      }
      .costly,
      .inaccuracy {
        color: var(--warning);
      }
      .mistake,
      .blunder {
        color: var(--danger);
        font-weight: 600;
      }
    `,
  ];

  private send(intent: AnyIntent | StudyIntent, stays = false): void {
    emit(this, 'intent', intent);
    if (!stays) emit(this, 'sheet-close', undefined);
  }

  /** The list is one tab stop, and the up and down arrows move within it. */
  private onKey(event: KeyboardEvent): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...this.renderRoot.querySelectorAll<HTMLElement>('li button')];
    buttons[buttons.indexOf(event.target as HTMLElement) + step]?.focus();
  }

  private drawMove({ side, name, grade, note, comment, time, current }: MoveRow, index: number): TemplateResult {
    const tabStop = Math.max(0, findCurrent(this.view));
    return html`<li>
      <button
        tabindex=${index === tabStop ? 0 : -1}
        aria-current=${current ? 'step' : nothing}
        @click=${() => this.send({ type: 'show-move', index })}
      >
        <small class="number">${index + 1}</small> <i class="pip ${side}" role="img" aria-label=${sideName(side)}></i>
        <b>${name}</b> <small class=${grade ?? ''}>${note}</small>
        ${comment && drawComment(comment, Boolean(note))} ${time && html`<small class="time">${time}</small>`}
      </button>
    </li>`;
  }

  private drawGroup({ heading, actions, stays }: Details['groups'][number], isFolded: boolean): TemplateResult {
    const buttons = html`<div class="buttons">
      ${actions.map((action) => actionButton(action, 'button', ({ intent }) => this.send(intent, stays)))}
    </div>`;
    return isFolded
      ? html`<details>
          <summary>${heading}</summary>
          ${buttons}
        </details>`
      : html`<div>
          <h2>${heading}</h2>
          ${buttons}
        </div>`;
  }

  /** `scrollIntoView` would scroll the rest of the panel away too. */
  private revealCurrent(): void {
    const list = this.renderRoot.querySelector('ol');
    const row = list?.querySelector<HTMLElement>('[aria-current]');
    if (!list || !row) return;
    const { offsetTop, offsetHeight } = row;
    // The rows before and after it stay in sight too, where there is room.
    const room = list.clientHeight - offsetHeight;
    const margin = Math.max(0, Math.min(offsetHeight, room / 2));
    list.scrollTop = Math.min(offsetTop - margin, Math.max(list.scrollTop, offsetTop - room + margin));
  }

  /** Observing anew reports the size once, after layout, and again whenever the summary above takes more room. */
  protected override updated(changed: PropertyValues<this>): void {
    if (findCurrent(changed.get('view')) === findCurrent(this.view)) return;
    const list = this.renderRoot.querySelector('ol');
    this.listSize.disconnect();
    if (list) this.listSize.observe(list);
  }

  protected override render(): TemplateResult {
    const { opening, groups, status, moves } = this.view;
    const folded = groups.filter(({ isFolded }) => isFolded);
    return html`${
      opening &&
      html`<dl>
        <dt>${t('opening')}</dt>
        <dd>${opening}</dd>
      </dl>`
    }
    ${groups.filter((group) => !folded.includes(group)).map((group) => this.drawGroup(group, false))}
    ${folded.length > 0 ? html`<div class="folded">${folded.map((group) => this.drawGroup(group, true))}</div>` : nothing}
    ${status ? html`<p class="note" role="alert">${status}</p>` : nothing}
    ${
      moves.length > 0
        ? html`<div class="moves">
            <h2>${t('moves')}</h2>
            <ol @keydown=${this.onKey}>
              ${moves.map((move, index) => this.drawMove(move, index))}
            </ol>
          </div>`
        : nothing
    }`;
  }
}
