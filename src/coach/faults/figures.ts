import type { Square } from '../../rules/square.ts';
import type { LineName } from '../comparison.ts';
import type { FaultExplanation } from '../explanation.ts';
import type { Figure } from '../figure.ts';
import type { Harm, Point } from './cause.ts';

function draw(move: Square, roles: Figure['roles'], { reply, figure }: Partial<Point<string>> = {}): Figure {
  const replies = reply === undefined ? [] : [reply];
  return { ...figure, moves: [move, ...replies], roles: { ...figure?.roles, ...roles, reply: replies } };
}

/** What goes wrong after the worse move, unless that names the better move's square. */
export function harmAlone({ better: [better], cause }: FaultExplanation): Point<Harm> | undefined {
  const { corner, square, reply } = cause?.harm ?? {};
  return [corner, square, reply].includes(better) ? undefined : cause?.harm;
}

export const harmFigure = (fault: FaultExplanation): Figure =>
  draw(fault.worse[0], { played: [fault.worse[0]] }, harmAlone(fault));

/** The board of the worse move shows the better move too. */
export function faultFigure({ worse: [move], better: [better], cause }: FaultExplanation, name: LineName): Figure {
  if (name === 'better') return draw(better, { better: [better] }, cause?.better);
  const point = cause && (cause.harm ?? { figure: cause.missed });
  return draw(move, { played: [move], better: [better] }, point);
}
