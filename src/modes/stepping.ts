import type { Position, Side } from '../rules/position.ts';
import { studyText } from '../text/review.ts';
import { lineRoute } from './routes.ts';
import { link } from './table.ts';
import type { Action } from './view.ts';

// Actions that the screens for looking at a game share.

export const stepActions = (canGoBack: boolean, canGoOn: boolean): [Action, Action] => [
  { label: studyText.previous, icon: 'back', intent: { type: 'step', by: -1 }, disabled: !canGoBack },
  { label: studyText.next, icon: 'next', intent: { type: 'step', by: 1 }, disabled: !canGoOn },
];

/** Starts a practice game against Ben from a position. */
export const playOn = (start: Position, side: Side = start.turn, more?: Partial<Action>): Action =>
  link(studyText.playOn, lineRoute('practice', { start, moves: [] }, { side }), more);
