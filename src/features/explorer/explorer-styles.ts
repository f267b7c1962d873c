import { css } from 'lit';

/** Laid over the styles of a board screen. The list scrolls in what is left over, so the board never moves. */
export const explorerStyles = css`
  :host {
    --row-end: 44px;
    grid-template:
      'header' auto
      'top' auto
      'board' clamp(min(240px, var(--width)), 100dvh - 17rem - 36px, var(--width) - 12px)
      'list' minmax(5.25rem, 1fr)
      'actions' auto / minmax(0, 1fr);
  }
  reversi-sheet {
    position: absolute;
  }
  .top {
    grid-area: top;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
    margin: 0 var(--inset) 8px calc(var(--inset) + 4px);
  }
  .top .round {
    border-radius: 16px;
    background: var(--soft);
  }
  h2 {
    font-size: 1.125rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .note {
    font-size: 0.875em;
  }
  .moves {
    margin-right: 0.3em;
    color: var(--ink);
  }
  .list {
    grid-area: list;
    margin: var(--gap) 0;
    padding: 0 var(--inset) 2px;
    overflow-y: auto;
    contain: size;
  }
  .list > p {
    margin: 0 4px 6px;
  }
  .list > ul + p {
    margin-top: 8px;
  }
  .list > .headings {
    display: flex;
    gap: 8px;
    margin: 0 calc(4px + var(--row-end)) 3px 10px;
    color: var(--muted);
    font-size: 0.75em;
  }
  .headings :first-child {
    flex: 1;
  }
  .headings :last-child {
    min-width: 3em;
    text-align: right;
  }
  .credit {
    font-size: 0.75em;
  }
  .list > .note > span {
    display: block;
  }
  .problem {
    font-weight: 600;
  }
  ul {
    padding: 0;
    border-radius: 18px;
    background: var(--surface);
    box-shadow: var(--shadow);
    list-style: none;
  }
  /* The book answers within a frame or two, and rows that jumped into order would flicker. */
  .waiting button {
    animation: unseen 400ms step-end !important;
  }
  @keyframes unseen {
    from {
      opacity: 0;
    }
  }
  li {
    display: flex;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li button {
    min-height: 44px;
    border-radius: 16px;
    text-align: left;
    outline-offset: -3px;
  }
  .move {
    display: grid;
    flex: 1;
    grid-template: 'square words value' / auto minmax(0, 1fr) auto;
    place-content: center stretch;
    align-items: center;
    column-gap: 8px;
    min-width: 0;
    padding: 2px 4px 2px 10px;
  }
  /* The words run on under the value, so that a name seldom takes a second line. */
  .counted {
    grid-template-areas: 'square games value' 'square words words';
  }
  .games {
    grid-area: games;
  }
  .square {
    grid-area: square;
    min-width: 2.1em;
    padding: 1px 4px;
    border-radius: 7px;
    background: var(--soft);
    text-align: center;
  }
  .words {
    grid-area: words;
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 8px;
    overflow-wrap: anywhere;
  }
  .counted .name {
    font-size: 0.8125em;
  }
  .counted :is(.words, .value) {
    line-height: 1.2;
  }
  .named {
    font-weight: 600;
  }
  small {
    color: var(--muted);
    font-size: 0.8125em;
  }
  .value {
    grid-area: value;
    min-width: 2.25em;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  @media (hover: hover) {
    li button:hover {
      background: var(--tint);
    }
  }
  @media (min-aspect-ratio: 6/5) {
    :host {
      /* A row's count and its bar need more room than a board screen leaves. */
      --panel: clamp(34vw, 18rem, 50vw);
      grid-template:
        'board header' auto
        'board top' auto
        'board list' minmax(5.25rem, 1fr)
        'board actions' auto / var(--board) minmax(0, 26rem);
    }
    .list {
      margin-top: 0;
    }
  }
`;
