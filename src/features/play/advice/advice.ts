import { explainFault, explainMerit, type Explanation } from '../../../coach/explanation.ts';
import { discsLost } from '../../../coach/grades.ts';
import { chooseHint } from '../../../coach/hint.ts';
import { legalMoves, type Position } from '../../../rules/position.ts';
import type { Square } from '../../../rules/square.ts';
import type { Finding, Report } from '../../../worker/protocol.ts';

export { PlayOut } from '../../../study/explanations/play-out.ts';

/** A hint, or a warning about the move just made. */
export interface Advice {
  readonly explanation: Explanation;
  /** The moves that the player is told are good. A review leaves them ungraded. */
  readonly suggested: readonly Square[];
  readonly isBook?: boolean;
}

export function hintFrom(position: Position, report: Report, strength: number): Advice {
  const { moves, exact, isBook } = report;
  const chosen = chooseHint(position, { ...report, strength });
  const { line = [chosen] } = moves.find(({ square }) => square === chosen)!;
  const equals = moves.filter(({ score }) => discsLost({ bestScore: moves[0].score, playedScore: score, exact }) === 0);
  const explanation = explainMerit(position, line);
  const all = legalMoves(position);
  const isAnyGood = equals.length === all.length && explanation.reason.kind === 'calculation';
  return { explanation, suggested: isAnyGood ? all : [chosen], isBook };
}

export const warningFrom = (position: Position, { follows, line }: Finding): Advice => ({
  explanation: explainFault(position, follows, line),
  suggested: [line[0]],
});
