import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { actionButton } from '../../ui/action-button.ts';
import { drawActionRow } from '../../ui/action-row.ts';
import { boardScreenStyles } from '../../ui/board-screen-styles.ts';
import '../../ui/board.ts';
import { sends } from '../../ui/events.ts';
import { LocalizedElement } from '../../ui/localized.ts';
import '../../ui/sheet.ts';
import { baseStyles, buttonStyles } from '../../ui/styles.ts';
import type { Action, BoardView } from '../../ui/views.ts';
import type { ExplorerIntent } from './explorer-mode.ts';
import { explorerStyles } from './explorer-styles.ts';
import { drawGames, gamesStyles, type GamesView } from './games-bar.ts';
import { drawStar, starStyles, type StarView } from './repertoire-stars.ts';
import { t } from '../../i18n/messages/explorer.ts';

export interface MoveRow {
  readonly square: string;
  readonly games?: GamesView;
  readonly name: string;
  readonly isNamed: boolean;
  readonly tally?: string;
  readonly value?: string;
  readonly intent: ExplorerIntent;
  readonly star?: StarView;
}

export interface ExplorerView {
  readonly heading: string;
  readonly moves: string;
  /** Stands in for `moves` where they are too many for one line. They then follow the list. */
  readonly lastMoves?: string;
  readonly turn: string;
  readonly find: Action;
  readonly board: BoardView;
  readonly problem?: string;
  readonly offers: readonly Action[];
  readonly notes: readonly string[];
  readonly rows: readonly MoveRow[];
  /** Where the rows' games come from, if any has some. */
  readonly credit?: string;
  /** The rows are about to get their values, and a new order. */
  readonly isWaiting: boolean;
  readonly actions: readonly Action[];
  readonly question?: {
    readonly heading: string;
    readonly text: string;
    /** The drills of the player's own lines, which go before the text. */
    readonly ownDrills: readonly Action[];
    readonly actions: readonly Action[];
  };
}

const drawRow = ({ square, games, name, isNamed, tally, value, intent, star }: MoveRow): TemplateResult =>
  html`<li data-square=${square}>
    <button class=${games ? 'move counted' : 'move'} @click=${sends(intent)}>
      <b class="square">${square}</b>
      ${games && drawGames(games)}
      <span class="words">
        <span class=${isNamed ? 'name named' : 'name'}>${name}</span>
        <small>${tally}</small>
      </span>
      <b class="value">${value}</b>
    </button>
    ${star && drawStar(star)}
  </li>`;

/** Each row says as much to a screen reader. */
const drawHeadings = (): TemplateResult =>
  html`<p class="headings" aria-hidden="true">
    <span>${t('column.games')}</span> <span>${t('column.results')}</span> <span>${t('column.value')}</span>
  </p>`;

/** Where in the list the focus was before an update. */
interface ListFocus {
  /** Selects the same button of the same move, if it was in a row. */
  readonly inRow?: string;
  readonly byKeyboard: boolean;
}

function describeFocus(control: Element): ListFocus {
  const row = control.closest('li');
  const byKeyboard = control.matches(':focus-visible');
  if (!row) return { byKeyboard };
  const column = [...row.children].indexOf(control) + 1;
  return { inRow: `[data-square=${row.dataset.square}] > :nth-child(${column})`, byKeyboard };
}

/** A position's name, its board, and the list of its moves. */
@customElement('reversi-explorer')
export class ReversiExplorer extends LocalizedElement {
  @property({ attribute: false }) view!: ExplorerView;
  @property({ type: Boolean }) dots = true;
  @query('.list') private list!: HTMLElement;
  private focusBefore?: ListFocus;

  static override styles = [baseStyles, buttonStyles, boardScreenStyles, explorerStyles, gamesStyles, starStyles];

  protected override willUpdate(): void {
    const control = this.renderRoot.querySelector('.list:focus, .list :focus');
    this.focusBefore = control ? describeFocus(control) : undefined;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('view');
    const hasMoved = before?.moves !== this.view.moves;
    if (hasMoved || before.problem !== this.view.problem) this.list.scrollTop = 0;
    if (this.focusBefore) this.keepFocus(this.focusBefore, hasMoved);
  }

  /** The buttons stay while their moves change, so the one that had the focus may now be another move, or be gone. */
  private keepFocus({ inRow, byKeyboard }: ListFocus, hasMoved: boolean): void {
    if (!hasMoved && this.renderRoot.querySelector('.problem :focus')) return;
    // Until the rows have their order, none of them is the first.
    const first = this.view.isWaiting ? 'ul' : 'li button, .actions button';
    const target = inRow && !hasMoved ? `${inRow}:not(:focus)` : first;
    // A tap leaves the focus behind too, but the list must not run after it.
    this.renderRoot.querySelector<HTMLElement>(target)?.focus({ preventScroll: hasMoved || !byKeyboard });
  }

  protected override render(): TemplateResult {
    const { heading, moves, lastMoves, turn, find, board, problem, offers, notes, rows, isWaiting, actions, question } =
      this.view;
    const { credit } = this.view;
    return html`<slot name="header"></slot>
      <div class="top">
        <div>
          <h2>${heading}</h2>
          <p class="note">${moves && html`<span class="moves">${lastMoves ?? moves}</span>`} <span>${turn}</span></p>
        </div>
        ${actionButton(find, 'round')}
      </div>
      <div class="place"><reversi-board .view=${board} .dots=${this.dots}></reversi-board></div>
      <div class="list">
        ${problem && html`<p class="problem">${problem} ${offers.map((offer) => actionButton(offer))}</p>`}
        ${notes.length > 0 ? html`<p class="note">${notes.map((note) => html`<span>${note}</span> `)}</p>` : nothing}
        ${credit && drawHeadings()}
        <ul class=${isWaiting ? 'waiting' : ''} tabindex="-1" aria-label=${t('moves')} ?hidden=${rows.length === 0}>
          ${rows.map(drawRow)}
        </ul>
        ${lastMoves && html`<p class="note">${moves}</p>`} ${credit && html`<p class="note credit">${credit}</p>`}
      </div>
      ${drawActionRow(actions)}
      <reversi-sheet
        .heading=${question?.heading ?? ''}
        .open=${question !== undefined}
        @sheet-close=${sends<ExplorerIntent>({ type: 'ask-side' })}
        .content=${
          question &&
          html`${question.ownDrills.map((drill) => html`<div class="buttons">${actionButton({ ...drill, primary: true })}</div>`)}
            <p>${question.text}</p>
            <div class="buttons">${question.actions.map((action) => actionButton(action))}</div>`
        }
      ></reversi-sheet>`;
  }
}
