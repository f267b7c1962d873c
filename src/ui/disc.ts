import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { FLIP_MS } from '../game/pace.ts';
import type { Side } from '../rules/position.ts';

/** One disc. It turns over whenever its side changes. */
@customElement('reversi-disc')
export class ReversiDisc extends LitElement {
  @property({ reflect: true }) side: Side = 'black';
  /** Milliseconds to wait before the next turn. */
  @property({ type: Number }) delay = 0;
  private hasTurned = false;

  static override styles = css`
    :host {
      display: block;
      aspect-ratio: 1;
      forced-color-adjust: none;
      --black: #15191a;
      --white: #efecdf;
    }
    div {
      width: 100%;
      height: 100%;
      border-radius: 50%;
      background-color: var(--face);
      background-image: radial-gradient(circle at 35% 28%, var(--shine), #fff0 65%);
      box-shadow:
        0 1px 3px #0007,
        0 0 0 var(--rim, 0) #8a948f;
      animation: ${FLIP_MS}ms ease-in-out backwards;
    }
    .black {
      --face: var(--black);
      --back: var(--white);
      --shine: #ffffff38;
    }
    .white {
      --face: var(--white);
      --back: var(--black);
      --shine: #fff;
    }
    /* An animation restarts only when its name changes, so each side has its own. */
    .turned.black {
      animation-name: to-black;
    }
    .turned.white {
      animation-name: to-white;
    }
    @keyframes to-black {
      0%,
      49.9% {
        background-color: var(--back);
        --shine: #fff;
      }
      50% {
        background-color: var(--face);
        transform: perspective(160px) rotateY(90deg) scale(1.18);
        --shine: #ffffff38;
      }
    }
    @keyframes to-white {
      0%,
      49.9% {
        background-color: var(--back);
        --shine: #ffffff38;
      }
      50% {
        background-color: var(--face);
        transform: perspective(160px) rotateY(-90deg) scale(1.18);
        --shine: #fff;
      }
    }
    @media (prefers-reduced-motion: reduce) {
      div {
        animation: none !important;
      }
    }
  `;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated || !changed.has('side')) return;
    this.hasTurned = true;
    this.renderRoot.querySelector('div')!.style.animationDelay = `${this.delay}ms`;
  }

  protected override render(): TemplateResult {
    return html`<div class="${this.side} ${this.hasTurned ? 'turned' : ''}"></div>`;
  }
}
