import { css } from 'lit';

/** What the board screen's rows give up on a small phone. */
export const smallScreenStyles = css`
  @media (max-height: 44em), (max-height: 52em) and (orientation: portrait) {
    /* A low header has no room for the title, a notice and the steps. */
    [name='header']:has(+ .steps) {
      --raised-title-opacity: 0;
    }
    :host {
      --inset: 8px;
      --gap: 4px;
      --header-height: max(44px, 2.25rem);
      --seat-height: 46px;
      --offer-height: 32px;
      --action-height: max(46px, 2.25rem);
      --foot: max(8px, env(safe-area-inset-bottom));
      --spare: 6px;
      --edges: 22px;
      --comment-lines: 1;
      --bubble-padding: 0 10px;
    }
  }
  @media (max-height: 44em) {
    :host {
      --spare-share: 0fr;
    }
    /* With tabs as well, every row gives up what it can. */
    :host([tabbed]) {
      --tab-height: 2.25rem;
      --action-height: max(44px, 2.25rem);
      --offer-height: 26px;
      --foot: max(4px, env(safe-area-inset-bottom));
      --spare: 4px;
    }
    :host([tabbed][commented]) {
      --spare: calc(1.25rem + 10px + 2 * var(--gap));
    }
    :host([tabbed]:not([seated])) {
      --top: 1.5rem;
    }
    /* A long message takes the score's row too. */
    :host(:is([tabbed], [seated])) [crowded] {
      --borrowed: var(--top);
      --offer-height: 24px;
      --bubble-padding: 0 8px;
      padding: 0 calc(var(--inset) / 2) 2px;
      line-height: 1.2;
    }
    [name='top']:has(+ [crowded]) {
      opacity: 0;
      pointer-events: none;
    }
  }
  /* A preview's label stands in the banner's foot, so words that would reach it take the score's row.
     The analysis board, whose move list stands in for the tabs, needs that row for its graph. */
  @media (max-height: 44em) and (orientation: portrait) {
    :host([tabbed][seated]) reversi-status-banner:not([crowded]):has(~ .tabs .button) {
      padding-bottom: 12px;
    }
  }
  /* The smallest phones have smaller type, whatever is said. */
  @media (max-width: 340px), (max-height: 340px) {
    reversi-status-banner {
      font-size: 0.9375rem;
      line-height: 1.2;
    }
    :host([tabbed]) reversi-status-banner {
      font-size: 0.875rem;
    }
    .tabs .button {
      font-size: 0.8125rem;
    }
  }
  /* On their side, that keeps the four buttons after a game in one row. */
  @media (max-height: 340px) {
    :host([ends]) .actions:has(> :nth-child(4)) .button {
      font-size: 0.75rem;
    }
  }
`;

/** On a screen that is wider than it is high, the other rows stand beside the board. */
export const wideScreenStyles = css`
  @media (min-aspect-ratio: 6/5) {
    :host {
      --margin: clamp(6px, 3dvh - 6px, 32px);
      --sides: calc(env(safe-area-inset-left) + env(safe-area-inset-right));
      --panel: clamp(34vw, 15rem, 50vw);
      --board: min(100dvh - 2 * var(--margin), 100vw - var(--sides) - 3 * var(--margin) - var(--panel), 920px);
      --inset: 0px;
      --foot: 0px;
      --banner: var(--least);
      grid-template:
        'board header' min-content
        'board top' min-content
        'board banner' minmax(min-content, 1fr)
        'board tabs' min-content
        'board spare' var(--comment, var(--gap))
        'board actions' auto / var(--board) minmax(0, 26rem);
      column-gap: var(--margin);
      justify-content: center;
      width: auto;
      padding: max(var(--margin), (100dvh - max(var(--board), 19.25rem)) / 2)
        max(var(--margin), env(safe-area-inset-right)) max(var(--margin), (100dvh - max(var(--board), 19.25rem)) / 2)
        max(var(--margin), env(safe-area-inset-left));
    }
    :host([tabbed]) {
      --panel: clamp(34vw, 17.1rem, 50vw);
      --foot: 0px;
    }
    :host([commented]) {
      --comment: var(--spare);
    }
    .place {
      align-items: start;
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 36em) {
    :host([roomy]) {
      --banner: calc(max(var(--banner-lines), 7) * 1.3rem + var(--edges));
      grid-template:
        'board header' auto
        'board top' auto
        'board banner' min-content
        'board tabs' auto
        'board spare' var(--roomy-comment, 0px)
        'board more' minmax(0, 1fr)
        'board actions' auto / var(--board) minmax(0, 26rem);
    }
    :host([commented]) {
      --roomy-comment: 5.5rem;
    }
    :host([roomy]) [name='more'] {
      grid-area: more;
      display: block;
      margin: 4px -4px 12px;
      padding: 0 4px;
      overflow-y: auto;
      contain: size;
    }
  }
`;
