import { css } from 'lit';

export const boardStyles = css`
  :host {
    aspect-ratio: 1;
    container-type: inline-size;
    /* Black and white are the game itself, so the board keeps its colours. */
    forced-color-adjust: none;
    --felt: #217c56;
    --frame: #0f4a33;
    --gold: #ffd166;
    --red: #c9372a;
  }
  .frame {
    position: relative;
    height: 100cqw;
    padding: 1.8cqw;
    border-radius: 3cqw;
    background: var(--frame);
    box-shadow: 0 8px 20px #0003;
  }
  .labelled {
    padding: 4cqw 1.6cqw 1.6cqw 4cqw;
  }
  .columns,
  .rows {
    position: absolute;
    display: grid;
    place-items: center;
    color: #cfe8dc;
    font-size: max(9px, 2.5cqw);
    font-weight: 600;
    line-height: 1;
  }
  .columns {
    inset: 0 1.6cqw auto 4cqw;
    height: 4cqw;
    grid-template-columns: repeat(8, 1fr);
  }
  .rows {
    inset: 4cqw auto 1.6cqw 0;
    width: 4cqw;
    grid-template-rows: repeat(8, 1fr);
  }
  .grid,
  .row {
    display: grid;
    gap: 1px;
    height: 100%;
  }
  .grid {
    grid-template-rows: repeat(8, minmax(0, 1fr));
    overflow: hidden;
    border-radius: 1.4cqw;
  }
  .row {
    grid-template-columns: repeat(8, minmax(0, 1fr));
  }
  .square {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    background: var(--felt);
    cursor: default;
  }
  .square[aria-disabled='false'] {
    cursor: pointer;
  }
  .square:focus-visible {
    outline: 3px solid #fff;
    outline-offset: -3px;
  }
  @media (hover: hover) {
    .square[aria-disabled='false']:hover {
      background: #1c6f4c;
    }
  }
  .square > * {
    position: absolute;
    inset: 9%;
    display: grid;
    place-items: center;
    border-radius: 50%;
    font-weight: 700;
    line-height: 1;
    pointer-events: none;
  }
  .square > reversi-disc {
    display: block;
    aspect-ratio: auto;
  }
  .placed {
    animation: place 160ms ease-out;
  }
  @keyframes place {
    from {
      opacity: 0.4;
      transform: scale(1.3);
    }
  }
  .dot {
    inset: 37%;
    background: #0a3524;
  }
  .last {
    inset: 41%;
    background: #ea5a45;
  }
  .ghost {
    opacity: 0.6;
  }
  .ring {
    inset: 6%;
    border: max(2.5px, 0.75cqw) solid var(--gold);
    box-shadow: inset 0 0 0 1px #0a3524;
  }
  .danger {
    inset: 8%;
    border: max(2px, 0.7cqw) dashed #ffb4a8;
    border-radius: 12%;
  }
  .safe {
    inset: 35%;
    border: 1px solid #0a3524;
    border-radius: 12%;
    background: #4cc9f0;
    transform: rotate(45deg);
  }
  .badge {
    inset: 19%;
    border-radius: 26%;
    color: #15191a;
    font-size: 4.4cqw;
  }
  .badge.good {
    background: #b9f2d5;
  }
  .badge.doubtful {
    background: var(--gold);
  }
  .badge.bad {
    background: var(--red);
    color: #fff;
  }
  .value {
    inset: 12% 6%;
    color: #fff;
    font-size: 4.2cqw;
    font-weight: 600;
  }
  .value.exact {
    border-radius: 18%;
    background: var(--frame);
  }
  .value.best {
    background: var(--gold);
    color: #15191a;
    font-weight: 700;
  }
  .value.best:not(.exact) {
    inset: 8%;
  }
  @media (prefers-reduced-motion: reduce) {
    .placed {
      animation: none;
    }
  }
  @media (forced-colors: active) {
    .frame {
      outline: 2px solid CanvasText;
    }
    .dot {
      border: 2px solid #fff;
    }
  }
`;
