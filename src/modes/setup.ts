import { cellsOf, opposite, positionOf, START, type Cell, type Position } from '../rules/position.ts';
import { squareName } from '../rules/square.ts';
import { setupText } from '../text/analysis.ts';
import { commonText } from '../text/common.ts';
import { spoken } from '../text/message.ts';
import { Mode, type Ports } from './mode.ts';
import { lineRoute } from './routes.ts';
import { boardOf, seatsOf } from './table.ts';
import type { Intent, TableView } from './view.ts';

const NEXT_CELL: Readonly<Record<Cell, Cell>> = { empty: 'black', black: 'white', white: 'empty' };

/** Edits a position for the analysis board. */
export class SetupMode extends Mode<TableView> {
  private change?: string;

  constructor(
    ports: Ports,
    private position: Position,
  ) {
    super(ports);
  }

  view(): TableView {
    const { position } = this;
    const message = setupText.how(position.turn);
    return {
      title: setupText.title,
      board: boardOf(position, false, { editable: true }),
      message,
      seats: seatsOf(position, (side) => ({
        name: commonText.sides[side],
        detail: '',
        active: side === position.turn,
      })),
      actions: [
        { label: setupText.clear, icon: 'trash', intent: { type: 'clear' } },
        { label: setupText.start, icon: 'board', intent: { type: 'start-position' } },
        { label: setupText.turn, icon: 'swap', intent: { type: 'switch-turn' } },
        { label: setupText.done, icon: 'check', intent: { type: 'done' }, primary: true },
      ],
      announcement: this.change ?? spoken(message),
    };
  }

  override handle(intent: Intent): void {
    const { position } = this;
    const cells = cellsOf(position);
    this.change = undefined;
    if (intent.type === 'square') {
      cells[intent.square] = NEXT_CELL[cells[intent.square]];
      this.position = positionOf(cells, position.turn);
      this.change = setupText.changed(squareName(intent.square), cells[intent.square]);
    } else if (intent.type === 'clear') this.position = positionOf(cells.fill('empty'), position.turn);
    else if (intent.type === 'start-position') this.position = START;
    else if (intent.type === 'switch-turn') this.position = { ...position, turn: opposite(position.turn) };
    const line = { start: this.position, moves: [] };
    if (intent.type === 'done') this.ports.page.go(lineRoute('analysis', line), true);
    else this.ports.page.remember(lineRoute('setup', line));
  }
}
