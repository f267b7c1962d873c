import { legalMoves, opposite, play, type Position, type Side } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { lineTo } from './faults/corners.ts';
import type { Figure, Role } from './figure.ts';
import { cornerStory, cornerWarning, type Reason } from './reasons.ts';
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
      // The chain to the corner is safe only once the move is played.
      return { roles: { [isPlayed && corner !== undefined ? 'safe' : 'concerned']: rest } };
    case 'safe-discs':
      return { count: { of: 'discs', squares } };
    case 'wins-corner': {
      if (squares.length === 0) return { roles: { prize: named }, arrows: arrowsTo(after, mover, named) };
      const lines = squares.flatMap((reply) => arrowsTo(play(after, reply), mover, named) ?? []);
      const arrows = lines.filter(({ from }, at) => lines.findIndex((line) => line.from === from) === at);
      return { roles: { prize: named }, arrows, count: { of: 'moves', side: other, squares } };
    }
    case 'aims-at-corner':
      return { roles: { prize: named }, arrows: arrowsTo(after, mover, named) };
    case 'saves-corner':
      return { roles: { denied: named }, arrows: isPlayed ? [] : arrowsTo(position, opposite(position.turn), named) };
    case 'gives-no-corner':
      return { roles: { denied: squares } };
    case 'takes-away':
      return { roles: { denied: squares, concerned: discs }, arrows: arrowsTo(position, other, squares) };
    case 'gains-moves':
      return { roles: { prize: squares }, arrows: arrowsTo(after, mover, squares) };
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

/** The other side's corners are threats, and the mover's are prizes. A trade that is the reason is numbered. */
function riskMarks(position: Position, reason: Reason, risk: Risk, isPlayed: boolean): Marks {
  const { kind, corners, back } = risk;
  const [mover, other, after] = [position.turn, opposite(position.turn), play(position, reason.square)];
  if (kind === 'out-of-reach') return { roles: { denied: corners } };
  const isStory = risk === cornerStory(reason);
  const backs = back === undefined || back === reason.square ? [] : [back];
  if (risk === reason.declined) {
    if (back !== undefined && isStory)
      return {
        roles: { concerned: corners, threat: backs },
        arrows: arrowsTo(play(position, corners[0]), other, [back]),
      };
    if (kind === 'contested') return { roles: { threat: corners } };
    // An arrow would draw the eye from the move's own reason.
    if (!isStory) return { roles: { prize: corners } };
    return { roles: { prize: corners }, arrows: arrowsTo(isPlayed ? after : position, mover, corners) };
  }
  if (!isStory) return { roles: { threat: corners } };
  return {
    roles: { threat: corners, prize: backs },
    arrows: arrowsTo(after, other, corners),
    count: { of: 'order', squares: [...(isPlayed ? [] : [reason.square]), ...corners, ...backs] },
  };
}

/** The marks for a good move's reason. A hint's move is still to be played. */
export function meritFigure(position: Position, reason: Reason, isPlayed = true): Figure {
  const { square, declined } = reason;
  const parts: Marks[] = [
    cornerStory(reason) ? {} : meritMarks(position, reason, isPlayed),
    isPlayed ? { roles: { better: [square] } } : {},
    ...[declined, cornerWarning(reason)].map((one) => (one ? riskMarks(position, reason, one, isPlayed) : {})),
  ];
  const roles: Partial<Record<Role, readonly Square[]>> = {};
  for (const [role, squares] of parts.flatMap((part) => Object.entries(part.roles ?? {})) as [Role, Square[]][])
    roles[role] = [...new Set([...(roles[role] ?? []), ...squares])];
  return {
    roles,
    count: parts.find((part) => part.count)?.count,
    arrows: parts.flatMap((part) => part.arrows ?? []),
    moves: isPlayed ? [square] : [],
  };
}
