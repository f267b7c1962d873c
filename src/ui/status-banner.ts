import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { plain, type Phrase } from '../i18n/phrase.ts';
import { actionButton } from './action-button.ts';
import { emit, sends } from './events.ts';
import { icon } from './icons.ts';
import { baseStyles, buttonStyles } from './styles.ts';
import type { Action, Message } from './views.ts';

/** About how many ems the offers take side by side. Long ones are set smaller, since a second row would hide the message. */
const widthOf = (offers: readonly Action[]): number =>
  offers.reduce((ems, { label }) => ems + 0.66 * label.length + 1.7, 0);

/** The last makes 12px of a small phone's 14px. The lines also close up, which spares the letters a further step. */
const TEXT_SCALES = [1, 0.93, 0.86];

/** Says what is going on, and offers what follows from it. Its height comes from outside, so nothing else moves. */
@customElement('reversi-status-banner')
export class ReversiStatusBanner extends LitElement {
  @property({ attribute: false }) message: Message = { lead: '' };
  @property({ attribute: false }) offers: readonly Action[] = [];
  /** Makes each square that the message names a button, which sends `square-point`. */
  @property({ type: Boolean }) linksSquares = false;
  @property({ attribute: false }) aside?: Action;
  /** Gives the banner a tail, towards Ben. */
  @property({ type: Boolean }) isSpoken = false;

  static override styles = [
    baseStyles,
    buttonStyles,
    css`
      :host {
        display: flex;
        align-items: start;
        min-height: 0;
      }
      .bubble {
        position: relative;
        display: flex;
        flex: 1;
        gap: 8px;
        min-width: 0;
        max-height: 100%;
        padding: var(--bubble-padding, 11px 14px);
        border: 1px solid transparent;
        border-radius: 18px;
        background: var(--surface);
        box-shadow: var(--shadow);
      }
      .spoken::before {
        content: '';
        position: absolute;
        right: 13px;
        bottom: 100%;
        width: 18px;
        height: 8px;
        background: inherit;
        clip-path: polygon(0 100%, 50% 0, 100% 100%);
      }
      .right {
        border-color: var(--accent);
        background: var(--tint);
        --tone: var(--accent);
      }
      .wrong {
        border-color: var(--danger);
        background: var(--danger-tint);
        --tone: var(--danger);
      }
      strong .icon {
        width: 1.2em;
        height: 1.2em;
        margin-right: 0.3em;
        padding: 0.15em;
        border-radius: 50%;
        background: var(--tone);
        color: var(--surface);
        stroke-width: 3.5;
        vertical-align: -0.22em;
      }
      .said {
        display: flex;
        flex: 1;
        flex-direction: column;
        min-width: 0;
      }
      p {
        min-height: 0;
        overflow-y: auto;
        overflow-wrap: anywhere;
        font-size: calc(var(--scale, 1) * 1em);
        line-height: calc(var(--scale, 1) * 1.35);
      }
      .scrolls {
        padding-bottom: 1em;
        -webkit-mask-image: linear-gradient(to top, transparent, #000 1em);
        mask-image: linear-gradient(to top, transparent, #000 1em);
      }
      .mention {
        padding: 0 0.25em;
        border-radius: 0.35em;
        background: var(--soft);
        font-weight: 600;
      }
      .figure {
        float: right;
      }
      .tag {
        padding: 0.1em 0.5em;
        border-radius: 0.5em;
        background: #b9f2d5;
        color: #15191a;
        font-size: 0.85em;
        white-space: nowrap;
      }
      .doubtful {
        background: #ffd166;
      }
      .bad {
        background: #c9372a;
        color: #fff;
      }
      .link {
        color: var(--accent);
        font-weight: 600;
      }
      .offers {
        display: flex;
        flex-wrap: wrap;
        gap: 6px;
        margin-top: 0.35em;
        container-type: inline-size;
      }
      .button {
        min-height: var(--offer-height, 36px);
        padding: 0 0.85em;
        border-radius: 99px;
        font-size: min(0.92em, 5.2cqw, max(3.2cqw, 96cqw / var(--ems)));
      }
      .bubble > .button {
        flex: none;
        align-self: start;
        margin: -6px -8px -6px 0;
        min-height: calc(1.35em + 14px);
        font-size: min(0.92em, 18px);
      }
      .button .icon {
        width: 1.2em;
        height: 1.2em;
      }
    `,
  ];

  private readonly resizes = new ResizeObserver(() => this.fitText());

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  /** A long message is set a little smaller. If that is not enough, it scrolls at its full size. */
  private fitText(): void {
    const text = this.renderRoot.querySelector('p');
    if (!text) return;
    const { scrollTop } = text;
    // Its padding would count as overflow.
    text.classList.remove('scrolls');
    const fits = TEXT_SCALES.some((scale) => {
      text.style.setProperty('--scale', String(scale));
      return text.scrollHeight <= text.clientHeight + 1;
    });
    if (fits) return text.removeAttribute('tabindex');
    text.style.removeProperty('--scale');
    text.classList.add('scrolls');
    text.tabIndex = 0;
    text.scrollTop = scrollTop;
  }

  protected override updated(): void {
    requestAnimationFrame(() => this.fitText());
  }

  private drawPhrase(phrase: Phrase): unknown {
    if (typeof phrase === 'string') return phrase;
    return phrase.map((part) => {
      if (typeof part !== 'object') return part;
      if (!this.linksSquares) return html`<span class="mention">${String(part)}</span>`;
      const point = (): void => emit(this, 'square-point', { square: part.square });
      return html`<button class="mention" @click=${point}>${String(part)}</button>`;
    });
  }

  protected override render(): TemplateResult {
    const { offers, aside } = this;
    const { lead, rest = '', tone, tag, link } = this.message;
    const sign = tone && icon(tone === 'right' ? 'check' : 'close');
    const grade = tag && html`<b class="figure">${tag.figure}</b> <b class="tag ${tag.tone}">${tag.label}</b> `;
    const more = link && html` <button class="link" @click=${sends(link.intent)}>${link.label}</button>`;
    // A fresh paragraph starts scrolled to its top.
    return html`<div class="bubble ${tone} ${this.isSpoken ? 'spoken' : ''}">
      <div class="said">
        ${keyed(plain(lead) + plain(rest), html`<p>${grade}<strong>${sign}${this.drawPhrase(lead)}</strong>${tag && html`<br />`} ${this.drawPhrase(rest)}${more}</p>`)}
        ${offers.length > 0 ? html`<div class="offers" .style=${`--ems: ${widthOf(offers)}`}>${offers.map((offer) => actionButton(offer))}</div>` : nothing}
      </div>
      ${aside && actionButton(aside)}
    </div>`;
  }
}
