import { parseSquare, type Square } from '../../rules/square.ts';
import { mapSquare, SYMMETRIES } from '../../rules/symmetry.ts';

const SHAPES = [
  'a1 b1 a2 b2 c1 a3 c2 b3 c3', // the corner block
  'a1 b1 c1 d1 a2 b2 c2 a3 b3 a4', // the corner triangle
  'a5 a4 a3 a2 a1 b2 b1 c1 d1 e1', // both edges from a corner
  'b2 a1 b1 c1 d1 e1 f1 g1 h1 g2', // an edge with its X-squares
  'a1 c1 d1 c2 d2 e2 f2 e1 f1 h1', // the middle of an edge, with the corners
  'a2 b2 c2 d2 e2 f2 g2 h2',
  'a3 b3 c3 d3 e3 f3 g3 h3',
  'a4 b4 c4 d4 e4 f4 g4 h4',
  'a1 b2 c3 d4 e5 f6 g7 h8',
  'b1 c2 d3 e4 f5 g6 h7',
  'c1 d2 e3 f4 g5 h6',
  'd1 e2 f3 g4 h5',
];

/** A shape laid on the board. Its contents, read as a base-3 number, index a table that starts at `offset`. */
export interface Placement {
  readonly squares: readonly Square[];
  readonly offset: number;
}

const sameSquares = (a: readonly Square[], b: readonly Square[]): boolean => a.every((square) => b.includes(square));

let entries = 0;
const patterns = SHAPES.map((shape) => {
  const squares = shape.split(' ').map((name) => parseSquare(name)!);
  const images = SYMMETRIES.map((symmetry) => squares.map((square) => mapSquare(square, symmetry)));
  const offset = entries;
  entries += 3 ** squares.length;
  return { squares, images, offset };
});

/** Every shape has two or four placements, so each consecutive pair shares a table. */
export const PLACEMENTS: readonly Placement[] = patterns.flatMap(({ images, offset }) =>
  images
    .filter((image, index) => images.findIndex((other) => sameSquares(image, other)) === index)
    .map((squares) => ({ squares, offset })),
);

/** Counts of moves above this share its weight. */
export const MAX_MOBILITY = 23;
// After the patterns come three small tables: each side's number of moves, and whether the empty squares are odd.
export const MOVER_MOBILITY = entries;
export const OPPONENT_MOBILITY = MOVER_MOBILITY + MAX_MOBILITY + 1;
export const PARITY = OPPONENT_MOBILITY + MAX_MOBILITY + 1;
export const TABLE_SIZE = PARITY + 2;

export interface Sharing {
  /** For each table entry, the weight that it uses. */
  readonly weightOf: Int32Array;
  readonly weightCount: number;
}

/** Mirror images of a pattern's contents share one weight, which makes the evaluation symmetric. */
export function shareWeights(): Sharing {
  const weightOf = new Int32Array(TABLE_SIZE);
  let weightCount = 0;
  for (const { squares, images, offset } of patterns) {
    const mirror = images.findLast((image) => sameSquares(image, squares) && image.join() !== squares.join())!;
    const mirrored = new Int32Array(3 ** squares.length);
    // Builds the mirrored indexes a digit at a time.
    mirror.forEach((square, digit) => {
      const size = 3 ** digit;
      const power = 3 ** squares.indexOf(square);
      for (let index = size; index < 3 * size; index++) mirrored[index] = mirrored[index - size] + power;
    });
    for (let index = 0; index < mirrored.length; index++) {
      weightOf[offset + index] = mirrored[index] < index ? weightOf[offset + mirrored[index]] : weightCount++;
    }
  }
  for (let entry = MOVER_MOBILITY; entry < TABLE_SIZE; entry++) weightOf[entry] = weightCount++;
  return { weightOf, weightCount };
}
