import { css } from 'lit';

/** What lies on the squares. Arrows run over discs and rings, and under anything that is to be read. */
export const markStyles = css`
  .dot {
    inset: 39%;
    background: #a9d8c1;
  }
  .last {
    inset: 39% 41% 43%;
    background: #ea5a45;
  }
  .flipped {
    inset: 36% 38% 40%;
    border: max(2px, 0.5cqw) solid #ea5a45;
  }
  .arrows {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .number,
  .count,
  .value,
  .badge,
  .aside {
    z-index: 2;
  }
  .count {
    inset: 24% 26% 28%;
    background: #efecdf;
    color: #15191a;
    font-size: max(12px, 4.8cqw);
    letter-spacing: -0.04em;
    place-content: center;
  }
  .count.black {
    background: #15191a;
    color: #fff;
  }
  /* An empty square that is counted is a tile, so that it looks like neither a disc nor a move. */
  .count.room {
    inset: 6%;
    border-radius: 10%;
    background: #ffd16659;
    color: #fff;
    text-shadow: 0 0 3px #000;
  }
  /* A disc that is not there yet is smaller, and dashed. */
  .ghost,
  .count.open {
    inset: 18%;
    border: max(1.5px, 0.4cqw) dashed #fff;
    background: var(--frame) padding-box;
    color: #fff;
  }
  .ghost.white,
  .open.white {
    background-color: #dce8df;
    color: #15191a;
  }
  .ghost.black,
  .open.black {
    border-color: #c4d2ca;
    background-color: #17241f;
  }
  /* With no figure to hold, it lets the felt through. */
  .ghost.black,
  .ghost.white {
    inset: 23%;
    opacity: 0.65;
  }
  .target {
    inset: 3%;
    border-radius: 12%;
    background: radial-gradient(circle closest-side, var(--disc) 62%, #15191a66 64% 68%, transparent 71%) var(--gold);
  }
  .black {
    --disc: #15191a99;
  }
  .white {
    --disc: #fffa;
  }
  .flip {
    inset: 32% 34% 36%;
    background: #15191a;
  }
  .flip.white {
    background: #fff;
  }
  .square > .ring {
    inset: -1% 0 1%;
    width: 100%;
    height: 100%;
    border-radius: 0;
    overflow: visible;
  }
  /* A small disc of the side that moved, on the disc as it is now. */
  .number {
    inset: 24% 26% 28%;
    background: #fff;
    box-shadow: 0 0 0 1px #8a948f;
    color: #15191a;
    font-size: max(11px, 3.9cqw);
    letter-spacing: -0.06em;
    place-content: center;
  }
  .number.black {
    background: #15191a;
    color: #fff;
  }
  .danger {
    inset: 2%;
    border: max(2px, 0.7cqw) dashed #ffb4a8;
    border-radius: 12%;
  }
  /* A disc keeps its true colour. */
  .tinted {
    background: #ff7a5c40;
  }
  .safe {
    inset: 35%;
    border: 1px solid #0a3524;
    border-radius: 12%;
    background: #4cc9f0;
    transform: rotate(45deg);
  }
  /* In the corner, so that the disc shows. */
  .badge {
    inset: 0 0 60% 60%;
    box-shadow: 0 0 0 1px #fff;
    color: #15191a;
    font-size: max(10px, 2.8cqw);
    letter-spacing: -0.06em;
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
    font-size: max(12px, 4.2cqw);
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
  .aside {
    scale: 0.72;
    translate: -3.7cqw 3.7cqw;
  }
  .aside-2 {
    translate: 3.7cqw 3.7cqw;
  }
  .aside-3 {
    translate: -3.7cqw -3.7cqw;
  }
  /* A spotlight: the rest of the board dims. */
  .pointed {
    inset: 0;
    z-index: 3;
    border: max(3px, 0.8cqw) solid #fff;
    border-radius: 14%;
    box-shadow:
      0 0 0 2px #15191a,
      0 0 0 150cqw #0003;
    animation: point 350ms ease-out;
  }
  @keyframes point {
    from {
      opacity: 0;
      transform: scale(2.2);
    }
  }
`;
