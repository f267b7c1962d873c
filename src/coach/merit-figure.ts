import { cellAt, legalMoves, opposite, play, type Position, type Side } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { lineTo } from './faults/corners.ts';
import type { Figure, Role } from './figure.ts';
import type { Reason } from './reasons.ts';
import type { Risk } from './risks.ts';

type Marks = Partial<Omit<Figure, 'moves'>>;

/** The line along which a side can take a corner, if it can. */
const arrowsTo = (position: Position, side: Side, corners: readonly Square[]): Figure['arrows'] =>
  corners.filter((to) => legalMoves(position, side).includes(to)).map((to) => lineTo(position, side, to).arrow);

function meritMarks(position: Position, { kind, square, squares = [], corner }: Reason, isPlayed: boolean): Marks {
  const named = corner === undefined ? [] : [corner];
  const rest = squares.filter((one) => one !== square);
  switch (kind) {
    case 'safe-edge':
      // A disc that is still to be flipped is not safe yet.
      return { roles: { safe: rest.filter((disc) => isPlayed || cellAt(position, disc) === position.turn) } };
    case 'safe-discs':
      return { count: { of: 'discs', squares } };
    case 'wins-corner':
    case 'aims-at-corner':
      return { roles: { prize: named }, arrows: arrowsTo(play(position, square), position.turn, named) };
    case 'saves-corner':
      return { roles: { denied: named }, arrows: isPlayed ? [] : arrowsTo(position, opposite(position.turn), named) };
    case 'gives-no-corner':
    case 'takes-away':
      return { roles: { denied: squares } };
    case 'counted':
      return { count: { of: 'order', squares: isPlayed ? squares : [square, ...squares] } };
    case 'few-moves':
    case 'fewer-moves':
    case 'risky-replies':
    case 'opens-little':
      return { count: { of: 'moves', side: opposite(position.turn), squares } };
    case 'gains-moves':
      return { count: { of: 'moves', side: position.turn, squares } };
    case 'tucked-in':
    case 'last-in-region':
      return { count: { of: 'squares', squares } };
    case 'quiet':
    case 'flips-few':
      return { roles: { [isPlayed ? 'flipped' : 'concerned']: squares } };
    default:
      return { roles: { concerned: rest } };
  }
}

function riskRoles({ kind, corner, back }: Risk): Figure['roles'] {
  if (kind === 'waits' || kind === 'passed-over') return { prize: [corner] };
  if (kind === 'out-of-reach') return { denied: [corner] };
  return { threat: [corner], prize: back === undefined ? [] : [back] };
}

/** The marks for a good move's reason. A hint's move is still to be played. */
export function meritFigure(position: Position, reason: Reason, isPlayed = true): Figure {
  const { square, risk } = reason;
  const { roles: own, ...marks } = meritMarks(position, reason, isPlayed);
  const roles: Partial<Record<Role, readonly Square[]>> = { ...own, ...(isPlayed && { better: [square] }) };
  for (const [role, squares] of Object.entries(risk ? riskRoles(risk) : {}) as [Role, Square[]][])
    roles[role] = [...new Set([...(roles[role] ?? []), ...squares])];
  return { ...marks, roles, moves: isPlayed ? [square] : [] };
}
