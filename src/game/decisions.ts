import { legalMoves, type Position, type Side } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { replay, type Line, type Turn } from './line.ts';

/** A move that was not forced. */
export interface Decision {
  readonly position: Position;
  readonly last?: Turn;
  readonly played: Square;
  /** The move's number in the line, from 1. */
  readonly number: number;
}

export const listDecisions = (line: Line, side: Side): Decision[] =>
  replay(line).flatMap(({ before, square }, index, turns) =>
    before.turn === side && legalMoves(before).length > 1
      ? [{ position: before, last: turns[index - 1], played: square, number: index + 1 }]
      : [],
  );
