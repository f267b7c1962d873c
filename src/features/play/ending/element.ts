import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { drawFace } from '../../../ui/face.ts';
import { LocalizedElement } from '../../../ui/localized.ts';
import { star } from '../../../ui/stars.ts';
import { baseStyles } from '../../../ui/styles.ts';
import { drawTile, tileStyles } from '../../../ui/tile.ts';
import { t } from '../../../i18n/messages/play-ending.ts';
import { endingStyles } from './styles.ts';
import type { EndingView } from './view.ts';

/** The count starts as the last discs turn, and goes a pair of discs at a time. */
const FIRST_COUNT_MS = 350;
const COUNT_MS = 28;
const CONFETTI = 18;
const CONFETTI_MS = 2800;

/** Scattered by two strides that never line up. */
const drawConfetti = (): TemplateResult[] =>
  Array.from({ length: CONFETTI }, (_, piece) => {
    const place = `left: ${(piece * 37) % 97}%; animation-delay: ${(piece * 233) % 700}ms`;
    return html`<i .style=${place}></i>`;
  });

/** The result of a game, above the board, and the step that it offers. Any tap or key skips the show. */
@customElement('reversi-ending')
export class ReversiEnding extends LocalizedElement {
  @property({ attribute: false }) view!: EndingView;
  /** How many discs of each side have been counted, while that goes on. */
  @state() private counted?: number;
  @state() private isCelebrating = false;
  private show?: AbortController;

  static override styles = [baseStyles, tileStyles, endingStyles];

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.view.isFresh || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const { signal } = (this.show = new AbortController());
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => this.endShow(), { signal, capture: true });
    const began = performance.now() + FIRST_COUNT_MS;
    const most = this.view.counts?.own ?? 0;
    const count = (): void => {
      if (signal.aborted) return;
      this.counted = Math.max(0, Math.floor((performance.now() - began) / COUNT_MS));
      if (this.counted <= most) return void requestAnimationFrame(count);
      this.counted = undefined;
      this.isCelebrating = true;
      setTimeout(() => this.endShow(), CONFETTI_MS);
    };
    count();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.endShow();
  }

  private endShow(): void {
    this.show?.abort();
    this.counted = undefined;
    this.isCelebrating = false;
  }

  protected override render(): TemplateResult {
    const { mood, headline, counts, face, earned, remark, playedLike, step } = this.view;
    const { counted, isCelebrating } = this;
    const isCounting = counted !== undefined;
    const [own, other] = counts ? [counts.own, counts.other].map((count) => Math.min(count, counted ?? count)) : [];
    const stage = isCounting ? 'counting' : isCelebrating ? 'revealed' : '';
    return html`<div class="card ${isCounting ? '' : mood} ${stage}">
      <section aria-label=${headline}>
        ${isCelebrating && mood === 'won' ? drawConfetti() : nothing}
        <div class="room">
          <div class="result">
            ${face && drawFace(isCounting ? { ...face, expression: 'thinking' } : face)}
            <div class="words">
              <h2>${headline}</h2>
              ${counts && html`<p class="score">${t('score', { own, other })}</p>`}
            </div>
          </div>
          <p class="earned">
            ${remark} ${earned.map((text) => html`<b>${mood === 'won' ? star(true) : nothing} ${text}</b>`)}
            ${playedLike && html`<b>${playedLike}</b>`}
          </p>
        </div>
      </section>
      ${step && html`<div class="step" @intent=${() => this.parentElement?.focus()}>${drawTile(step, true)}</div>`}
    </div>`;
  }
}
