import { columnOf, parseSquares, rowOf, SQUARES, type Square } from '../../rules/square.ts';
import { mapSquare, SYMMETRIES } from '../../rules/symmetry.ts';

/** What a square holds once a move is made. The new disc is OWN. */
export const [EMPTY, OWN, OTHER, FLIPPED] = [0, 1, 2, 3];

/** Patterns see the board turned so that the move is on one of these squares. */
const HOMES = parseSquares('a1b1c1d1b2c2d2c3d3d4');
/** For each square, the one or two ways to turn it home. Each lists the real square for every square of the view. */
const VIEWS = SQUARES.map((square) =>
  SYMMETRIES.map((symmetry) => SQUARES.map((seen) => mapSquare(seen, symmetry))).filter((view) =>
    HOMES.includes(view.indexOf(square)),
  ),
);

/** Each has its squares, and says for each of HOMES which of its tables serves. */
const SHAPES = [
  ['a1b1c1d1b2', '0000122222'],
  ['e1f1g1h1g2', '0000111111'],
  ['c1d1e1f1', '0011222222'],
  ['a2a3a4a5', '0000011111'],
  ['b2c2d2e2', '0000111111'],
  ['c3d4e5f6', '0000100000'],
  ['c3d3e3f3', '0000000000'],
  ['c4d4e4f4', '0000000000'],
  ['c5d5e5f5', '0000000000'],
  ['c6d6e6f6', '0000000000'],
].map(([squares, tables]) => ({ squares: parseSquares(squares), tables: Array.from(tables, Number) }));

/** The eight directions in turn round the compass, as steps in columns and rows. */
const COMPASS = [0, 1, 1, 1, 0, -1, -1, -1].map((across, index, steps) => [across, steps[(index + 6) % 8]]);

/** For each square and direction, the squares from there to the edge. */
export const RAYS = SQUARES.map((square) =>
  COMPASS.map(([across, down]) => {
    const ray: Square[] = [];
    for (let x = columnOf(square) + across, y = rowOf(square) + down; !((x | y) & 8); x += across, y += down)
      ray.push(8 * y + x);
    return ray;
  }),
);

/** Calls `add` with the state of each pattern round a move, and the number of states that the pattern has. */
export function readPatterns(cells: Uint8Array, square: Square, add: (state: number, states: number) => void): void {
  // A move on a diagonal has two views. The discs choose between them, so that mirrored moves look the same.
  const [first, second = first] = VIEWS[square];
  const differs = first === second ? 0 : (SQUARES.find((seen) => cells[first[seen]] !== cells[second[seen]]) ?? 0);
  const view = cells[first[differs]] < cells[second[differs]] ? second : first;
  const home = view.indexOf(square);
  const rays = RAYS[home];
  const at = (seen?: Square): number => (seen === undefined ? EMPTY : cells[view[seen]]);

  for (const ray of rays) add(at(ray[0]) && at(ray[0]) + 4 * at(ray[1]) + 16 * at(ray[2]), 64);
  for (let side = 0; side < 8; side += 2)
    add(at(rays[side][0]) + 4 * at(rays[side + 1][0]) + 16 * at(rays[(side + 2) % 8][0]), 64);
  for (const { squares, tables } of SHAPES) {
    let state = tables[HOMES.indexOf(home)];
    let states = 1 + Math.max(...tables);
    for (const seen of squares) {
      state = 3 * state + (at(seen) === FLIPPED ? OWN : at(seen));
      states *= 3;
    }
    add(state, states);
  }
}

/** Which of the ten kinds of square it is. */
export const SQUARE_KINDS = SQUARES.map((square) => HOMES.indexOf(VIEWS[square][0].indexOf(square)));
