import { isLegal, legalMoves, play } from '../rules/position.ts';
import { isCorner, type Square } from '../rules/square.ts';
import type { Choices } from './choices.ts';
import { wedgedBetween } from './edge-merits.ts';
import { cornerOfXSquare, EDGES } from './shapes.ts';

/** What makes a good move look bad, and what makes it all right if that can be seen. */
export interface Risk {
  readonly kind:
    /** The other side can take the corner: whatever is played; for `back`; or for nothing that shows. */
    | 'lost-anyway'
    | 'for-corner'
    | 'for-wedge'
    | 'given'
    /** The move is on the corner's X-square, and the other side cannot take the corner yet. */
    | 'out-of-reach'
    /** The mover could take the corner, and still can after any reply. */
    | 'waits'
    /** The same, but a reply may take that chance away. */
    | 'passed-over';
  readonly corner: Square;
  readonly back?: Square;
}

function cornerGiven({ after, corners, others, mover, position }: Choices): Risk {
  const corner = corners.find((given) => others.some((choice) => !choice.corners.includes(given)));
  if (corner === undefined) return { kind: 'lost-anyway', corner: corners[0] };
  const taken = play(after, corner);
  const moves = taken.turn === mover ? legalMoves(taken) : [];
  const other = moves.find((move) => isCorner(move) && !isLegal(position, move));
  if (other !== undefined) return { kind: 'for-corner', corner, back: other };
  const beside = EDGES.filter(([first]) => first === corner).map(([, second]) => second);
  const wedge = moves.find((move) => beside.includes(move) && wedgedBetween(taken, move));
  return wedge === undefined ? { kind: 'given', corner } : { kind: 'for-wedge', corner, back: wedge };
}

export function riskOf(choices: Choices): Risk | undefined {
  const { position, square, after, replies, corners, mover } = choices;
  if (isCorner(square)) return undefined;
  if (corners.length > 0) return cornerGiven(choices);
  const beside = cornerOfXSquare(position, square);
  const open = legalMoves(position).filter(isCorner);
  const waiting = open.find((corner) =>
    [after, ...replies.map((reply) => play(after, reply))].every((next) => legalMoves(next, mover).includes(corner)),
  );
  if (waiting !== undefined) return { kind: 'waits', corner: waiting };
  if (open.length > 0) return { kind: 'passed-over', corner: open[0] };
  return beside === undefined ? undefined : { kind: 'out-of-reach', corner: beside };
}
