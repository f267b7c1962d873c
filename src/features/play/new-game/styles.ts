import { css } from 'lit';

export const newGameStyles = css`
  dialog .content {
    gap: 8px;
  }
  .content > fieldset > legend {
    position: absolute;
    clip-path: inset(50%);
  }
  .levels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(5.4rem, 30%)), 1fr));
    gap: 6px;
  }
  .level {
    position: relative;
    display: grid;
    justify-items: center;
    padding: 3px 2px;
    border: 2px solid transparent;
    border-radius: 16px;
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: 0.875rem;
    line-height: 1.2;
  }
  .level input {
    position: absolute;
    z-index: 1;
    inset: -2px;
    width: calc(100% + 4px);
    height: calc(100% + 4px);
    border-radius: inherit;
  }
  .level b {
    font-weight: 600;
  }
  .level.chosen {
    border-color: var(--accent);
    background: var(--tint);
  }
  .face {
    width: clamp(30px, 11dvh - 36px, 52px);
  }
  .stars {
    display: flex;
  }
  .match {
    grid-area: 1 / 1 / 2 / -1;
    grid-template: auto auto / auto minmax(0, 1fr) auto;
    place-items: center start;
    column-gap: 10px;
    padding: 6px 12px 2px 8px;
  }
  .match .face {
    grid-row: 1 / 3;
  }
  .match .more {
    display: contents;
  }
  .strength {
    color: var(--accent);
    font-weight: 700;
  }
  .scale {
    position: relative;
    grid-column: 2 / 4;
    width: 100%;
    height: 6px;
    margin: 4px 0 1.125rem;
    border-radius: 3px;
    background: linear-gradient(90deg, var(--accent) var(--place), var(--line) 0);
    forced-color-adjust: none;
    container-type: inline-size;
  }
  .scale small {
    position: absolute;
    top: 4px;
    padding-top: 4px;
    background: linear-gradient(var(--muted), var(--muted)) var(--anchor, 50%) 0 / 1px 5px no-repeat;
    color: var(--muted);
    font-size: 0.75rem;
    white-space: nowrap;
    transform: translateX(calc(-1 * var(--anchor, 50%)));
  }
  /* The last two marks are close, so their names lean apart. */
  .scale small:nth-last-of-type(2) {
    --anchor: 70%;
  }
  .scale small:last-of-type {
    --anchor: 25%;
  }
  @container (max-width: 10rem) {
    .scale small:nth-last-of-type(2) {
      display: none;
    }
  }
  .note,
  .about {
    font-size: 0.8125rem;
    line-height: 1.2;
  }
  .button {
    font-size: 0.875rem;
  }
  .about {
    min-height: 2.4em;
  }
  .switch {
    min-height: 44px;
    border: 0;
    font-size: 0.875rem;
  }
  @media (max-width: 18em) {
    .strength {
      grid-column: 2 / 4;
    }
  }
  /* On a small phone the buttons would cover what becomes of the game under way. */
  @media (min-width: 18em) and (max-width: 34em) and (max-height: 38em) {
    dialog {
      max-height: calc(100dvh - 4px - env(safe-area-inset-top));
    }
    dialog .top {
      padding-block: 2px 0;
    }
    dialog .content {
      gap: 5px;
      padding-bottom: max(8px, env(safe-area-inset-bottom));
    }
    .face {
      width: 26px;
    }
    .button {
      padding-inline: 10px;
    }
  }
  /* A phone on its side has two columns, the opponent beside the heading, and the levels in a row. */
  @media (min-width: 34em) and (max-height: 34em) {
    dialog {
      max-width: 46rem;
      max-height: calc(100dvh - 4px);
      --gap: clamp(4px, 5dvh - 12px, 10px);
    }
    dialog .top {
      position: absolute;
      inset: calc(var(--gap) + 1px) 6px auto 14px;
      padding: 0;
      background: none;
      pointer-events: none;
    }
    .top h2 {
      max-width: 9rem;
      line-height: 1.1;
    }
    .top button {
      pointer-events: auto;
    }
    dialog .content {
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
      align-items: center;
      gap: var(--gap) 12px;
      padding: var(--gap) 12px max(var(--gap) + 2px, env(safe-area-inset-bottom));
    }
    .content > :is(.levels, .note:not(.about), fieldset:first-child) {
      grid-column: 1 / -1;
    }
    .content > fieldset:first-child {
      margin: 0 44px 0 9.5rem;
    }
    .content > .text + fieldset {
      align-self: end;
    }
    .levels {
      grid-template-columns: repeat(6, auto);
      gap: var(--gap);
    }
    .level {
      min-width: 4.5rem;
      padding: 1px 2px;
    }
    .match {
      grid-template: auto / auto auto minmax(0, 1fr) auto;
      padding: 1px 10px 1px 6px;
    }
    .match .face {
      grid-row: 1;
    }
    .scale {
      grid-area: 1 / 3;
      margin: 8px 0 1rem;
    }
    .note,
    .about {
      min-height: 0;
    }
    .switch {
      order: 1;
      gap: 6px;
      line-height: 1.2;
    }
    dialog .content > .buttons {
      position: static;
      grid-column: 2;
      order: 1;
      flex-wrap: nowrap;
      margin: 0;
      padding: 0;
    }
    .button {
      padding-inline: 10px;
      overflow-wrap: normal;
      line-height: 1.2;
    }
  }
  @media (forced-colors: active) {
    .level {
      border-width: 1px;
    }
    .level.chosen {
      outline: 3px solid Highlight;
    }
  }
`;
