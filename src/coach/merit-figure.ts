import { cellAt, legalMoves, opposite, play, type Position, type Side } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { lineTo } from './faults/corners.ts';
import type { Figure, Role } from './figure.ts';
import type { Reason } from './reasons.ts';
import type { Risk } from './risks.ts';

type Marks = Partial<Omit<Figure, 'moves'>>;

/** The line along which a side can take each square, if it can. */
const arrowsTo = (position: Position, side: Side, squares: readonly Square[]): Figure['arrows'] =>
  squares.filter((to) => legalMoves(position, side).includes(to)).map((to) => lineTo(position, side, to).arrow);

function meritMarks(position: Position, reason: Reason, isPlayed: boolean): Marks {
  const { kind, square, squares = [], steps = [], corner, disc, rival } = reason;
  const [mover, other, after] = [position.turn, opposite(position.turn), play(position, square)];
  const [named, discs, rivals] = [corner, disc, rival].map((one) => (one === undefined ? [] : [one]));
  const rest = squares.filter((one) => one !== square);
  switch (kind) {
    case 'safe-edge':
      if (corner === undefined) return { roles: { concerned: rest } };
      // A disc that is still to be flipped is not safe yet.
      return { roles: { safe: rest.filter((disc) => isPlayed || cellAt(position, disc) === position.turn) } };
    case 'safe-discs':
      return { count: { of: 'discs', squares } };
    case 'wins-corner':
    case 'aims-at-corner':
      return { roles: { prize: named }, arrows: arrowsTo(after, mover, named) };
    case 'saves-corner':
      return { roles: { denied: named }, arrows: isPlayed ? [] : arrowsTo(position, opposite(position.turn), named) };
    case 'gives-no-corner':
      return { roles: { denied: squares } };
    case 'takes-away':
      return { roles: { denied: squares, concerned: discs }, arrows: arrowsTo(position, other, squares) };
    case 'gains-moves':
      return { roles: { prize: squares, concerned: discs }, arrows: arrowsTo(after, mover, squares) };
    case 'takes-first':
      return { arrows: arrowsTo(position, other, [square]) };
    case 'nearly-quiet':
      return { roles: { concerned: discs } };
    case 'avoids-bait':
      return { roles: { concerned: rivals, denied: named }, arrows: arrowsTo(play(position, rivals[0]), other, named) };
    case 'resists-greed':
      return { roles: { concerned: rivals } };
    case 'last-in-region':
      return { roles: { threat: [squares[0]], prize: [squares[1]] } };
    case 'counted':
      return { count: { of: 'order', squares: [...(isPlayed ? [] : [square]), ...steps.map((step) => step.square)] } };
    case 'few-moves':
    case 'fewer-moves':
    case 'risky-replies':
      return { count: { of: 'moves', side: opposite(position.turn), squares } };
    case 'central':
      return { roles: { concerned: squares } };
    case 'tucked-in':
      return { count: { of: 'squares', squares } };
    case 'quiet':
    case 'flips-few':
    case 'flips-one':
      return { roles: { [isPlayed ? 'flipped' : 'concerned']: squares } };
    default:
      return { roles: { concerned: rest } };
  }
}

/** A word about a corner gets an outline, so that the reason stays the strongest mark. A trade that is the reason is drawn in full. */
function riskMarks(position: Position, reason: Reason, { kind, corners, back }: Risk): Marks {
  const [after, backs] = [play(position, reason.square), back === undefined ? [] : [back]];
  if (reason.kind === 'calculation' && (kind === 'for-corner' || kind === 'for-wedge'))
    return { roles: { threat: corners, prize: backs }, arrows: arrowsTo(after, opposite(position.turn), corners) };
  if (kind === 'out-of-reach') return { roles: { denied: corners } };
  const marked: readonly (Square | undefined)[] = reason.kind === 'last-in-region' ? reason.squares! : [reason.corner];
  return { roles: { concerned: [...corners, ...backs].filter((square) => !marked.includes(square)) } };
}

/** The marks for a good move's reason. A hint's move is still to be played. */
export function meritFigure(position: Position, reason: Reason, isPlayed = true): Figure {
  const { square, risk } = reason;
  const { roles: own, ...marks } = meritMarks(position, reason, isPlayed);
  const roles: Partial<Record<Role, readonly Square[]>> = { ...own, ...(isPlayed && { better: [square] }) };
  const risky = risk ? riskMarks(position, reason, risk) : {};
  for (const [role, squares] of Object.entries(risky.roles ?? {}) as [Role, Square[]][])
    roles[role] = [...new Set([...(roles[role] ?? []), ...squares])];
  return {
    ...marks,
    roles,
    arrows: [...(marks.arrows ?? []), ...(risky.arrows ?? [])],
    moves: isPlayed ? [square] : [],
  };
}
