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
    isolation: isolate;
    height: 100cqw;
    padding: 1.8cqw;
    border-radius: 3cqw;
    background: var(--frame);
    box-shadow: 0 8px 20px #0003;
    /* The coordinates follow the device's text size, as far as the squares can spare the room. */
    --letter: max(12px, 2.6cqw, min(0.85rem, max(0.75rem, 5.4cqw), 8cqw));
    --gutter: calc(1.25 * var(--letter));
    --edge: 1.2cqw;
  }
  .labelled {
    padding: var(--gutter) var(--edge) var(--edge) var(--gutter);
  }
  .columns,
  .rows {
    position: absolute;
    display: grid;
    place-items: center;
    color: #eef8f2;
    font-size: var(--letter);
    font-weight: 600;
    line-height: 1;
  }
  .columns {
    inset: 0 var(--edge) auto var(--gutter);
    height: var(--gutter);
    grid-template-columns: repeat(8, 1fr);
  }
  .rows {
    inset: var(--gutter) auto var(--edge) 0;
    width: var(--gutter);
    grid-template-rows: repeat(8, 1fr);
  }
  .lit {
    width: 1.2em;
    border-radius: 0.3em;
    background: #fff;
    color: #15191a;
    line-height: 1.15;
    text-align: center;
  }
  /* Another table altogether, so that nobody takes it for the game. */
  .previewing {
    --felt: #4a7396;
    --frame: #21395a;
    outline: 2px dashed #7f9fd0;
    outline-offset: 1px;
  }
  /* A tab on the frame. */
  .preview {
    position: absolute;
    bottom: 100%;
    left: 50%;
    width: max-content;
    max-width: 94%;
    padding: 0 0.8em;
    border-radius: 0.6em 0.6em 0 0;
    background: var(--gold);
    color: #15191a;
    font-size: min(var(--letter), 16px);
    font-weight: 700;
    line-height: 1.15;
    transform: translateX(-50%);
    z-index: 1;
    pointer-events: none;
  }
  /* With no room above the board, it hangs from the frame's foot. */
  @media (min-aspect-ratio: 6/5) {
    .preview {
      top: calc(100% - var(--edge));
      bottom: auto;
      border-radius: 0.6em;
      font-size: clamp(12px, 2.2cqw, 16px);
    }
  }
  @media (max-height: 32em) and (min-aspect-ratio: 6/5) {
    .preview {
      top: calc(100% - 8px);
    }
  }
  .grid,
  .row {
    display: grid;
    gap: 1px;
    height: 100%;
  }
  .grid {
    grid-template-rows: repeat(8, minmax(0, 1fr));
    position: relative;
    overflow: hidden;
    border-radius: 1.4cqw;
  }
  /* The four star points. */
  .grid::after {
    content: '';
    position: absolute;
    inset: 0;
    background: radial-gradient(circle, var(--frame) 0.7cqw, transparent 0.85cqw) 0 0 / 50% 50%;
    pointer-events: none;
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
    /* A held finger may slide without scrolling the page. */
    touch-action: pinch-zoom;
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
    inset: 7% 9% 11%;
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
  @media (forced-colors: active) {
    .frame {
      outline: 2px solid CanvasText;
    }
  }
`;
