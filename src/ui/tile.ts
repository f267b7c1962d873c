import { css, html, nothing, type TemplateResult } from 'lit';
import { sends } from './events.ts';
import { icon } from './icons.ts';
import type { Action } from './views.ts';

/** A card that leads somewhere. Its name is its label, and the detail describes it. */
export interface Tile extends Action {
  readonly detail?: string;
  /** Takes the icon's place. */
  readonly picture?: TemplateResult;
}

export function drawTile({ label, detail, icon: name, picture, intent }: Tile, isWide = false): TemplateResult {
  const id = encodeURIComponent(label);
  return html`<div class="tile">
    ${picture ?? (name && html`<span class="badge">${icon(name)}</span>`)}
    <span class="words">
      <button class="covers" aria-describedby=${id} @click=${sends(intent)}>${label}</button>
      <small id=${id}>${detail}</small>
    </span>
    ${isWide ? icon('next') : nothing}
  </div>`;
}

/** The button's name is its own words alone, and the whole card around it takes the tap. */
export const coverStyles = css`
  .covers {
    text-align: inherit;
  }
  .covers::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: 18px;
  }
  .covers:focus-visible {
    outline: none;
  }
  .covers:focus-visible::after {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
`;

export const tileStyles = css`
  ${coverStyles}
  .tile {
    position: relative;
    display: flex;
    align-items: center;
    gap: min(10px, 2vw);
    width: 100%;
    min-height: var(--tile-height, 62px);
    padding: 4px min(12px, 2.5vw);
    border: 1px solid transparent;
    border-radius: 18px;
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--ink);
    line-height: 1.2;
    text-align: left;
  }
  .tile .face {
    width: calc(var(--tile-height, 62px) - 16px);
  }
  .tile .badge {
    display: flex;
    padding: min(7px, 1.2vw);
    border-radius: 11px;
    background: var(--tint);
    color: var(--accent);
  }
  .tile .icon {
    width: 20px;
    height: 20px;
  }
  .tile .words {
    display: grid;
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .tile button {
    font-size: 0.875rem;
    font-weight: 600;
  }
  .tile small {
    color: var(--muted);
    font-size: 0.75rem;
  }
  @media (hover: hover) {
    .tile:hover {
      border-color: var(--accent);
    }
  }
`;
