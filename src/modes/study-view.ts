import type { Grade } from '../coach/grades.ts';
import type { Side } from '../rules/position.ts';
import type { Action, Fact, TableView } from './view.ts';

export interface GraphView {
  /** Black's lead before each move and after the last, where it is known yet. */
  readonly margins: readonly (number | undefined)[];
  readonly cursor: number;
  /** The indexes of mistakes and blunders. */
  readonly errors: readonly number[];
  /** Where the cursor is, and who leads there. */
  readonly place: string;
  readonly lead: string;
}

export interface MoveRow {
  readonly side: Side;
  readonly name: string;
  readonly grade?: Grade;
  readonly note: string;

  readonly current: boolean;
}

export interface Details {
  readonly facts: readonly Fact[];
  /** `stays` keeps the sheet open, for actions whose outcome is told in it. */
  readonly groups: readonly {
    readonly heading: string;
    readonly actions: readonly Action[];
    readonly stays?: boolean;
  }[];
  readonly status?: string;
  readonly moves: readonly MoveRow[];
}

/** A board that steps through a game: review and analysis. */
export interface StudyView extends TableView {
  readonly graph?: GraphView;
  readonly details: Details;
}
