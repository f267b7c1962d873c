import { isLegal, legalMoves, play, type Position, type Side } from '../rules/position.ts';
import { isCorner, type Square } from '../rules/square.ts';
import type { Choices } from './choices.ts';
import { wedgedBetween } from './edge-merits.ts';
import { EDGES, emptyCornerBeside } from './shapes.ts';

/** What makes a good move look bad, and what makes it all right if that can be seen. */
export interface Risk {
  readonly kind:
    /** The other side can take the corners: as it can after any move; for `back`; or for nothing that shows. */
    | 'lost-anyway'
    | 'for-corner'
    | 'for-wedge'
    | 'given'
    /** The other side could take the corners before the move too. */
    | 'open-already'
    /** The same, and every move that stops it leaves the other side more moves. */
    | 'dear-to-save'
    /** The move is beside the corner, and the other side cannot take the corner yet. */
    | 'out-of-reach'
    /** The mover could take the corner, and still can after any reply. */
    | 'waits'
    /** The mover could take the corner, but the other side would get `back`: a corner, or a wedge. */
    | 'costs-corner'
    | 'costs-wedge'
    /** The mover could take the corner, but that would leave the other side more moves. */
    | 'costs-moves'
    /** The mover could take the corner, and now the other side can. */
    | 'contested'
    /** The mover could take the corner, and a reply may take that chance away. */
    | 'passed-over';
  readonly corners: readonly Square[];
  readonly back?: Square;
  /** How many moves the other side has after this move, and after the corner. */
  readonly replies?: readonly [number, number];
}

/** What a side gets at once when the other takes a corner: a corner that is not `known`, or a wedge beside it. */
function returnFor(
  position: Position,
  corner: Square,
  side: Side,
  isKnown: (corner: Square) => boolean,
): Square | undefined {
  const taken = play(position, corner);
  const moves = taken.turn === side ? legalMoves(taken) : [];
  const beside = EDGES.filter(([first]) => first === corner).map(([, second]) => second);
  return (
    moves.find((move) => isCorner(move) && !isKnown(move)) ??
    moves.find((move) => beside.includes(move) && wedgedBetween(taken, move))
  );
}

function cornersGiven({ after, corners, others, mover, position, threats, replies }: Choices): Risk {
  const back = corners.length === 1 ? returnFor(after, corners[0], mover, (one) => isLegal(position, one)) : undefined;
  if (back !== undefined) return { kind: isCorner(back) ? 'for-corner' : 'for-wedge', corners, back };
  const saving = others.filter((choice) => corners.some((corner) => !choice.corners.includes(corner)));
  if (saving.length === 0) return { kind: 'lost-anyway', corners };
  if (!corners.every((corner) => threats.includes(corner))) return { kind: 'given', corners };
  const isDear = saving.every((choice) => choice.replies.length > replies.length);
  return { kind: isDear ? 'dear-to-save' : 'open-already', corners };
}

/** Why a corner that the mover could take is left. */
export function declinedCorner(choices: Choices): Risk | undefined {
  const { position, square, after, replies, mover, other, others } = choices;
  const open = others.filter((choice) => isCorner(choice.square));
  if (isCorner(square) || open.length === 0) return undefined;
  const next = [after, ...replies.map((reply) => play(after, reply))];
  const waiting = open.find((corner) => next.every((one) => legalMoves(one, mover).includes(corner.square)));
  if (waiting) return { kind: 'waits', corners: [waiting.square] };
  const [corner] = open;
  const corners = [corner.square];
  if (replies.includes(corner.square)) return { kind: 'contested', corners };
  const back = returnFor(position, corner.square, other, (one) => replies.includes(one));
  if (back !== undefined) return { kind: isCorner(back) ? 'costs-corner' : 'costs-wedge', corners, back };
  // One move more is no reason to leave a corner.
  if (corner.replies.length < replies.length + 2) return { kind: 'passed-over', corners };
  return { kind: 'costs-moves', corners, replies: [replies.length, corner.replies.length] };
}

/** What the move does for the other side's corners. */
export function riskOf(choices: Choices): Risk | undefined {
  const { position, square, corners } = choices;
  if (isCorner(square)) return undefined;
  if (corners.length > 0) return cornersGiven(choices);
  const beside = legalMoves(position).some(isCorner) ? undefined : emptyCornerBeside(position, square);
  return beside === undefined ? undefined : { kind: 'out-of-reach', corners: [beside] };
}
