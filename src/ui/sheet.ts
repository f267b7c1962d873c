import { css, html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { emit } from './events.ts';
import { icon } from './icons.ts';
import { LocalizedElement } from './localized.ts';
import { t } from '../i18n/messages/ui.ts';
import { baseStyles, buttonStyles } from './styles.ts';

/** A modal sheet. It sends `sheet-close` when the player closes it, by whatever means. */
@customElement('reversi-sheet')
export class ReversiSheet extends LocalizedElement {
  @property() heading = '';
  @property({ type: Boolean }) open = false;
  @property({ attribute: false }) content?: TemplateResult;
  @query('dialog') private dialog!: HTMLDialogElement;

  static override styles: CSSResultGroup = [
    baseStyles,
    buttonStyles,
    css`
      dialog {
        width: 100%;
        max-width: 30rem;
        max-height: calc(100dvh - 12px - env(safe-area-inset-top));
        margin: auto auto 0;
        padding: 0;
        border: 1px solid transparent;
        border-radius: 24px 24px 0 0;
        background: var(--page);
        color: var(--ink);
        overflow-wrap: anywhere;
        overscroll-behavior: contain;
        scroll-padding: 64px 0 max(112px, 6rem);
        animation: rise 180ms ease-out;
      }
      dialog::backdrop {
        background: #0008;
      }
      .top {
        position: sticky;
        top: 0;
        z-index: 2;
        display: flex;
        align-items: center;
        justify-content: space-between;
        padding: 8px 8px 2px 16px;
        background: var(--page);
      }
      h2 {
        font-size: 1.125rem;
      }
      .content {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 12px;
        padding: 4px 16px max(16px, env(safe-area-inset-bottom));
      }
      /* The way on stays in view, however short the screen. */
      .content > .buttons {
        position: sticky;
        z-index: 2;
        bottom: 0;
        margin-bottom: -8px;
        padding: 4px 0 8px;
        background: var(--page);
      }
      @keyframes rise {
        from {
          transform: translateY(32px);
        }
      }
      @media (min-width: 34em) {
        dialog {
          margin: auto;
          border-radius: 24px;
        }
      }
    `,
  ];

  protected drawHeading(): string {
    return this.heading;
  }

  protected drawContent(): TemplateResult | undefined {
    return this.content;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('open') && (this.open || changed.get('open'))) emit(this, 'sheet-toggle', undefined);
    if (!this.open) this.dialog.close();
    else if (!this.dialog.open) this.dialog.showModal();
  }

  dismiss(): void {
    if (this.open) emit(this, 'sheet-close', undefined);
  }

  /** The event comes a moment late, when the sheet may have been opened again. */
  private onClose(): void {
    if (!this.dialog.open) this.dismiss();
  }

  protected override render(): TemplateResult {
    return html`<dialog
      aria-labelledby="heading"
      @cancel=${this.dismiss}
      @close=${this.onClose}
      @click=${(event: Event) => event.target === this.dialog && this.dismiss()}
    >
      <div class="top">
        <h2 id="heading">${this.drawHeading()}</h2>
        <button class="round" aria-label=${t('close')} @click=${this.dismiss}>${icon('close')}</button>
      </div>
      <div class="content">${this.open ? this.drawContent() : nothing}</div>
    </dialog>`;
  }
}
