import { opposite, type Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import type { Figure, Role } from './figure.ts';
import type { Reason } from './reasons.ts';
import type { Risk } from './risks.ts';

type Marks = Partial<Omit<Figure, 'moves'>>;

function meritMarks(position: Position, { kind, square, squares = [], corner }: Reason, isPlayed: boolean): Marks {
  const named = corner === undefined ? [] : [corner];
  const rest = squares.filter((one) => one !== square);
  switch (kind) {
    case 'safe-edge':
      return { roles: { safe: rest } };
    case 'safe-discs':
      return { count: { of: 'discs', squares } };
    case 'wins-corner':
      return { roles: { prize: named } };
    case 'saves-corner':
      return { roles: { denied: named } };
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
    case 'quiet':
      return { roles: { [isPlayed ? 'flipped' : 'would-flip']: squares } };
    default:
      return { roles: { concerned: rest } };
  }
}

function riskRoles({ kind, corner, back }: Risk): Figure['roles'] {
  if (kind === 'waits') return { prize: [corner] };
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
