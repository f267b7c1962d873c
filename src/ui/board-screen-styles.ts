import { css } from 'lit';

/** The board is as large as the screen allows. The banner takes what is left over, so no text can move the board. */
export const boardScreenStyles = css`
  :host {
    display: grid;
    grid-template:
      'header' auto
      'top' auto
      'banner' minmax(var(--banner), 1fr)
      'board' minmax(min(240px, var(--width)), calc(var(--width) - 12px))
      'tabs' auto
      'spare' var(--spare, minmax(8px, 0.45fr))
      'actions' auto / minmax(0, 1fr);
    width: var(--width);
    height: 100dvh;
    min-height: min-content;
    margin: auto;
    padding: env(safe-area-inset-top) 0 max(var(--foot, 16px), env(safe-area-inset-bottom));
    --width: min(100vw, 720px);
    --inset: 12px;
    --banner: calc(var(--banner-lines) * var(--line-room, 1.35em) + var(--banner-edges, 40px));
  }
  slot {
    display: block;
    min-width: 0;
  }
  [name='header'] {
    grid-area: header;
    z-index: 1;
    margin: 0 calc(var(--inset) / 2);
  }
  [name='ending'] {
    display: contents;
  }
  /* The ending takes their place, and says the same to the eye. */
  :host([ended]) :is([name='top'], reversi-status-banner) {
    opacity: 0;
    pointer-events: none;
  }
  :host([ended]) [name='header'] {
    color: #fff;
    --soft: #0003;
  }
  @media (min-height: 44.01em) {
    :host([ends]) {
      --spare: minmax(78px, 1fr);
    }
  }
  [name='top'] {
    grid-area: top;
    margin: 0 var(--inset);
  }
  [name='more'],
  :host(:not([commented])) [name='comment'] {
    display: none;
  }
  [name='comment'] {
    grid-area: spare;
    margin: var(--comment-gap, 8px) var(--inset);
    contain: size;
  }
  :host([commented]) {
    --spare: minmax(calc(var(--comment-lines, 2) * 1.25rem + 10px + 2 * var(--comment-gap, 8px)), 1.2fr);
  }
  reversi-status-banner {
    grid-area: banner;
    margin: var(--banner-gap, 12px) var(--inset) 4px;
    contain: size;
  }
  .place {
    grid-area: board;
    display: grid;
    place-items: center;
    container-type: size;
  }
  reversi-board {
    width: min(100cqw, 100cqh);
  }
  /* It keeps its room while it is empty. */
  .tabs {
    grid-area: tabs;
    display: flex;
    min-height: max(44px, 2.25rem);
    margin: var(--tabs-gap, 8px) var(--inset) 0;
    border-radius: 16px;
  }
  .tabs:has(button) {
    background: var(--soft);
  }
  .tabs .button {
    flex: 1 1 0;
    padding: 0 6px;
    border: 3px solid var(--soft);
    color: var(--muted);
    font-size: 0.9375rem;
    line-height: 1.1;
  }
  .tabs .button[aria-pressed='true'] {
    background: var(--surface);
    box-shadow: inset 0 0 0 1.5px var(--muted);
    color: var(--ink);
  }
  .actions {
    grid-area: actions;
    display: flex;
    gap: 2%;
    margin: 0 var(--inset);
    container-type: inline-size;
  }
  .actions > button {
    min-height: var(--action-height, 52px);
  }
  .actions .button {
    flex: 1 1 0;
    gap: 1.5cqw;
    padding: 2px 3px;
    font-size: min(0.9375rem, 4cqw);
    white-space: nowrap;
  }
  .actions .icon {
    width: min(20px, 5.6cqw);
    height: 20px;
  }
  .actions .round {
    width: min(52px, 14cqw);
    border-radius: 16px;
    background: var(--soft);
  }
  .stacked .button {
    flex-direction: column;
    gap: 0;
    font-size: min(0.8125rem, 4.2cqw);
  }
  /* A bold letter is up to 0.7em wide, and the labels have about four fifths of the row. */
  .tight .button {
    font-size: min(0.8125rem, 4.2cqw, 116cqw / var(--letters));
    line-height: 1.1;
    white-space: normal;
  }
  @media (max-height: 44em) {
    :host {
      font-size: 0.875rem;
      --header-height: 44px;
      --seat-height: 46px;
      --graph-height: 36px;
      --offer-height: 32px;
      --action-height: 46px;
      --spare: 8px;
      --comment-lines: 1;
      --comment-gap: 4px;
      --banner-gap: 6px;
      --banner-edges: 20px;
      --bubble-padding: 0 10px;
      --tabs-gap: 4px;
      --foot: 8px;
      --inset: 8px;
    }
  }
  /* Enlarged text takes more lines. */
  @media (max-width: 18em) {
    :host {
      --line-room: 1.8em;
    }
  }
  @media (min-aspect-ratio: 6/5) {
    :host {
      --gap: clamp(6px, 3dvh - 6px, 32px);
      --sides: calc(env(safe-area-inset-left) + env(safe-area-inset-right));
      --board: min(100dvh - 2 * var(--gap), 100vw - var(--sides) - 3 * var(--gap) - max(240px, 34vw), 920px);
      --inset: 0px;
      grid-template:
        'board header' auto
        'board top' auto
        'board banner' minmax(var(--banner), 1fr)
        'board tabs' auto
        'board spare' var(--comment, 0px)
        'board actions' auto / var(--board) minmax(0, 26rem);
      column-gap: var(--gap);
      justify-content: center;
      width: auto;
      padding: max(var(--gap), (100dvh - max(var(--board), 308px)) / 2) max(var(--gap), env(safe-area-inset-right))
        max(var(--gap), (100dvh - max(var(--board), 308px)) / 2) max(var(--gap), env(safe-area-inset-left));
    }
    :host([commented]) {
      --comment: var(--spare);
      --banner-edges: 4px;
    }
    .place {
      align-items: start;
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 36em) {
    :host([roomy]) {
      grid-template:
        'board header' auto
        'board top' auto
        'board banner' calc(var(--banner) + var(--roomier, 0.5em))
        'board tabs' auto
        'board spare' var(--roomy-comment, 0px)
        'board more' minmax(0, 1fr)
        'board actions' auto / var(--board) minmax(0, 26rem);
    }
    :host([commented]) {
      --roomy-comment: 5.5rem;
      --banner-edges: 40px;
    }
    :host([ended]) {
      --roomier: 7em;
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
