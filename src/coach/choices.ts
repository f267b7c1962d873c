import { flipsOf, legalMoves, opposite, play, type Position, type Side } from '../rules/position.ts';
import { isCorner, type Square } from '../rules/square.ts';

/** What a player can see of a move without looking further. */
export interface Choice {
  readonly square: Square;
  readonly flips: readonly Square[];
  readonly after: Position;
  /** The other side's moves after it, those of them that are new, and those that are corners. */
  readonly replies: readonly Square[];
  readonly opened: readonly Square[];
  readonly corners: readonly Square[];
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
    return { square, flips: flipsOf(position, square), after, replies, opened, corners: replies.filter(isCorner) };
  };
  const others = legalMoves(position).filter((square) => square !== chosen);
  return { ...choiceOf(chosen), position, mover, other, threats, others: others.map(choiceOf) };
}
