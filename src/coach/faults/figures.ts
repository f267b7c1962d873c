import { endPosition, replay } from '../../game/line.ts';
import { opposite, play } from '../../rules/position.ts';
import { isCorner, type Square } from '../../rules/square.ts';
import { whenPlayed, type LineName } from '../comparison.ts';
import type { FaultExplanation } from '../explanation.ts';
import type { Figure } from '../figure.ts';
import { emptyCornerBeside } from '../shapes.ts';
import type { Harm, Point } from './cause.ts';
import { lineTo, openCorners } from './corners.ts';

/** The newest move's flips are ringed, except in an ending that is counted out, which marks the flips still to come. */
function draw(
  { position }: FaultExplanation,
  move: Square,
  roles: Figure['roles'],
  { reply, figure }: Partial<Point<string>> = {},
): Figure {
  const replies = reply === undefined ? [] : [reply];
  const moves = [move, ...replies];
  const flipped = figure?.count?.of === 'order' ? [] : replay({ start: position, moves }).at(-1)!.flips;
  const concerned = figure?.roles?.concerned?.filter((square) => !flipped.includes(square));
  return { ...figure, moves, roles: { ...figure?.roles, ...roles, concerned, flipped, reply: replies } };
}

/** What makes the better move look bad: it opens a corner that the worse does not, or touches one that is out of reach. */
export function doubtOf({
  position,
  worse,
  better: [move],
  cause,
}: FaultExplanation): { name: 'touches' | 'offers'; corner: Square } | undefined {
  const { corner: named, name } = cause?.better ?? {};
  // An ending that is counted out shows who gets each corner.
  if (name === 'count') return undefined;
  const [open, anyway] = [move, worse[0]].map((one) => openCorners(play(position, one), opposite(position.turn)));
  const given = open.find((one) => !anyway.includes(one) && one !== named);
  if (given !== undefined) return { name: 'offers', corner: given };
  const corner = named === undefined || name === 'safe-edge' ? emptyCornerBeside(position, move) : undefined;
  return corner === undefined || open.includes(corner) ? undefined : { name: 'touches', corner };
}

/** If the worse move takes a corner: whether best play after the better move gets that corner too. */
export function cornerTaken({ position, worse: [move], better }: FaultExplanation): 'waits' | 'costs' | undefined {
  if (!isCorner(move) || isCorner(better[0])) return undefined;
  return whenPlayed(replay({ start: position, moves: better }), position.turn, move) < 0 ? 'costs' : 'waits';
}

/** What goes wrong after the worse move, unless that names the better move's square. */
export function harmAlone({ better: [better], cause }: FaultExplanation): Point<Harm> | undefined {
  const { corner, square, reply } = cause?.harm ?? {};
  return [corner, square, reply].includes(better) ? undefined : cause?.harm;
}

export function harmFigure(fault: FaultExplanation): Figure {
  const [move] = fault.worse;
  const figure = draw(fault, move, { played: [move] }, harmAlone(fault));
  const [better] = fault.better;
  return {
    ...figure,
    roles: { ...figure.roles, concerned: figure.roles.concerned?.filter((square) => square !== better) },
    arrows: figure.arrows?.filter(({ from, to }) => ![from, to].includes(better)),
  };
}

/** The board of the worse move rings the better move too, unless a disc or a number stands there. */
export function faultFigure(fault: FaultExplanation, name: LineName): Figure {
  const { worse, better, cause } = fault;
  if (name === 'worse') {
    const point: Partial<Point<string>> = cause?.harm ?? { figure: cause?.missed };
    const isCovered = point.reply === better[0] || point.figure?.count?.squares.includes(better[0]);
    return draw(fault, worse[0], { played: [worse[0]], better: isCovered ? [] : [better[0]] }, point);
  }
  const figure = draw(fault, better[0], { better: [better[0]] }, cause?.better);
  const doubt = doubtOf(fault);
  if (!doubt) return figure;
  const role = doubt.name === 'touches' ? 'denied' : 'threat';
  const squares = new Set([...(figure.roles[role] ?? []), doubt.corner]);
  const [shown, other] = [endPosition({ start: fault.position, moves: figure.moves }), opposite(fault.position.turn)];
  const line = openCorners(shown, other).filter((corner) => corner === doubt.corner);
  const arrows = [...(figure.arrows ?? []), ...line.map((corner) => lineTo(shown, other, corner).arrow)];
  return { ...figure, arrows, roles: { ...figure.roles, [role]: [...squares] } };
}
