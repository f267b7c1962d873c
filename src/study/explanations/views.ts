import type { LineName } from '../../coach/comparison.ts';
import { explainedLine, highlightsAt, movesToShow, topicOf, type Explanation } from '../../coach/explanation.ts';
import { faultFigure, harmFigure } from '../../coach/faults/figures.ts';
import { meritFigure } from '../../coach/merit-figure.ts';
import { replay } from '../../game/line.ts';
import { plain } from '../../i18n/phrase.ts';
import { cellAt, type Position } from '../../rules/position.ts';
import type { BoardView, Mark } from '../../ui/views.ts';
import { link, type ScreenAction } from '../../screen/actions.ts';
import { presentBoard } from '../../views/board-views.ts';
import { makeHref } from '../../screen/routes.ts';
import { t } from '../../i18n/messages/explanations.ts';
import { t as lessonTitle } from '../../i18n/messages/lesson-titles.ts';
import { drawFigure, type StillBoard } from './draw-figure.ts';
import { movesInLine, notation } from './notation.ts';
import type { PlayOut } from './play-out.ts';

export function lessonLink(explanation: Explanation): ScreenAction | undefined {
  const topic = topicOf(explanation);
  return topic && link(t('lesson', { title: lessonTitle(topic) }), makeHref('lesson', { argument: topic }));
}

/** The board after `step` moves of a line, with those moves numbered and the squares concerned marked. */
export function lineBoard(
  explanation: Explanation,
  name: LineName,
  step: number,
): { position: Position; board: BoardView } {
  const turns = replay({ start: explanation.position, moves: explainedLine(explanation, name).slice(0, step) });
  const position = turns.at(-1)?.after ?? explanation.position;
  const numbers = turns.map(({ square }, index): Mark => {
    const side = cellAt(position, square) === 'black' ? 'black' : 'white';
    const number = index + 1;
    return { kind: 'number', square, side, text: String(number), spoken: t('mark.inLine', { number }) };
  });
  const concerned = [...new Set(highlightsAt(explanation, name, step))].map((square): Mark => ({
    kind: 'danger',
    square,
    spoken: t('mark.concerned'),
  }));
  const marks = [...concerned, ...numbers];
  return { position, board: presentBoard(position, false, { last: turns.at(-1)?.square, marks, coordinates: true }) };
}

/** A line's moves as far as its point, for a screen reader. */
export function sayLine({ explanation, name }: PlayOut): string {
  const moves = explainedLine(explanation, name).slice(0, movesToShow(explanation, name));
  return plain(notation(movesInLine(explanation.position, moves)));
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
