import { legalMoves, play, START, type Position } from '../rules/position.ts';
import { squaresIn, type Square } from '../rules/square.ts';
import { symmetricKey } from '../rules/symmetry.ts';
import LINES from '../../assets/book.json' with { type: 'json' };

let soundPositions: Map<string, string[]> | undefined;

/** The book maps the moves that lead to a position to its sound moves. It is looked up by position, under symmetry. */
export function bookMoves(position: Position): Square[] {
  soundPositions ??= new Map(
    Object.entries<string>(LINES).map(([path, sound]) => {
      const reached = squaresIn(path).reduce(play, START);
      return [symmetricKey(reached), squaresIn(sound).map((square) => symmetricKey(play(reached, square)))];
    }),
  );
  const sound = soundPositions.get(symmetricKey(position));
  return sound ? legalMoves(position).filter((square) => sound.includes(symmetricKey(play(position, square)))) : [];
}
