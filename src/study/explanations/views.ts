import type { LineName } from '../../coach/comparison.ts';
import { topicOf, type Explanation } from '../../coach/explanation.ts';
import { faultFigure, harmFigure } from '../../coach/faults/figures.ts';
import { meritFigure } from '../../coach/merit-figure.ts';
import { link, type ScreenAction } from '../../screen/actions.ts';
import { makeHref } from '../../screen/routes.ts';
import { t } from '../../i18n/messages/explanations.ts';
import { t as lessonTitle } from '../../i18n/messages/lesson-titles.ts';
import { drawFigure, type StillBoard } from './draw-figure.ts';

export function lessonLink(explanation: Explanation): ScreenAction | undefined {
  const topic = topicOf(explanation);
  return topic && link(t('lesson', { title: lessonTitle(topic) }), makeHref('lesson', { argument: topic }));
}

/** The board that goes with `sayWhy`. For a fault, the worse move's board shows the better move too. */
export function stillBoard(explanation: Explanation, name: LineName): StillBoard {
  const { position } = explanation;
  return drawFigure(
    position,
    explanation.kind === 'fault' ? faultFigure(explanation, name) : meritFigure(position, explanation.reason),
  );
}

/** The board that goes with `sayHarm`, which hides the better move. */
export const harmBoard = (explanation: Explanation): StillBoard =>
  explanation.kind === 'fault'
    ? drawFigure(explanation.position, harmFigure(explanation))
    : stillBoard(explanation, 'better');
