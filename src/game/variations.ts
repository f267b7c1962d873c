import type { Square } from '../rules/square.ts';
import { startsWith } from './line.ts';

/** A main line and its side lines, each whole from the start, and a place in one of them. */
export interface Variations {
  readonly lines: readonly (readonly Square[])[];
  readonly current: number;
  /** How many moves of the current line are on the board. */
  readonly cursor: number;
}

export const movesSoFar = ({ lines, current, cursor }: Variations): readonly Square[] =>
  lines[current].slice(0, cursor);

/** Follows a line that has this move, or lengthens the current one, or branches off. No move is ever lost. */
export function withPlayed(variations: Variations, square: Square): Variations {
  const { lines, current, cursor } = variations;
  const path = [...movesSoFar(variations), square];
  const known = startsWith(lines[current], path) ? current : lines.findIndex((line) => startsWith(line, path));
  if (known >= 0) return { lines, current: known, cursor: cursor + 1 };
  if (cursor < lines[current].length) return { lines: [...lines, path], current: lines.length, cursor: cursor + 1 };
  return { lines: lines.map((line, index) => (index === current ? path : line)), current, cursor: cursor + 1 };
}

/** The index of the first move in which a line differs from all the lines before it. */
export const branchOf = ({ lines }: Variations, index: number): number =>
  lines[index].findIndex(
    (_, move) => !lines.slice(0, index).some((line) => startsWith(line, lines[index].slice(0, move + 1))),
  );

/** Goes to a side line's own first move, or to the main line where the current one left it. */
export function withLine(variations: Variations, index: number): Variations {
  const { lines } = variations;
  const path = movesSoFar(variations);
  const parting = path.findIndex((square, move) => lines[0][move] !== square);
  const cursor = index > 0 ? branchOf(variations, index) + 1 : parting < 0 ? path.length : parting;
  return { lines, current: index, cursor };
}
