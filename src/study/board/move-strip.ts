import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../i18n/messages/study.ts';
import { sends } from '../../ui/events.ts';
import { LocalizedElement } from '../../ui/localized.ts';
import { sideName } from '../../ui/names.ts';
import { baseStyles } from '../../ui/styles.ts';
import type { MoveRow } from './details.ts';
import type { StudyIntent } from './intents.ts';
import { watchSize } from '../../ui/watch-size.ts';

/** The move list as one row, for screens with no room for more. It keeps the current move in its middle. */
@customElement('reversi-move-strip')
export class ReversiMoveStrip extends LocalizedElement {
  @property({ attribute: false }) moves: readonly MoveRow[] = [];

  static override styles = [
    baseStyles,
    css`
      :host {
        contain: size;
      }
      ol {
        display: flex;
        position: relative;
        height: 100%;
        padding: 0;
        overflow: auto hidden;
        list-style: none;
        scrollbar-width: none;
        overscroll-behavior-x: contain;
      }
      /* Every move is as wide as any value, so that none shifts as the values arrive. */
      button {
        display: grid;
        place-content: center;
        width: 5.25rem;
        height: 100%;
        padding: 0;
        border-radius: 12px;
        font-size: 0.875rem;
        line-height: 1.1;
        white-space: nowrap;
        outline-offset: -3px;
      }
      span {
        display: flex;
        gap: 4px;
        align-items: center;
        justify-content: center;
      }
      small {
        color: var(--muted);
        font-size: 0.75rem;
      }
      .pip {
        width: 10px;
        height: 10px;
      }
      [aria-current] {
        background: var(--surface);
        box-shadow: inset 0 0 0 1.5px var(--accent);
      }
      @media (forced-colors: active) {
        [aria-current] {
          border: 2px solid Highlight;
        }
      }
    `,
  ];

  constructor() {
    super();
    watchSize(this, () => this.revealCurrent());
  }

  /** The current move, or before any the first. */
  private get tabStop(): HTMLElement | null {
    return this.renderRoot.querySelector('[tabindex="0"]');
  }

  private revealCurrent(): void {
    const list = this.renderRoot.querySelector('ol');
    const row = this.tabStop;
    if (list && row) list.scrollLeft = row.offsetLeft + (row.offsetWidth - list.clientWidth) / 2;
  }

  /** A value that arrives must not undo the player's own scrolling. */
  protected override updated(changed: PropertyValues<this>): void {
    const findCurrent = (moves?: readonly MoveRow[]): number | undefined => moves?.findIndex(({ current }) => current);
    if (findCurrent(changed.get('moves')) === findCurrent(this.moves)) return;
    if (this.shadowRoot!.activeElement) this.tabStop?.focus({ preventScroll: true });
    this.revealCurrent();
  }

  protected override render(): TemplateResult {
    const tabStop = this.moves.find(({ current }) => current) ?? this.moves[0];
    const drawMove = (move: MoveRow, index: number): TemplateResult =>
      html`<li>
        <button
          tabindex=${move === tabStop ? 0 : -1}
          aria-current=${move.current ? 'step' : nothing}
          data-meaning="move ${index}"
          @click=${sends<StudyIntent>({ type: 'show-move', index })}
        >
          <span>
            <small>${index + 1}</small> <i class="pip ${move.side}" role="img" aria-label=${sideName(move.side)}></i>
            <b>${move.name}</b>
          </span>
          <small>${move.note}</small>
        </button>
      </li>`;
    return html`<ol aria-label=${t('moves')} ?hidden=${!tabStop}>
      ${this.moves.map(drawMove)}
    </ol>`;
  }
}
