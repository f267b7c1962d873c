import { replay } from '../../game/line.ts';
import { cellAt, legalMoves, opposite } from '../../rules/position.ts';
import { cornerBeside, CORNERS, isEdge, type Square } from '../../rules/square.ts';
import type { Mistake } from './mistakes.ts';

// What the swap test reads off the boards and the words, without asking the coach what it meant.

/** The corners that a move hands over at once, or loses from the X-square, where the better move does not. */
export function cornerAtStake({ position, follows, better }: Mistake): Square[] {
  const other = opposite(position.turn);
  const lines = [follows, better].map((moves) => replay({ start: position, moves }));
  return CORNERS.filter((corner) => {
    const [wasOpen, isOpen, staysOpen] = [position, lines[0][0].after, lines[1][0].after].map((at) =>
      legalMoves(at, other).includes(corner),
    );
    const [falls, fallsAnyway] = lines.map((line) =>
      line.some(({ side, square }) => side === other && square === corner),
    );
    const isXSquare =
      cornerBeside(follows[0]) === corner && !isEdge(follows[0]) && cellAt(position, corner) === 'empty';
    return (isOpen && !wasOpen && !staysOpen) || (isXSquare && falls && !fallsAnyway);
  });
}
