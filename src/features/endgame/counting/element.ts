import { css, type PropertyValues } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ReversiBoardScreen } from '../../../ui/board-screen.ts';

/** The row under the board holds the scores to choose from, and afterwards the orders to flip between. */
@customElement('reversi-counting')
export class ReversiCounting extends ReversiBoardScreen {
  private focused?: Element | null;

  static override styles = [
    ...ReversiBoardScreen.styles,
    css`
      .tabs .button {
        flex-basis: 0;
        white-space: pre;
      }
      .tabs div:has(.primary) {
        gap: 6px;
        background: none;
      }
      .tabs .button.primary {
        border-color: transparent;
        color: var(--on-accent);
        font-size: 1rem;
        outline-offset: 1px;
      }
    `,
  ];

  protected override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    this.focused = this.shadowRoot?.activeElement;
  }

  /** There may be fewer orders than there were scores, and the keyboard must not be left nowhere. */
  protected override updated(): void {
    super.updated();
    if (this.focused?.isConnected === false) this.renderRoot.querySelector<HTMLElement>('.primary')?.focus();
  }
}
