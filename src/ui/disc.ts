import { css, html, LitElement, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { FLIP_MS } from '../game/pace.ts';
import type { Side } from '../rules/position.ts';

/** One disc. It turns over whenever its side changes. */
@customElement('reversi-disc')
export class ReversiDisc extends LitElement {
  @property({ reflect: true }) side: Side = 'black';
  /** Milliseconds to wait before the next turn. */
  @property({ type: Number }) delay = 0;
  /** Milliseconds that the next turn takes. With 0, the disc just changes. */
  @property({ type: Number }) duration = FLIP_MS;
  /** The timing of the latest turn, as a style, if there has been one. */
  private timing = '';

  static override styles = css`
    :host {
      display: block;
      aspect-ratio: 1;
      forced-color-adjust: none;
    }
    div,
    .turned::after {
      position: relative;
      display: block;
      width: 100%;
      height: 100%;
      border-radius: 50%;
      animation: ease-in-out backwards;
    }
    .turned::after {
      content: '';
      opacity: 0;
      animation-name: old-face;
      animation-delay: inherit;
      animation-duration: inherit;
    }
    .black,
    .white.turned::after {
      background: radial-gradient(circle at 35% 28%, #ffffff38, #fff0 65%) #15191a;
      box-shadow:
        0 max(1px, 0.42cqw) 0 #9ba59f,
        0 0 0 var(--rim, 0) #8a948f;
    }
    .white,
    .black.turned::after {
      background: radial-gradient(circle at 35% 28%, #fff, #fff0 65%) #efecdf;
      box-shadow:
        0 max(1px, 0.42cqw) 0 #2f3835,
        0 0 0 var(--rim, 0) #8a948f;
    }
    /* The old face lies on top for half of the turn. Only transform and opacity change, so a busy page drops no frame. */
    .turned {
      animation-name: turn;
    }
    @keyframes turn {
      50% {
        transform: scale(0, 1.18);
      }
    }
    @keyframes old-face {
      0%,
      49.9% {
        opacity: 1;
      }
      50% {
        opacity: 0;
      }
    }
    @media (prefers-reduced-motion: reduce) {
      div,
      div::after {
        animation: none !important;
      }
    }
  `;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { delay, duration } = this;
    if (this.hasUpdated && changed.has('side'))
      this.timing = duration ? `animation-delay: ${delay}ms; animation-duration: ${duration}ms` : '';
  }

  protected override render(): unknown {
    const { side, timing } = this;
    // A fresh element for each side starts the animation again.
    return keyed(side, html`<div class="${side} ${timing && 'turned'}" .style=${timing}></div>`);
  }
}
