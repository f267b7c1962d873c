import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { baseStyles } from '../../ui/styles.ts';
import { drawTile, tileStyles, type Tile } from '../../ui/tile.ts';

/** The ways to a game that is not in the list. */
@customElement('reversi-games-ways')
export class ReversiGamesWays extends LitElement {
  @property({ attribute: false }) links: readonly Tile[] = [];

  static override styles = [
    baseStyles,
    tileStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: 8px;
        --tile-height: 56px;
      }
      .tile {
        flex: 1 1 max(8.5rem, 40%);
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`${this.links.map((tile) => drawTile(tile))}`;
  }
}
