import { loadBook, loadPeople, loadWeights } from '../../src/cli/files.ts';
import { lookAhead } from '../../src/engine/classic/look-ahead.ts';
import { extractFeatures } from '../../src/engine/evaluation/features.ts';
import { ROOT } from '../../src/rules/frames.ts';
import { cellsOf, emptyCount, isOver, legalMoves, loadFrame, play, START } from '../../src/rules/position.ts';
import { pick, seededRandom } from '../../src/rules/random.ts';

export const useWeights = () => (
  loadWeights('assets/weights.gz'),
  loadBook('assets/book.gz'),
  loadPeople('assets/people.gz')
);

/** Puts a position and its features in the root frame, and returns that. */
export const load = (position) => (extractFeatures(loadFrame(ROOT, position)), ROOT);

/** The same position for the plain implementation. */
export const plainOf = (position) => ({ cells: cellsOf(position), turn: isOver(position) ? undefined : position.turn });

/** Every position of one game in which there is a move. `care` is the share of moves that are not random. */
export function gamePositions(seed, care = 0) {
  const random = seededRandom(seed);
  const positions = [];
  for (let position = START; !isOver(position);) {
    positions.push(position);
    position = play(position, random() < care ? lookAhead(position, 2, random) : pick(legalMoves(position), random));
  }
  return positions;
}

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

export const positionsWith = (empties, games, care = 0.5) =>
  seeds(games).flatMap((seed) => gamePositions(seed, care).filter((position) => emptyCount(position) === empties));
