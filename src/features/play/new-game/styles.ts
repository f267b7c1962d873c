import { css } from 'lit';

const thumb = css`
  box-sizing: border-box;
  width: 26px;
  height: 26px;
  border: 3px solid var(--accent);
  border-radius: 50%;
  background: var(--surface);
`;

export const newGameStyles = css`
  dialog .content {
    gap: 8px;
  }
  .content > fieldset > legend {
    position: absolute;
    clip-path: inset(50%);
  }
  .ben {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: var(--inset, 10px) 10px 0;
    border-radius: 16px;
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .who {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: 10px;
    line-height: 1.2;
  }
  .face {
    grid-row: 1 / 3;
    width: 46px;
  }
  /* Room for the longest line, so that the slider stays under the finger. */
  .who p {
    min-height: 2.4em;
  }
  [type='range'] {
    --filled: calc(13px + (100% - 26px) * var(--share));
    width: 100%;
    height: 44px;
    border-radius: 12px;
    background: linear-gradient(90deg, var(--accent) var(--filled), var(--line) 0) 0 / 100% 6px no-repeat;
    touch-action: pan-y;
  }
  .ben > input:focus-visible {
    outline-offset: -7px;
  }
  ::-webkit-slider-thumb {
    appearance: none;
    ${thumb}
  }
  ::-moz-range-thumb {
    ${thumb}
  }
  .levels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(5rem, 30%)), 1fr));
    gap: 4px;
  }
  .level {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    min-height: 44px;
    border-radius: 12px;
    background: var(--page);
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.2;
  }
  .level input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  .level.chosen {
    background: var(--tint);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .stars {
    display: flex;
  }
  .note {
    font-size: 0.8125rem;
    line-height: 1.2;
  }
  .button {
    font-size: 0.875rem;
  }
  .switch,
  summary {
    min-height: 44px;
    border: 0;
    font-size: 0.875rem;
    line-height: 1.2;
  }
  details {
    padding-inline: 10px;
  }
  details fieldset {
    font-size: 0.875rem;
  }
  details .choices label {
    flex-basis: 0;
  }
  details .text {
    grid-template-columns: 1fr 5rem;
    align-items: center;
    margin-top: 6px;
    font-weight: 400;
  }
  .leaving {
    display: flex;
    justify-content: space-between;
    align-items: center;
    gap: 4px;
  }
  /* It reaches into the gaps above and below, since a small phone has no row to spare. */
  .leaving button {
    flex: none;
    min-width: 44px;
    min-height: 44px;
    margin-block: -5px;
    padding-inline: 6px;
    color: var(--accent);
    font-weight: 600;
    text-decoration: underline;
  }
  summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 4px;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary .note {
    margin-left: auto;
  }
  summary svg {
    width: 16px;
  }
  [open] > summary svg {
    rotate: 90deg;
  }
  /* On a small phone the buttons would cover what becomes of the game under way. */
  @media (min-width: 18em) and (max-width: 34em) and (max-height: 38em) {
    dialog {
      max-height: calc(100dvh - 4px - env(safe-area-inset-top));
      --inset: 6px;
    }
    dialog .top {
      padding-block: 2px 0;
    }
    dialog .content {
      gap: 5px;
      padding: 0 12px max(8px, env(safe-area-inset-bottom));
    }
    [type='range'],
    details {
      margin-block: -4px;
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
    .content > :is(.ben, .note:not(.leaving), fieldset:first-child) {
      grid-column: 1 / -1;
    }
    .content > fieldset:first-child {
      margin: 0 44px 0 9.5rem;
    }
    .content > .text + fieldset {
      align-self: end;
    }
    .ben {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
      align-items: center;
      gap: 0 12px;
      padding-block: var(--gap);
    }
    .ben:first-child {
      margin-top: 44px;
    }
    .who {
      grid-row: 1 / 3;
    }
    .ben > :is(input, .switch) {
      height: auto;
      min-height: 34px;
    }
    .ben > input {
      margin-top: -4px;
    }
    .levels {
      grid-area: 3 / 1 / 4 / 3;
      grid-template-columns: repeat(6, auto);
      margin-top: 4px;
    }
    .ben + fieldset {
      grid-column: 1;
    }
    dialog .content > .buttons {
      position: static;
      grid-column: 2;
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
    [type='range'] {
      appearance: auto;
    }
    .level {
      border: 1px solid;
    }
    .level.chosen {
      outline: 3px solid Highlight;
    }
  }
`;
