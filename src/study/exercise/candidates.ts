import { topicOf, type Explanation } from '../../coach/explanation.ts';
import { safeMoves } from '../../coach/shapes.ts';
import { t as lessonTitle } from '../../i18n/messages/lesson-titles.ts';
import { t } from '../../i18n/messages/retry.ts';
import { legalMoves, play, type Position } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { ringsOn, type Shown } from '../../views/board-views.ts';

const CANDIDATES = 3;

/** The answer and the moves that look most like one, but never all that there are. */
function candidatesFor(position: Position, answer: Square, played?: Square): Square[] {
  const others = legalMoves(position).filter((square) => square !== answer && square !== played);
  const safe = safeMoves(position, position.turn);
  const choicesLeft = (square: Square): number => legalMoves(play(position, square)).length;
  const decoys = others.sort((a, b) => +safe.includes(b) - +safe.includes(a) || choicesLeft(a) - choicesLeft(b));
  return [answer, ...decoys.slice(0, Math.min(CANDIDATES - 1, others.length - 1))].sort((a, b) => a - b);
}

/** The hint where one move is to be found: a few ringed squares, and the theme. `played` is known to be wrong. */
export function presentCandidates(
  position: Position,
  answer: { readonly square: Square; readonly explanation: Explanation },
  played?: Square,
): Shown {
  const topic = topicOf(answer.explanation);
  return {
    message: { lead: t('amongRinged'), rest: topic && t('thinkOf', { topic: lessonTitle(topic) }) },
    marks: ringsOn(candidatesFor(position, answer.square, played), t('candidate')),
  };
}
