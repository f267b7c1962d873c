import { css } from 'lit';
import { smallScreenStyles, wideScreenStyles } from './board-screen-sizes.ts';

/**
 * Every row's height follows from the screen and the size of text, so no message or label can move the board. The
 * banner gets the lines that it asks for while the board can keep most of the width, and never fewer than three.
 * Where even those do not fit, the page scrolls.
 */
const rowStyles = css`
  :host {
    display: grid;
    grid-template:
      'header' min-content
      'top' min-content
      'banner' minmax(min-content, 1fr)
      'board' minmax(min(0.86 * var(--width), 50dvh), calc(var(--width) - 12px))
      'tabs' min-content
      'spare' minmax(var(--spare), var(--spare-share))
      'actions' calc(var(--action-height) + var(--foot)) / minmax(0, 1fr);
    width: var(--width);
    height: 100dvh;
    margin: auto;
    padding-top: env(safe-area-inset-top);
    --width: min(100vw, 720px);
    --inset: 12px;
    --gap: 8px;
    --header-height: max(56px, 2.25rem);
    --seat-height: 60px;
    --action-height: max(52px, 2.25rem);
    --tab-height: max(44px, 2.25rem);
    --foot: max(16px, env(safe-area-inset-bottom));
    --spare: 8px;
    --spare-share: 0.45fr;
    --edges: 36px;
    --borrowed: 0px;
    --top: max(var(--seat-height), 3rem);
    --others: calc(
      env(safe-area-inset-top) + var(--header-height) + var(--top) + var(--tabs, 0px) + var(--spare) +
        var(--action-height) + var(--foot)
    );
    --least: calc(3.9rem + var(--edges));
    /* Lines are counted at 20rem, and a narrower banner needs more of them. */
    --wanted: calc(var(--banner-lines) * (1.3rem + max(0px, 20rem - var(--width)) / 8) + var(--edges));
    --banner: clamp(var(--least), 100dvh - var(--others) - min(0.86 * var(--width), 52dvh), var(--wanted));
  }
  :host([tabbed]) {
    --tabs: calc(var(--tab-height) + var(--gap));
    --spare-share: 0.15fr;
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
  /* It shares the header's row, so the board stays where it is. */
  .steps {
    grid-area: header;
    place-self: end center;
    display: flex;
    align-items: center;
    gap: 3px;
    width: min(60%, 15rem);
    height: 7px;
    margin-bottom: 2px;
    forced-color-adjust: none;
  }
  [name='header']:has(+ .steps) {
    --under-notice: 10px;
    /* Two lines of a lesson's title must fit above the steps. */
    --title-size: 1rem;
  }
  .steps i {
    flex: 1;
    height: 4px;
    border-radius: 4px;
    background: var(--line);
  }
  .steps .done {
    background: var(--accent);
  }
  .steps .skipped {
    height: 2px;
    background: var(--muted);
  }
  .steps .current {
    height: 7px;
    background: none;
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  [name='ending'],
  [name='tabs'] {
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
      --spare: max(78px, 4.5rem);
      --spare-share: 0.55fr;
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
    margin: var(--gap) var(--inset);
    contain: size;
  }
  :host([commented]) {
    --spare: calc(var(--comment-lines, 2) * 1.25rem + 10px + 2 * var(--gap));
    --spare-share: 1.2fr;
  }
  reversi-status-banner {
    grid-area: banner;
    min-height: calc(var(--banner) + var(--borrowed));
    margin-top: calc(-1 * var(--borrowed));
    padding: var(--gap) var(--inset) 4px;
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
    display: grid;
    min-height: var(--tabs);
    padding: var(--gap) var(--inset) 0;
    container-type: inline-size;
  }
  .tabs div:has(button) {
    display: flex;
    border-radius: 16px;
    background: var(--soft);
  }
  .tabs .button {
    flex: 1 1 auto;
    min-height: 0;
    padding: 0 2px;
    border: 2px solid var(--soft);
    color: var(--muted);
    font-size: 0.875rem;
    line-height: 1.05;
    outline-offset: -4px;
  }
  @container (max-width: 15rem) {
    .tabs div {
      flex-wrap: wrap;
    }
  }
  .tabs .button[aria-pressed='true'] {
    background: var(--surface);
    box-shadow: inset 0 0 0 1.5px var(--muted);
    color: var(--ink);
  }
  @media (forced-colors: active) {
    .tabs .button[aria-pressed='true'] {
      background: Highlight;
      color: HighlightText;
      forced-color-adjust: none;
    }
  }
  /* Buttons that need more rows than were kept for them lengthen the page. */
  .actions {
    grid-area: actions;
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: auto var(--inset) 0;
    padding-bottom: var(--foot);
    container-type: inline-size;
  }
  .actions > button {
    min-height: var(--action-height);
  }
  .actions .button {
    flex: 1 1 0;
    gap: 5px;
    padding: 1px 3px;
    font-size: 0.875rem;
    line-height: 1.1;
  }
  .actions .icon {
    width: 20px;
    height: 20px;
  }
  .actions .round {
    width: clamp(40px, 13cqw, 52px);
    border-radius: 16px;
    background: var(--soft);
  }
  .stacked .button {
    flex-direction: column;
    gap: 1px;
    white-space: nowrap;
  }
  .tight .button .icon {
    display: none;
  }
  @container (max-width: 19.25rem) {
    .actions .button {
      white-space: normal;
    }
    .actions .button .icon {
      display: none;
    }
  }
`;

export const boardScreenStyles = [rowStyles, smallScreenStyles, wideScreenStyles];
