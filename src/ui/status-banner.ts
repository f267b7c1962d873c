import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { plain, type Mention, type Phrase } from '../i18n/phrase.ts';
import type { Square } from '../rules/square.ts';
import { actionButton } from './action-button.ts';
import { emit, sends } from './events.ts';
import { icon } from './icons.ts';
import { statusBannerStyles } from './status-banner-styles.ts';
import { baseStyles, buttonStyles } from './styles.ts';
import type { Action, Message } from './views.ts';
import { watchSize } from './watch-size.ts';

export const wordsOf = ({ lead, rest = '' }: Message): string => plain(lead) + plain(rest);

/** The punctuation that a part of a phrase starts with. A line could otherwise break between it and a button. */
const closingOf = (part?: string | Mention): string =>
  typeof part === 'string' ? /^[,.:;!?)、。，：；！？）]*/.exec(part)![0] : '';

/** How much of the words on show one press of the arrow scrolls away. */
const PAGE = 0.7;
const overflows = ({ clientHeight, scrollHeight }: Element): boolean => scrollHeight > clientHeight + 1;
const isAtEnd = ({ scrollTop, clientHeight, scrollHeight }: Element): boolean =>
  scrollTop + clientHeight >= scrollHeight - 2;

/** Says what is going on, and offers what follows from it. Its height comes from outside, so nothing else moves. */
@customElement('reversi-status-banner')
export class ReversiStatusBanner extends LitElement {
  @property({ attribute: false }) message: Message = { lead: '' };
  @property({ attribute: false }) offers: readonly Action[] = [];
  /** Makes each square that the message names a button, which sends `square-point`. */
  @property({ type: Boolean }) linksSquares = false;
  /** The square whose name is shown as pressed. */
  @property({ attribute: false }) pointed?: Square;
  /** Says what is on a square, for somebody who cannot see it pointed to. */
  @property({ attribute: false }) describeSquare?: (square: Square) => string;
  @property({ attribute: false }) aside?: Action;
  /** Messages about one subject keep any room that one of them was given, so that flipping between them moves nothing. */
  @property({ attribute: false }) subject?: string;
  /** Gives the banner a tail, towards Ben. */
  @property({ type: Boolean }) isSpoken = false;

  static override styles = [baseStyles, buttonStyles, statusBannerStyles];

  private crowdedBy?: string;

  constructor() {
    super();
    watchSize(this, () => requestAnimationFrame(() => this.markOverflow()));
  }

  private get said(): HTMLElement | null {
    return this.renderRoot.querySelector('.said');
  }

  /** `crowded` asks the screen for more room. Words that still do not fit scroll, and an arrow beside them says so. */
  private markOverflow(): void {
    const { said } = this;
    if (!said) return;
    const { scrollTop } = said;
    // The arrow takes room from the words, so they are measured without it.
    said.classList.remove('scrolls');
    this.removeAttribute('crowded');
    const isCrowded = overflows(said) || (this.subject !== undefined && this.subject === this.crowdedBy);
    this.crowdedBy = isCrowded ? this.subject : undefined;
    this.toggleAttribute('crowded', isCrowded);
    if (!overflows(said)) return said.removeAttribute('tabindex');
    said.classList.add('scrolls');
    said.tabIndex = 0;
    said.scrollTop = scrollTop;
    this.markEnd();
  }

  private markEnd(): void {
    this.said!.classList.toggle('at-end', isAtEnd(this.said!));
  }

  private turnPage(): void {
    const said = this.said!;
    said.scrollTop = isAtEnd(said) ? 0 : said.scrollTop + PAGE * said.clientHeight;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('message');
    if (before && wordsOf(before) !== wordsOf(this.message) && this.said!.matches('.scrolls')) this.said!.scrollTop = 0;
    requestAnimationFrame(() => this.markOverflow());
  }

  private drawMention(mention: Mention): TemplateResult {
    const { square } = mention;
    const name = html`<span class="mention">${String(mention)}</span>`;
    if (!this.linksSquares) return name;
    const point = (): void => emit(this, 'square-point', { square });
    const title = this.describeSquare?.(square) ?? nothing;
    // prettier-ignore
    return html`<button class="name" title=${title} aria-pressed=${square === this.pointed} @click=${point}>${name}</button>`;
  }

  private drawPhrase(phrase: Phrase): unknown {
    if (typeof phrase === 'string') return phrase;
    return phrase.map((part, at) => {
      if (typeof part === 'object')
        return html`<span class="whole">${this.drawMention(part)}${closingOf(phrase[at + 1])}</span>`;
      return typeof phrase[at - 1] === 'object' ? String(part).slice(closingOf(part).length) : part;
    });
  }

  private drawMessage(): TemplateResult {
    const { lead, rest = '', tone, tag, link } = this.message;
    const sign = tone && icon(tone === 'right' ? 'check' : 'close');
    const title = html`<strong>${sign}${this.drawPhrase(lead)}</strong>`;
    const heading = tag
      ? html`<span class="heading"><b class="tag ${tag.tone}">${tag.label}</b> ${title}</span>`
      : title;
    const more = link && html` <button class="link" @click=${sends(link.intent)}>${link.label}</button>`;
    const foot = tag?.figure ? html` <span class="foot"><span>${tag.figure}</span>${more}</span>` : more;
    // A fresh paragraph, since moved words would be scored as a layout shift.
    return html`${keyed(wordsOf(this.message), html`<p>${heading} ${this.drawPhrase(rest)}${foot}</p>`)}`;
  }

  protected override render(): TemplateResult {
    const { message, offers, aside } = this;
    // Keys and screen readers reach all the words without the arrow.
    const arrow = html`<div class="more" aria-hidden="true" @click=${this.turnPage}>${icon('next')}</div>`;
    const said = html`<div class="said" @scroll=${this.markEnd}>
      ${this.drawMessage()}
      ${offers.length > 0 ? html`<div class="offers">${offers.map((offer) => actionButton(offer))}</div>` : nothing}
    </div>`;
    return html`<div class="bubble ${message.tone} ${this.isSpoken ? 'spoken' : ''}">
      ${said}${arrow}${aside && actionButton(aside, aside.isSmall ? 'round' : 'button')}
    </div>`;
  }
}
