import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { lineKey, replay, type Line, type Turn } from '../../../game/line.ts';
import { squareName } from '../../../rules/square.ts';
import { openingName } from '../../../views/openings/names.ts';
import { LocalizedElement } from '../../../ui/localized.ts';
import { sideName } from '../../../ui/names.ts';
import { baseStyles } from '../../../ui/styles.ts';
import { t } from '../../../i18n/messages/play-moves.ts';
import { watchSize } from '../../../ui/watch-size.ts';

interface Row {
  readonly number: number;
  black?: Turn;
  white?: Turn;
}

/** Black's move and White's reply share a row. A pass leaves a gap. */
function rowsOf(turns: readonly Turn[]): Row[] {
  const rows: Row[] = [];
  for (const [index, turn] of turns.entries()) {
    const last = rows.at(-1);
    if (turn.side === 'white' && last && !last.white) last.white = turn;
    else rows.push({ number: index + 1, [turn.side]: turn });
  }
  return rows;
}

const drawTurn = (turn?: Turn): TemplateResult =>
  html`<b
    >${turn && html`<i class="pip ${turn.side}" role="img" aria-label=${sideName(turn.side)}></i>${squareName(turn.square)}`}</b
  >`;

/** The moves so far and the opening's name, beside the board. It draws nothing where it has no room. */
@customElement('reversi-move-list')
export class ReversiMoveList extends LocalizedElement {
  /** A running clock changes the game every second, which must not scroll the list. */
  @property({ attribute: false, hasChanged: (line: Line, old?: Line) => !old || lineKey(line) !== lineKey(old) })
  line!: Line;
  @property({ type: Boolean }) private hasRoom = false;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        height: 100%;
        padding: 12px 14px;
        border-radius: 18px;
        background: var(--surface);
        font-size: 0.9375rem;
      }
      header {
        display: flex;
        justify-content: space-between;
        align-items: baseline;
        gap: 12px;
        margin-bottom: 6px;
      }
      h2 {
        font-size: inherit;
      }
      ol {
        padding: 0;
        overflow-y: auto;
      }
      li {
        display: grid;
        grid-template-columns: 3em 1fr 1fr;
        padding: 7px 8px;
        border-radius: 8px;
      }
      li:nth-child(odd) {
        background: var(--page);
      }
      b {
        font-weight: 600;
      }
      .pip {
        width: 11px;
        height: 11px;
        margin-right: 6px;
      }
    `,
  ];

  constructor() {
    super();
    watchSize(this, ({ height }) => (this.hasRoom = height > 0));
  }

  protected override updated(changed: PropertyValues): void {
    const list = this.renderRoot.querySelector('ol');
    if (list && changed.size > 0) requestAnimationFrame(() => (list.scrollTop = list.scrollHeight));
  }

  protected override render(): TemplateResult | undefined {
    if (!this.hasRoom) return undefined;
    const rows = rowsOf(replay(this.line));
    return html`<header>
        <h2 id="heading">${t('heading')}</h2>
        <span class="note">${openingName(this.line)}</span>
      </header>
      ${
        rows.length === 0
          ? html`<p class="note">${t('none')}</p>`
          : html`<ol tabindex="0" aria-labelledby="heading">
              ${rows.map(({ number, black, white }) => html`<li><span class="note">${number}</span>${drawTurn(black)}${drawTurn(white)}</li>`)}
            </ol>`
      }`;
  }
}
