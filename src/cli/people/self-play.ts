import { chooseMove } from '../../engine/ben.ts';
import { matchStyle } from '../../engine/levels.ts';
import type { LastMove } from '../../engine/people/inputs.ts';
import { finish } from '../../engine/search/deepen.ts';
import type { Line } from '../../game/line.ts';
import { emptyCount, flipsOf, isOver, play, START, type Side } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';

/** A game of Match me against itself, with a strength for each side. */
export function playOut(strengths: Readonly<Record<Side, number>>, seed: number, emptiesLeft = 0): Line {
  const moves: Square[] = [];
  let position = START;
  let last: LastMove | undefined;
  while (!isOver(position) && emptyCount(position) > emptiesLeft) {
    const square = finish(chooseMove({ position, last }, matchStyle(strengths[position.turn]), seed));
    moves.push(square);
    last = { square, flips: flipsOf(position, square) };
    position = play(position, square);
  }
  return { start: START, moves };
}
