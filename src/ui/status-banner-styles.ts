import { css } from 'lit';

export const statusBannerStyles = css`
  :host {
    display: flex;
    align-items: start;
    min-height: 0;
    line-height: 1.3;
  }
  .bubble {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
    max-height: 100%;
    padding: var(--bubble-padding, 5px 14px);
    border: 1px solid transparent;
    border-radius: 18px;
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .spoken::before {
    content: '';
    position: absolute;
    right: 13px;
    bottom: 100%;
    width: 18px;
    height: 8px;
    background: inherit;
    clip-path: polygon(0 100%, 50% 0, 100% 100%);
  }
  .right {
    border-color: var(--accent);
    background: var(--tint);
    --tone: var(--accent);
  }
  .wrong {
    border-color: var(--danger);
    background: var(--danger-tint);
    --tone: var(--danger);
  }
  strong .icon {
    width: 1.2em;
    height: 1.2em;
    margin-right: 0.3em;
    padding: 0.15em;
    border-radius: 50%;
    background: var(--tone);
    color: var(--surface);
    stroke-width: 3.5;
    vertical-align: -0.22em;
  }
  /* The padding holds the focus rings, and the part of a name's target that passes its line. */
  .said {
    flex: 1;
    min-width: 0;
    margin: 0 -6px;
    padding: 6px;
    overflow: hidden auto;
    overflow-wrap: anywhere;
    scrollbar-width: none;
  }
  .scrolls:not(.at-end) {
    -webkit-mask-image: linear-gradient(to top, #0003, #000 0.8em);
    mask-image: linear-gradient(to top, #0003, #000 0.8em);
  }
  .more {
    display: none;
    align-items: end;
    margin-right: -10px;
    padding: 6px 4px;
    cursor: pointer;
  }
  .scrolls + .more {
    display: flex;
  }
  .more .icon {
    width: 28px;
    height: 28px;
    padding: 4px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    stroke-width: 3;
    rotate: 90deg;
  }
  .at-end + .more .icon {
    rotate: -90deg;
  }
  .whole {
    white-space: nowrap;
  }
  .mention {
    padding: 0 0.25em;
    border-radius: 0.35em;
    background: var(--soft);
    font-weight: 600;
  }
  .name {
    position: relative;
  }
  /* The target is larger than the name, and lies under its neighbours' names. */
  .name::before {
    content: '';
    position: absolute;
    inset: -6px;
  }
  .name .mention {
    position: relative;
    z-index: 1;
    box-shadow: inset 0 -1.5px var(--line);
  }
  [aria-pressed='true'] > .mention {
    outline: 2px solid var(--ink);
    outline-offset: -1px;
  }
  .heading {
    display: block;
    margin-bottom: 0.15em;
  }
  .tag {
    margin-right: 0.2em;
    padding: 0.1em 0.5em;
    border-radius: 0.5em;
    background: #b9f2d5;
    color: #15191a;
    font-size: 0.875em;
    -webkit-box-decoration-break: clone;
    box-decoration-break: clone;
  }
  .doubtful {
    background: #ffd166;
  }
  .bad {
    background: #c9372a;
    color: #fff;
  }
  .link {
    position: relative;
    color: var(--accent);
    font-weight: 600;
    text-align: start;
  }
  .link::before {
    content: '';
    position: absolute;
    inset: -6px 0;
  }
  /* The foot starts a line, and the offers share it if they can. */
  p:has(.foot) {
    display: inline;
  }
  .foot::before {
    content: '';
    display: block;
    height: 0.2em;
  }
  .foot {
    color: var(--muted);
    font-size: 0.875em;
  }
  .foot > * {
    margin-right: 0.4em;
  }
  p:has(.foot) + .offers {
    display: inline-flex;
    margin: 0;
    vertical-align: middle;
  }
  .foot .link {
    font-weight: 400;
    text-decoration: underline;
  }
  .offers {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 6px;
    margin-top: 0.3em;
  }
  .button {
    min-height: var(--offer-height, 36px);
    padding: 2px 10px;
    border-radius: 18px;
    font-size: 0.875em;
    line-height: 1.15;
  }
  .bubble > .button {
    flex: none;
    align-self: start;
    margin: 1px -7px 1px 8px;
  }
  .bubble > .round {
    align-self: start;
    margin: -6px -12px -6px 0;
    color: var(--muted);
  }
  .button .icon {
    width: 1.2em;
    height: 1.2em;
  }
`;
