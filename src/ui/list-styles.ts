import { css } from 'lit';

export const listStyles = css`
  summary {
    padding-inline: 4px 12px;
    color: var(--muted);
  }
  li {
    display: flex;
    align-items: center;
    container-type: inline-size;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .row {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    min-width: 0;
    min-height: 56px;
    padding: 8px 12px;
    border-radius: 15px;
    text-align: left;
    outline-offset: -3px;
  }
  .words .note {
    white-space: pre-line;
  }
  b {
    font-weight: 600;
  }
  .cue {
    color: var(--accent);
    font-size: 0.875rem;
  }
  .score {
    white-space: nowrap;
  }
  .aside {
    color: var(--accent);
    white-space: nowrap;
  }
  .figure {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .row > .icon,
  .done {
    display: flex;
    color: var(--accent);
  }
  .box {
    display: flex;
    padding: 1px;
    border: 2px solid var(--muted);
    border-radius: 7px;
  }
  .box .icon {
    width: 18px;
    height: 18px;
    stroke-width: 3;
  }
  [aria-checked='false'] .box .icon {
    visibility: hidden;
  }
  [aria-checked='true'] .box {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .status {
    padding: 10px 12px;
    border-color: var(--accent);
  }
  .pager {
    display: flex;
    align-items: center;
    justify-content: center;
    text-align: center;
  }
  .links {
    margin: -8px 0;
    text-align: center;
  }
  .links .button {
    background: none;
    color: var(--muted);
    font-weight: 400;
    text-decoration: underline;
  }
  .foot {
    --edge: max(12px, env(safe-area-inset-bottom));
    position: sticky;
    bottom: 0;
    z-index: 1;
    /* It reaches over the page's own padding, so that it does not move as the list ends. */
    margin: -8px -12px calc(-4px - max(24px, env(safe-area-inset-bottom)));
    padding: 8px 12px var(--edge);
    background: var(--page);
  }
  .foot .button {
    min-height: 52px;
  }
  :host([has-foot]) .content * {
    scroll-margin-bottom: 80px;
  }
  /* Enlarged words need the whole of a short screen. */
  @media (max-height: 19em) {
    .foot {
      position: static;
    }
  }
  /* Under the thumb, however short the list is. */
  @media (max-width: 42rem) {
    :host([has-foot]),
    :host([has-foot]) .content {
      display: flex;
      flex: 1;
      flex-direction: column;
    }
    :host([has-foot]) {
      min-height: 100dvh;
    }
    .foot {
      margin-top: auto;
    }
  }
  @media (hover: hover) {
    button.row:hover {
      background: var(--soft);
    }
  }

  .small-board {
    width: 64px;
  }
  /* Enlarged words need the picture's room. */
  @container (max-width: 13rem) {
    :not(.gallery) > li .small-board {
      display: none;
    }
  }
  .bar {
    display: block;
    height: 6px;
    margin-top: 6px;
    border-radius: 3px;
    background: linear-gradient(90deg, var(--accent) var(--share), var(--line) 0);
    forced-color-adjust: none;
  }
  .extras {
    display: flex;
    flex-direction: column;
    color: var(--muted);
  }
  .extras .round {
    min-height: 40px;
  }
  .path .small-board {
    order: 1;
    width: 52px;
  }
  .path li {
    --stop: max(37px, 1.75rem);
    position: relative;
    border: 0;
  }
  /* The line from stop to stop. */
  .path li::before {
    content: '';
    position: absolute;
    inset: 0 auto 0 calc(10.5px + var(--stop) / 2);
    border-left: 3px solid var(--line);
    pointer-events: none;
  }
  .path li:first-child::before {
    top: 50%;
  }
  .path li:last-child::before {
    bottom: 50%;
  }
  .stop {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--stop);
    height: var(--stop);
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--surface) 78%, transparent 82%),
      conic-gradient(var(--accent) var(--share), var(--line) 0);
    font-size: 0.9375rem;
    font-weight: 700;
  }
  .stop.finished {
    background: var(--accent);
    color: var(--on-accent);
  }
  .stop.skipped {
    border: 2px dashed var(--muted);
    background: var(--surface);
    color: var(--muted);
  }
  .path .next {
    background: var(--tint);
  }
  .gallery {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(5.6rem, 100%), 1fr));
    padding: 4px;
  }
  .gallery li {
    position: relative;
    align-items: stretch;
    border: 0;
  }
  .gallery .row {
    flex-direction: column;
    gap: 2px;
    padding: 6px;
    font-size: 0.875rem;
    text-align: center;
  }
  .gallery .small-board {
    width: 100%;
  }
  .gallery .done {
    position: absolute;
    top: 0;
    right: 0;
    padding: 2px;
    border-radius: 50%;
    background: #ffd166;
    color: #15191a;
  }
`;
