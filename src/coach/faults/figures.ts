import { replay } from '../../game/line.ts';
import { opposite, play } from '../../rules/position.ts';
import { isCorner, type Square } from '../../rules/square.ts';
import { whenPlayed, type LineName } from '../comparison.ts';
import type { FaultExplanation } from '../explanation.ts';
import type { Figure } from '../figure.ts';
import { emptyCornerBeside } from '../shapes.ts';
import type { Harm, Point } from './cause.ts';
import { openCorners } from './corners.ts';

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

/** What makes the better move look bad: it touches a corner that is out of reach, or leaves one open, as the worse may. */
export function doubtOf({
  position,
  worse,
  better: [move],
  cause,
}: FaultExplanation): { name: 'touches' | 'either' | 'offers'; corner: Square } | undefined {
  const { corner: named, name } = cause?.better ?? {};
  if (name === 'count' || (named !== undefined && name !== 'safe-edge')) return undefined;
  const [open, anyway] = [move, worse[0]].map((one) => openCorners(play(position, one), opposite(position.turn)));
  const given = open.find((one) => !anyway.includes(one));
  if (given !== undefined) return { name: 'offers', corner: given };
  const corner = emptyCornerBeside(position, move) ?? open.at(0);
  return corner === undefined ? undefined : { name: open.includes(corner) ? 'either' : 'touches', corner };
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
  return { ...figure, arrows: figure.arrows?.filter(({ from, to }) => ![from, to].includes(fault.better[0])) };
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
  return { ...figure, roles: { ...figure.roles, [role]: [...squares] } };
}
