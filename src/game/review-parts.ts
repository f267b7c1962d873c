import { emptyCount } from '../rules/position.ts';
import type { Turn } from './line.ts';

/** Each part but the last ends with the move at this many empty squares. The last takes the longest. */
const PART_ENDS = [25, 30, 35, 39, 43, 47, 50];

/**
 * A game's moves in parts that are reviewed independently, the last part first. Each is `[from, to)` in the moves.
 * The parts depend on the game alone, so the result is the same however many workers share them.
 */
export function reviewParts(turns: readonly Turn[]): [from: number, to: number][] {
  const indexAt = (empties: number): number => turns.filter(({ before }) => emptyCount(before) >= empties).length;
  const bounds = [turns.length, ...PART_ENDS.map(indexAt), 0];
  return bounds
    .slice(1)
    .flatMap((from, part): [number, number][] => (from < bounds[part] ? [[from, bounds[part]]] : []));
}

interface MoveToReview extends Pick<Turn, 'before' | 'square'> {
  readonly last?: Pick<Turn, 'square' | 'flips'>;
  readonly listsOptions: true;
}

/** A whole game's moves as the engine is asked about them. */
export const movesToReview = (turns: readonly Turn[]): MoveToReview[] =>
  turns.map(({ before, square }, index) => {
    const last = index > 0 ? { square: turns[index - 1].square, flips: turns[index - 1].flips } : undefined;
    return { before, square, last, listsOptions: true };
  });
