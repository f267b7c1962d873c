import { css, html, type TemplateResult } from 'lit';
import { t } from '../../i18n/messages/explorer.ts';

/** How many tournament games there were, and the share of them that ended each way. */
export interface GamesView {
  readonly games: number;
  readonly black: number;
  readonly drawn: number;
  readonly white: number;
  readonly spoken: string;
}

/** A smaller part has no room for its figure. */
const LABELLED_FROM = 0.3;

const drawPart = (name: string, share: number): TemplateResult =>
  html`<span class=${name} .style=${`flex-grow: ${share}`}>
    ${share >= LABELLED_FROM ? t('share', { share }) : ''}
  </span>`;

export const drawGames = ({ games, black, drawn, white, spoken }: GamesView): TemplateResult =>
  html`<span class="games" role="img" aria-label=${spoken}>
    <span class="count">${t('count', { games })}</span>
    <span class="bar">${drawPart('black', black)}${drawPart('drawn', drawn)}${drawPart('white', white)}</span>
  </span>`;

export const gamesStyles = css`
  .games {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
    font-variant-numeric: tabular-nums;
  }
  .count {
    min-width: 3.6em;
    font-size: 0.875em;
  }
  .bar {
    display: flex;
    flex: 1 0 7.5em;
    height: 1.6em;
    border: 1px solid var(--muted);
    border-radius: 6px;
    overflow: hidden;
    font-size: 0.6875em;
    forced-color-adjust: none;
  }
  .bar span {
    display: flex;
    flex-basis: 0;
    align-items: center;
    justify-content: center;
    min-width: 0;
    white-space: nowrap;
  }
  .bar .black {
    background: #111;
    color: #fff;
  }
  .bar .drawn {
    background: #8b948f;
  }
  .bar .white {
    background: #f7f5ee;
    color: #111;
  }
`;
