import type { Square } from '../../rules/square.ts';
import type { LineName } from '../comparison.ts';
import type { FaultExplanation } from '../explanation.ts';
import type { Figure } from '../figure.ts';
import type { Point } from './cause.ts';

function draw(move: Square, roles: Figure['roles'], { reply, figure }: Partial<Point<string>> = {}): Figure {
  const replies = reply === undefined ? [] : [reply];
  return { ...figure, moves: [move, ...replies], roles: { ...figure?.roles, ...roles, reply: replies } };
}

/** What goes wrong after the worse move, with nothing that gives the better one away. */
export const harmFigure = ({ worse: [move], cause }: FaultExplanation): Figure =>
  draw(move, { played: [move] }, cause?.harm);

/** The board of the worse move shows the better move too. */
export function faultFigure({ worse: [move], better: [better], cause }: FaultExplanation, name: LineName): Figure {
  if (name === 'better') return draw(better, { better: [better] }, cause?.better);
  const point = cause && (cause.harm ?? { figure: cause.missed });
  return draw(move, { played: [move], better: [better] }, point);
}
