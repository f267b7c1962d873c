import { flipsOf, legalMoves, opposite, play, type Position, type Side } from '../rules/position.ts';
import { isCorner, type Square } from '../rules/square.ts';
import { emptyCornerBeside } from './shapes.ts';

/** What a player can see of a move without looking further. */
export interface Choice {
  readonly square: Square;
  readonly flips: readonly Square[];
  readonly after: Position;
  /** The other side's moves after it, those of them that are new, and those that are corners. */
  readonly replies: readonly Square[];
  readonly opened: readonly Square[];
  readonly corners: readonly Square[];
  /** Whether it is beside an empty corner, or lets the other side take one. */
  readonly isRisky: boolean;
}

/** One move, set beside all the others. */
export interface Choices extends Choice {
  readonly position: Position;
  readonly mover: Side;
  readonly other: Side;
  /** The moves that the other side would have, if it were on turn now. */
  readonly threats: readonly Square[];
  readonly others: readonly Choice[];
}

export function choicesAt(position: Position, chosen: Square): Choices {
  const [mover, other] = [position.turn, opposite(position.turn)];
  const threats = legalMoves(position, other);
  const choiceOf = (square: Square): Choice => {
    const after = play(position, square);
    const replies = legalMoves(after, other);
    const opened = replies.filter((reply) => !threats.includes(reply));
    const corners = replies.filter(isCorner);
    const isRisky = corners.length > 0 || emptyCornerBeside(position, square) !== undefined;
    return { square, flips: flipsOf(position, square), after, replies, opened, corners, isRisky };
  };
  const others = legalMoves(position).filter((square) => square !== chosen);
  return { ...choiceOf(chosen), position, mover, other, threats, others: others.map(choiceOf) };
}
