import type { LineName } from '../../coach/comparison.ts';
import { topicOf, type Explanation, type MeritExplanation } from '../../coach/explanation.ts';
import { faultFigure, harmFigure } from '../../coach/faults/figures.ts';
import type { Figure } from '../../coach/figure.ts';
import { meritFigure } from '../../coach/merit-figure.ts';
import { legalMoves } from '../../rules/position.ts';
import { link, type ScreenAction } from '../../screen/actions.ts';
import { makeHref } from '../../screen/routes.ts';
import type { BoardView } from '../../ui/views.ts';
import { hintMarks } from '../../views/board-views.ts';
import { t } from '../../i18n/messages/explanations.ts';
import { t as lessonTitle } from '../../i18n/messages/lesson-titles.ts';
import { drawFigure, type StillBoard } from './draw-figure.ts';

export function lessonLink(explanation: Explanation): ScreenAction | undefined {
  const topic = topicOf(explanation);
  return topic && link(t('lesson', { title: lessonTitle(topic) }), makeHref('lesson', { argument: topic }));
}

/** Which side of an explanation is on the board. `harm` is the worse move with the better one kept back. */
export type Aspect = LineName | 'harm';

export function figureFor(explanation: Explanation, aspect: Aspect): Figure {
  if (explanation.kind === 'merit') return meritFigure(explanation.position, explanation.reason);
  return aspect === 'harm' ? harmFigure(explanation) : faultFigure(explanation, aspect);
}

/** The board that goes with `sayWhy`, or for `harm` with `sayHarm`. */
export const stillBoard = (explanation: Explanation, aspect: Aspect): StillBoard =>
  drawFigure(explanation.position, figureFor(explanation, aspect));

/** The game's own board, ready for the move. The dots of the player's moves would be counted with the reason's marks. */
export function hintBoard({ position, reason }: MeritExplanation): BoardView {
  const { marks = [], ...board } = drawFigure(position, meritFigure(position, reason, false)).board;
  const own = hintMarks(position, reason.square).filter(
    ({ kind, square }) => kind === 'target' || !marks.some((mark) => mark.kind === 'count' && mark.square === square),
  );
  return { ...board, marks: [...own, ...marks], legal: legalMoves(position), dots: false };
}
