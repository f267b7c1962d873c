import { dequal } from 'dequal/lite';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { FLIP_MS, SLOWNESS, WAVE_MS, type Pace } from '../game/pace.ts';
import { language } from '../i18n/language.ts';
import { flipsOf, makePosition, type Side } from '../rules/position.ts';
import { columnOf, distance, rowOf, squareName, SQUARES, type Square } from '../rules/square.ts';
import { boardStyles } from './board-styles.ts';
import './disc.ts';
import { emit } from './events.ts';
import { Hold } from './hold.ts';
import { LocalizedElement } from './localized.ts';
import { t } from '../i18n/messages/ui.ts';
import { markStyles } from './mark-styles.ts';
import { drawMarks, leaveMiddle } from './marks.ts';
import { Replay } from './replay.ts';
import { drawArrow } from './strokes.ts';
import { baseStyles } from './styles.ts';
import type { BoardView, Mark } from './views.ts';

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];
const KEY_STEPS: Readonly<Record<string, readonly [columns: number, rows: number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};
const D3 = 19;
const onBoard = (line: number): number => Math.max(0, Math.min(7, line));

/** A grid of 64 buttons with one tab stop. It is told what is legal, and sends `square-select` for any square. */
@customElement('reversi-board')
export class ReversiBoard extends LocalizedElement {
  /** Most new views of a screen leave its board as it was, and comparing is far cheaper than drawing. */
  @property({ attribute: false, hasChanged: (now, before) => !dequal(now, before) })
  view?: BoardView;
  @property({ type: Boolean }) dots = true;
  @property({ type: Boolean }) coordinates = true;
  @property() pace: Pace = 'normal';
  /** Makes the board a picture with this description. */
  @property() diagram = '';
  /** Keeps a click from taking the focus, on screens where the arrow keys step through a game. */
  @property({ type: Boolean }) leavesFocus = false;
  @state() private tabStop: Square = D3;
  /** The disc that has just been placed, from which the flips spread. */
  private origin?: Square;
  /** Whether the latest change of the discs is to be seen happening. */
  private isMoving = false;

  /** The view as it is drawn, which differs during a replay. */
  private drawn?: BoardView;

  private readonly replay = new Replay(this);
  private readonly hold = new Hold(this, (square) => emit(this, 'square-select', { square }));

  static override styles = [baseStyles, boardStyles, markStyles];

  private get order(): readonly Square[] {
    return this.view?.order ?? SQUARES;
  }

  override focus(): void {
    this.renderRoot.querySelectorAll('button')[this.order.indexOf(this.tabStop)]?.focus();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { view, replay, hold } = this;
    if (!view) return;
    const old = changed.get('view');
    if (old && !dequal(old.cells, view.cells)) hold.end();
    if (changed.has('view')) replay.follow(view, this.pace);
    // The flips of a held square belong to the position as it is.
    if (hold.square !== undefined) replay.end();
    const before = this.drawn;
    this.drawn = replay.frame ? { ...view, marks: [], ...replay.frame } : view;
    if (before && !dequal(before.cells, this.drawn.cells)) this.chooseMotion(before, this.drawn);
  }

  private chooseMotion(before: BoardView, { cells, last, still, preview }: BoardView): void {
    const placed = SQUARES.filter((square) => (before.cells[square] === 'empty') !== (cells[square] === 'empty'));
    const isPlaced = last !== undefined && before.cells[last] === 'empty';
    // Leaving a still board or a preview is a cut, unless one move leads from there to here.
    const isCut = before.still || (before.preview && !preview);
    this.isMoving = !still && (!isCut || (isPlaced && placed.length === 1));
    this.origin = this.isMoving && isPlaced ? last : undefined;
  }

  private onKey(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const place = this.order.indexOf(this.tabStop);
    this.tabStop = this.order[8 * onBoard(rowOf(place) + step[1]) + onBoard(columnOf(place) + step[0])];
    this.focus();
  }

  /** While a square is held, its flips take the place of all other marks. */
  private marksOf({ cells, turn: side, marks = [] }: BoardView): readonly Mark[] {
    const { square } = this.hold;
    if (square === undefined || !side) return marks;
    const flips = flipsOf(makePosition(cells, side), square);
    return [square, ...flips].map((at) => ({ kind: at === square ? 'ghost' : 'flip', square: at, side, spoken: '' }));
  }

  /** A move changes few of the squares, and only those are drawn again. */
  private drawChanged(view: BoardView, marks: readonly Mark[], square: Square): unknown {
    const { cells, legal, last, dots = this.dots, editable, arrows = [], pointed } = view;
    const own = marks.filter((mark) => mark.square === square);
    const said = arrows.flatMap(({ from, to, spoken }) => (from === square || to === square ? spoken : []));
    const looks = [cells[square], legal.includes(square), square === last, square === this.tabStop, dots, editable];
    return guard([square, ...looks, square === pointed, own.length && own, said.join(), this.diagram, language()], () =>
      this.drawSquare(view, own, said, square),
    );
  }

  private drawDisc(side: Side, square: Square): TemplateResult {
    const { origin } = this;
    const slowness = this.isMoving ? SLOWNESS[this.pace] : 0;
    return html`<reversi-disc
      class=${square === origin ? 'placed' : ''}
      .delay=${origin === undefined ? 0 : slowness * WAVE_MS * distance(origin, square)}
      .duration=${slowness * FLIP_MS}
      .side=${side}
    ></reversi-disc>`;
  }

  /** `said` is what the arrows that start or end here say. */
  private drawSquare(view: BoardView, own: readonly Mark[], said: readonly string[], square: Square): TemplateResult {
    const { cells, legal, last, dots = this.dots, editable, pointed } = view;
    const cell = cells[square];
    const isLegal = legal.includes(square);
    const isDotted = dots && isLegal;
    const content = html`${cell === 'empty' ? nothing : this.drawDisc(cell, square)}${
      isDotted && own.length === 0 ? html`<span class="dot"></span>` : nothing
    }${square === last && leaveMiddle(own) ? html`<span class="last"></span>` : nothing}${drawMarks(own, cell)}${
      square === pointed ? html`<span class="pointed"></span>` : nothing
    }`;
    if (this.diagram) return html`<div class="square">${content}</div>`;
    const notes = new Set([
      isDotted && t('legal'),
      square === last && t('last'),
      ...own.map(({ spoken }) => spoken),
      ...said,
      square === pointed && t('pointed'),
    ]);
    return html`<div role="gridcell">
      <button
        class="square"
        data-meaning=${square === last ? 'played' : 'square'}
        tabindex=${square === this.tabStop ? 0 : -1}
        aria-label=${[squareName(square), t(`cell.${cell}`), ...notes].filter(Boolean).join(t('comma'))}
        aria-disabled=${!editable && !isLegal}
        @focus=${() => (this.tabStop = square)}
        @pointerdown=${(event: PointerEvent) => this.hold.press(event, square, isLegal)}
        @click=${(event: MouseEvent) => this.hold.click(event, square)}
      >
        ${content}
      </button>
    </div>`;
  }

  protected override render(): TemplateResult | undefined {
    const { drawn: view, diagram, order } = this;
    if (!view) return undefined;
    const { coordinates = this.coordinates, arrows = [], preview, pointed } = view;
    const marks = this.marksOf(view);
    // After a quarter turn, the letters run down the side.
    const across = Number(columnOf(order[0]) === columnOf(order[1]));
    const at = pointed === undefined ? undefined : order.indexOf(pointed);
    const labels = (step: number, part: number, lineOf: (place: Square) => number): TemplateResult[] =>
      EIGHT.map(
        (line) =>
          html`<span class=${at !== undefined && lineOf(at) === line ? 'lit' : ''}
            >${squareName(order[step * line])[part]}</span
          >`,
      );
    const name = new Set([diagram || t('board'), preview, ...arrows.map(({ spoken }) => spoken)]);
    return html`<div class="frame ${coordinates ? 'labelled' : ''} ${preview ? 'previewing' : ''}">
      ${
        coordinates
          ? html`<div class="columns" aria-hidden="true">${labels(1, across, columnOf)}</div>
              <div class="rows" aria-hidden="true">${labels(8, 1 - across, rowOf)}</div>`
          : nothing
      }
      ${preview ? html`<div class="preview" aria-hidden="true">${preview}</div>` : nothing}
      <div
        class="grid"
        role=${diagram ? 'img' : 'grid'}
        aria-label=${[...name].filter(Boolean).join(t('comma'))}
        @keydown=${this.onKey}
        @mousedown=${(event: Event) => this.leavesFocus && event.preventDefault()}
      >
        ${EIGHT.map(
          (row) =>
            html`<div class="row" role=${diagram ? nothing : 'row'}>
              ${EIGHT.map((column) => this.drawChanged(view, marks, order[8 * row + column]))}
            </div>`,
        )}
        ${
          arrows.length > 0 && this.hold.square === undefined
            ? html`<svg class="arrows" viewBox="0 0 8 8" aria-hidden="true">
                ${arrows.map((arrow) => drawArrow(arrow, order))}
              </svg>`
            : nothing
        }
      </div>
    </div>`;
  }
}
