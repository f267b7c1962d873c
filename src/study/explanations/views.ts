import { topicOf, type Aspect, type Explanation } from '../../coach/explanation.ts';
import { faultFigure, harmFigure } from '../../coach/faults/figures.ts';
import type { Figure } from '../../coach/figure.ts';
import { meritFigure } from '../../coach/merit-figure.ts';
import { cellAt, legalMoves } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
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

export function figureFor(explanation: Explanation, aspect: Aspect): Figure {
  if (explanation.kind === 'merit') return meritFigure(explanation.position, explanation.reason);
  return aspect === 'harm' ? harmFigure(explanation) : faultFigure(explanation, aspect);
}

/** The board that goes with `sayWhy`, or for `harm` with `sayHarm`. */
export const stillBoard = (explanation: Explanation, aspect: Aspect): StillBoard =>
  drawFigure(explanation.position, figureFor(explanation, aspect));

/** The marks for the better move while it is still to be played. */
function hintFigure(explanation: Explanation): Figure {
  const { position } = explanation;
  if (explanation.kind === 'merit') return meritFigure(position, explanation.reason, false);
  const { moves, roles, count, arrows } = faultFigure(explanation, 'better');
  const fromNow = count?.of === 'order' ? { ...count, squares: [...moves, ...count.squares] } : count;
  // A disc that the move wins and a reply takes back has the colour of its dot now, which would hide that.
  const regained = roles.lost?.filter((disc) => cellAt(position, disc) !== position.turn) ?? [];
  const concerned = [...(roles.concerned ?? []), ...regained];
  return { moves: [], roles: { ...roles, better: [], concerned }, count: fromNow, arrows };
}

/** The game's own board, ready for the move. The dots of the player's moves would be counted with the reason's marks. */
export function hintBoard(explanation: Explanation): BoardView {
  const { position, better } = explanation;
  const { marks = [], ...board } = drawFigure(position, hintFigure(explanation)).board;
  const isCounted = (square: Square): boolean =>
    marks.some((mark) => mark.kind === 'flip' || (mark.kind === 'count' && mark.square === square));
  const own = hintMarks(position, better[0]).filter(({ kind, square }) => kind === 'target' || !isCounted(square));
  return { ...board, marks: [...own, ...marks], legal: legalMoves(position), dots: false };
}
