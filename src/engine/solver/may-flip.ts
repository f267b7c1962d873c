import { OPPONENT, stack } from '../../rules/frames.ts';
import { masksOf } from '../../rules/lines.ts';
import { distance, neighboursOf, type Square } from '../../rules/square.ts';

/** The neighbours of each square that have another square behind them. */
const [FLIPPABLE_LOW, FLIPPABLE_HIGH] = masksOf((square) =>
  neighboursOf(square).filter((next) => {
    const behind = 2 * next - square;
    return behind >= 0 && behind < 64 && distance(next, behind) === 1;
  }),
);

/** False only if the move is not legal. Asking costs far less than trying the move. */
export const mayFlip = (at: number, square: Square): boolean =>
  ((FLIPPABLE_LOW[square] & stack[at | OPPONENT]) | (FLIPPABLE_HIGH[square] & stack[at | OPPONENT | 1])) !== 0;
