import {
  cellAt,
  finalMargin,
  isOver,
  legalMoves,
  opposite,
  play,
  stableDiscs,
  type Position,
  type Side,
} from '../rules/position.ts';
import { cornerBeside, isCorner, neighboursOf, SQUARES, type Square } from '../rules/square.ts';

const NEIGHBOURS = SQUARES.map(neighboursOf);

export const isExposed = (position: Position, square: Square): boolean =>
  NEIGHBOURS[square].some((near) => cellAt(position, near) === 'empty');

/** Discs that touch an empty square: the other side's moves come from these. */
export const exposedDiscs = (position: Position, side: Side): Square[] =>
  SQUARES.filter((square) => cellAt(position, square) === side && isExposed(position, square));

export function emptyCornerBeside(position: Position, square: Square): Square | undefined {
  const corner = cornerBeside(square);
  return corner !== undefined && cellAt(position, corner) === 'empty' ? corner : undefined;
}

/** What a move does that a player can see on the board. */
export interface Effects {
  readonly square: Square;
  readonly after: Position;
  /** The other side's moves, and the corners among them. */
  readonly replies: readonly Square[];
  readonly cornersGiven: readonly Square[];
  readonly forcesPass: boolean;
  readonly winsAtOnce: boolean;
  /** The mover's moves after each reply, or at once if there is no reply. */
  readonly followUps: readonly (readonly Square[])[];
  /** The fewest moves that the mover can be left with. */
  readonly options: number;
  /** The mover's discs that are now known to be safe for good, and were not before. */
  readonly newlySafe: readonly Square[];
  readonly exposed: readonly Square[];
}

export function effectsOf(position: Position, square: Square): Effects {
  const side = position.turn;
  const after = play(position, square);
  const replies = legalMoves(after, opposite(side));
  const followUps = (replies.length > 0 ? replies.map((reply) => play(after, reply)) : [after]).map((next) =>
    legalMoves(next, side),
  );
  const safeBefore = stableDiscs(position, side);
  return {
    square,
    after,
    replies,
    cornersGiven: replies.filter(isCorner),
    forcesPass: replies.length === 0 && !isOver(after),
    winsAtOnce: isOver(after) && finalMargin(after, side) > 0,
    followUps,
    options: Math.min(...followUps.map((moves) => moves.length)),
    newlySafe: stableDiscs(after, side).filter((disc) => !safeBefore.includes(disc)),
    exposed: exposedDiscs(after, side),
  };
}
