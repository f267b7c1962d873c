import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../i18n/messages/ui.ts';
import { DEFAULT_SETTINGS, type Settings } from '../player/settings.ts';
import type { Square } from '../rules/square.ts';
import { actionButton } from './action-button.ts';
import { drawActionRow } from './action-row.ts';
import { boardScreenStyles } from './board-screen-styles.ts';
import './board.ts';
import './seats.ts';
import { wordsOf } from './status-banner.ts';
import { baseStyles, buttonStyles } from './styles.ts';
import type { BoardScreenView, BoardView, StepsView } from './views.ts';

function describeSquare({ cells, marks = [] }: BoardView, square: Square): string {
  const notes = marks.filter((mark) => mark.square === square && mark.spoken).map(({ spoken }) => spoken);
  return [t(`cell.${cells[square]}`), ...notes].join(t('comma'));
}

const drawSteps = ({ states, spoken }: StepsView): TemplateResult =>
  html`<div class="steps" role="img" aria-label=${spoken}>${states.map((state) => html`<i class=${state}></i>`)}</div>`;

/** The layout of every screen with a board. */
@customElement('reversi-board-screen')
export class ReversiBoardScreen extends LitElement {
  @property({ attribute: false }) view!: BoardScreenView;
  @property({ attribute: false }) settings: Settings = DEFAULT_SETTINGS;
  /** The lines of text to keep free for the banner. */
  @property({ type: Number }) lines = 3.5;
  /** Whether the arrow keys step through a game here. */
  @property({ type: Boolean }) steps = false;
  /** The square whose name was last tapped in the banner. */
  @state() private pointed?: Square;
  private focusedOffer?: Element | null;

  static override styles = [baseStyles, buttonStyles, boardScreenStyles];

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('reversi-board')?.focus();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('view');
    if (before && wordsOf(before.message) !== wordsOf(this.view.message)) this.pointed = undefined;
    this.style.setProperty('--banner-lines', String(this.lines));
    this.toggleAttribute('tabbed', this.view.tabs !== undefined);
    this.toggleAttribute('seated', this.view.seats !== undefined);
    this.focusedOffer = this.renderRoot.querySelector('reversi-status-banner')?.shadowRoot?.activeElement;
  }

  /** An offer goes away once it is taken, and the keyboard must not be left nowhere. */
  protected override updated(): void {
    const { focusedOffer } = this;
    const banner = this.renderRoot.querySelector<LitElement>('reversi-status-banner')!;
    if (focusedOffer && !this.steps) void banner.updateComplete.then(() => focusedOffer.isConnected || this.focus());
  }

  private point({ detail: { square } }: HTMLElementEventMap['square-point']): void {
    this.pointed = square === this.pointed ? undefined : square;
  }

  protected override render(): TemplateResult {
    const { board, message, seats, offers = [], aside, tabs, actions, steps } = this.view;
    const { pointed = board.pointed } = this;
    return html`<slot name="header"></slot>${steps && drawSteps(steps)}<slot name="ending"></slot>
      <slot name="top">${seats && html`<reversi-seats .seats=${seats}></reversi-seats>`}</slot>
      <reversi-status-banner
        .message=${message}
        .offers=${offers}
        .aside=${aside}
        .subject=${tabs?.[0]?.label}
        linksSquares
        .pointed=${pointed}
        .describeSquare=${(square: Square) => describeSquare(board, square)}
        @square-point=${this.point}
        .isSpoken=${Boolean(seats?.[1].face)}
      ></reversi-status-banner>
      <div class="place">
        <reversi-board
          .view=${{ ...board, pointed }}
          .dots=${this.settings.dots}
          .coordinates=${this.settings.coordinates}
          .pace=${this.settings.pace}
          .leavesFocus=${this.steps}
        ></reversi-board>
      </div>
      ${
        tabs
          ? html`<div class="tabs">
              <slot name="tabs"><div>${tabs.map((tab) => actionButton(tab))}</div></slot>
            </div>`
          : nothing
      }
      <slot name="comment"></slot><slot name="more"></slot> ${drawActionRow(actions)}`;
  }
}
