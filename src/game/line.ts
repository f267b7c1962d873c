import { flipsOf, play, positionKey, settle, type Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import type { Turn } from '../rules/turn.ts';

/** A start position and the placements from it. Passes are not listed: they follow from the rules. */
export interface Line {
  readonly start: Position;
  readonly moves: readonly Square[];
}

export type { Turn };

/** One view of a game asks for its turns many times over. Lines never change, so the answer can be kept. */
const replayed = new WeakMap<Line, readonly Turn[]>();

/** Throws a RangeError at an illegal move. */
export function replay(line: Line): readonly Turn[] {
  let position = settle(line.start);
  const turns =
    replayed.get(line) ??
    line.moves.map((square) => {
      const before = position;
      position = play(before, square);
      return { side: before.turn, square, flips: flipsOf(before, square), before, after: position };
    });
  replayed.set(line, turns);
  return turns;
}

const ends = new WeakMap<Line, Position>();

/** The position after the last move. Throws a RangeError at an illegal move. */
export function endPosition(line: Line): Position {
  const end = ends.get(line) ?? line.moves.reduce(play, settle(line.start));
  ends.set(line, end);
  return end;
}

/** Equal for equal lines, and fit to be a key. */
export const lineKey = ({ start, moves }: Line): string => `${positionKey(start)} ${moves.join()}`;

export const startsWith = (moves: readonly Square[], prefix: readonly Square[]): boolean =>
  prefix.every((square, index) => moves[index] === square);
