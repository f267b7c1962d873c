import { css } from 'lit';

/** The two parts lie on the grid of the board's screen, in room that the board never needs. Only enlarged text needs more. */
export const endingStyles = css`
  :host,
  .card {
    display: contents;
  }
  .card {
    border-radius: 0 0 20px 20px;
    background: var(--felt-gradient);
  }
  section {
    position: relative;
    grid-area: header / header / banner / banner;
    margin-bottom: 8px;
    padding-top: var(--header-height);
    overflow: clip;
    border-radius: inherit;
    background: inherit;
    color: #fff;
  }
  .calm {
    background: linear-gradient(160deg, #4a6159, #2c3d37) #3b4f48;
  }
  .room {
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 3px;
    height: 100%;
    padding: 0 8px 4px;
    container-type: inline-size;
  }
  .result {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3cqw;
  }
  .result .face {
    width: clamp(36px, 24dvh - 100px, 26cqw);
  }
  .result .words {
    display: flex;
    flex-flow: var(--result-flow, column);
    column-gap: 0.6rem;
    min-width: 0;
  }
  .result .words:first-child {
    justify-content: center;
    text-align: center;
  }
  h2 {
    font-size: 1.375rem;
    text-wrap: balance;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .score {
    min-width: min(5ch, 100%);
    color: #ffe29a;
    font-size: 1.375rem;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
  }
  .earned {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 6px;
    font-size: 0.8125rem;
    line-height: 1.2;
    text-align: center;
  }
  .earned b {
    display: flex;
    align-items: center;
    gap: 0.35em;
    padding: clamp(1px, 1dvh - 4px, 5px) 0.7em;
    border-radius: 1em;
    background: #0003;
    font-weight: 600;
  }
  .step {
    grid-area: spare;
    align-self: center;
    margin: 0 var(--inset);
    container-type: inline-size;
  }
  /* In a narrow place the words need all the width. */
  @container (max-width: 15.5rem) {
    .tile > :not(.words) {
      display: none;
    }
    .tile .words {
      text-align: center;
    }
  }
  @container (max-width: 12rem) {
    .result .face {
      display: none;
    }
    .result .words {
      justify-content: center;
      text-align: center;
    }
  }
  .counting :is(h2, .earned) {
    opacity: 0;
  }
  .counting .step {
    visibility: hidden;
  }
  .counting,
  .counting section,
  .revealed :is(h2, .earned) {
    animation: appear 300ms ease-out;
  }
  .revealed.won .face {
    animation: hop 450ms ease-in-out 2;
  }
  section > i {
    position: absolute;
    top: -14px;
    width: 6px;
    height: 11px;
    border-radius: 2px;
    background: #ffd166;
    animation: fall 2s ease-in both;
  }
  section > i:nth-child(3n) {
    background: #f08068;
    animation-duration: 1.6s;
  }
  section > i:nth-child(4n) {
    background: #fff;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes hop {
    50% {
      transform: translateY(-8%) rotate(-5deg);
    }
  }
  @keyframes fall {
    to {
      opacity: 0;
      transform: translateY(300px) rotate(540deg);
    }
  }
  /* With no room under the board, the step goes on the result's card. */
  @media (max-height: 44em), (min-aspect-ratio: 6/5) {
    .card {
      position: relative;
      display: flex;
      flex-direction: column;
      grid-area: header / header / banner / banner;
      margin-bottom: 8px;
      overflow: clip;
      --result-flow: row wrap;
      --tile-height: clamp(40px, 7dvh, 62px);
    }
    section {
      flex: 1;
      margin: 0;
      overflow: visible;
      background: none;
    }
    .step {
      z-index: 1;
      align-self: stretch;
      margin: 0 8px 6px;
    }
  }
  @media (min-aspect-ratio: 6/5) {
    .card {
      border-radius: 20px;
    }
  }
  @media (forced-colors: active) {
    section {
      border: 1px solid;
    }
  }
`;
