import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { actionButton } from '../ui/action-button.ts';
import { sends } from '../ui/events.ts';
import { LocalizedElement } from '../ui/localized.ts';
import { settingsName } from '../ui/names.ts';
import { baseStyles, buttonStyles } from '../ui/styles.ts';
import type { Action } from '../ui/views.ts';
import { t } from '../i18n/messages/app.ts';
import type { NoticeKind } from './notices.ts';
import type { ShellIntent } from './shell.ts';

/** The top bar. A notice goes under the title, within the bar, so it never covers or moves the board. */
@customElement('reversi-header')
export class ReversiHeader extends LocalizedElement {
  @property() heading = '';
  @property({ type: Boolean }) isHome = true;
  /** Puts a dot on the menu button. */
  @property({ type: Boolean }) hasNews = false;
  @property() notice?: NoticeKind;
  @property({ attribute: false }) action?: Action;

  static override styles = [
    baseStyles,
    buttonStyles,
    css`
      :host {
        position: relative;
        display: grid;
        grid-template-columns: minmax(44px, 1fr) minmax(0, auto) minmax(max-content, 1fr);
        place-items: center;
        min-height: var(--header-height, max(56px, 2.25rem));
        container-type: inline-size;
      }
      :host > .round {
        justify-self: start;
      }
      .trailing {
        display: flex;
        align-items: center;
        justify-self: end;
      }
      .trailing .button {
        min-width: 44px;
        margin-left: 4px;
        padding: 0 6px;
        border-width: 4px 0;
        border-color: transparent !important;
        border-radius: 14px / 18px;
        background-clip: padding-box;
        font-size: 0.875rem;
      }
      .trailing .button .icon {
        display: none;
        width: 20px;
      }
      h1 {
        max-width: 100%;
        font-size: var(--title-size, 1.125rem);
        overflow-wrap: anywhere;
        line-height: 1.1;
        text-align: center;
      }
      h1:not(.raised) {
        margin-bottom: calc(0.8 * var(--under-notice, 0px));
      }
      h1:focus-visible {
        outline: none;
      }
      .raised {
        transform: translateY(calc(-0.65rem - var(--under-notice, 0px) / 2));
        opacity: var(--raised-title-opacity, 1);
      }
      .notice {
        position: absolute;
        inset: 0 44px;
        padding-bottom: var(--under-notice, 0);
        display: grid;
        place-items: end center;
        border-radius: 12px;
        color: var(--warning);
        font-size: 0.75rem;
        font-weight: 600;
        outline-offset: -3px;
      }
      .notice span {
        padding: 2px 8px;
        border: 1px solid;
        border-radius: 0.7rem;
        background: var(--surface);
        line-height: 1.15;
      }
      .notice:has(+ .trailing > * + *) {
        right: 88px;
      }
      /* In pixels, so that the title still grows with the size of text. */
      @container (max-width: 320px) {
        h1:has(~ .trailing .button) {
          font-size: 1rem;
        }
      }
      /* Enlarged, a notice needs the whole bar. */
      @container (max-width: 18rem) {
        .raised {
          opacity: 0;
        }
        .notice {
          place-items: center;
        }
      }
      /* Enlarged, or beside the board of a small phone, the title needs the room of the button's label. */
      @container (max-width: 18rem) {
        .trailing span {
          position: absolute;
          width: 1px;
          overflow: hidden;
          opacity: 0;
        }
        .trailing .button .icon {
          display: block;
        }
      }
      .update,
      .install,
      .bring,
      .restored,
      .kept,
      .offline-ready {
        color: var(--accent);
      }
      .news {
        position: absolute;
        top: calc(50% - 14px);
        left: 28px;
        border: 5px solid #ea5a45;
        border-radius: 50%;
        pointer-events: none;
      }
    `,
  ];

  override focus(): void {
    this.renderRoot.querySelector('h1')?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { notice, action } = this;
    const leading: Action<ShellIntent> = this.isHome
      ? { label: t('menu'), icon: 'menu', intent: { type: 'open', sheet: 'menu' } }
      : { label: t('back'), icon: 'back', intent: { type: 'back' } };
    const settings: Action<ShellIntent> = {
      label: settingsName(),
      icon: 'settings',
      intent: { type: 'open', sheet: 'settings' },
    };
    return html`${actionButton(leading, 'round')}
      ${this.isHome && this.hasNews ? html`<span class="news" role="img" aria-label=${t('news')}></span>` : nothing}
      <h1 class=${notice ? 'raised' : ''} tabindex="-1">${this.heading}</h1>
      ${
        notice
          ? html`<button class="notice ${notice}" @click=${sends<ShellIntent>({ type: 'open', sheet: 'notice' })}>
              <span>${t(`notice.${notice}.short`)}</span>
            </button>`
          : nothing
      }
      <div class="trailing">
        ${action && actionButton(action, notice ? 'round' : 'button')}${actionButton(settings, 'round')}
      </div>`;
  }
}
