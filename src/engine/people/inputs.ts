import { countSquares, has, makeBitboard, type Bitboard } from '../../rules/bitboard.ts';
import { place } from '../../rules/flips.ts';
import { bitboardAt, FOUND, FRAME, MOVER, OPPONENT, ROOT, setFrame } from '../../rules/frames.ts';
import { findMoves, findOpponentMoves } from '../../rules/moves.ts';
import { emptyCount, legalMoves, loadFrame, opposite, type Position } from '../../rules/position.ts';
import { columnOf, CORNERS, rowOf, SQUARES, type Square } from '../../rules/square.ts';
import { findStable } from '../../rules/stable.ts';
import { DISC } from '../frame.ts';
import { EMPTY, FLIPPED, OTHER, OWN, RAYS, readPatterns, SQUARE_KINDS } from './patterns.ts';
import { DEPTHS } from './values.ts';

/** The move that led to a position. After a pass it is the mover's own. */
export interface LastMove {
  readonly square: Square;
  readonly flips: readonly Square[];
}

/** A position as its player meets it. A set position has no last move. */
export interface Choice {
  readonly position: Position;
  readonly last?: LastMove;
}

/** An input is `row << 8 | amount & 255`: the row of weights to add, and how much of it, in parts of ONE. */
export const ONE = 16;
/** Each group of inputs has its own rows, from the first that is given here. */
export const FIRST_ROWS = { age: 0, stage: 1, values: 40, counts: 60, last: 110, patterns: 160 };
export const ROWS = 3200;

const CHILD = ROOT + FRAME;
const NEIGHBOURS = RAYS.map((rays) => rays.flatMap((ray) => ray.slice(0, 1)));
const CORNER_SET = makeBitboard(CORNERS);
const both = (a: Bitboard, b: Bitboard): number => countSquares([a[0] & b[0], a[1] & b[1]]);

function movesBy(find: (at: number) => number, at: number): Bitboard {
  find(at);
  return bitboardAt(at + FOUND);
}

/** The mover's moves on the board as it was before the last move. */
function movesBefore(position: Position, { square, flips }: LastMove): Bitboard {
  const [placed, turned] = [makeBitboard([square]), makeBitboard(flips)];
  const undo = (discs: Bitboard): Bitboard => [
    (discs[0] ^ turned[0]) & ~placed[0],
    (discs[1] ^ turned[1]) & ~placed[1],
  ];
  setFrame(ROOT, undo(position[position.turn]), undo(position[opposite(position.turn)]));
  return movesBy(findMoves, ROOT);
}

/** The empty squares that hang together with this one. It stops once there are more than anybody would count. */
function findRegion(cells: Uint8Array, square: Square): Square[] {
  const region = [square];
  for (let index = 0; index < region.length && region.length < 10; index++)
    for (const next of NEIGHBOURS[region[index]])
      if (cells[next] === EMPTY && !region.includes(next)) region.push(next);
  return region;
}

/** What the network is told about each legal move. `values` are the position's `shallowValues`. */
export function describeMoves({ position, last }: Choice, values: Int16Array): number[][] {
  const moves = legalMoves(position);
  const [own, other] = [position[position.turn], position[opposite(position.turn)]];
  const before = Uint8Array.from(SQUARES, (square) => (has(own, square) ? OWN : has(other, square) ? OTHER : EMPTY));
  const empties = emptyCount(position);
  const earlier = last && movesBefore(position, last);
  const options = movesBy(findMoves, loadFrame(ROOT, position));
  const threats = movesBy(findOpponentMoves, ROOT);
  const stable = findStable(ROOT, MOVER);
  const looks = DEPTHS.map((_, look) => values.subarray(look * moves.length, (look + 1) * moves.length));
  const bests = looks.map((look) => Math.max(...look));
  const cells = new Uint8Array(64);
  const emptyAround = (square: Square): number => {
    let count = 0;
    for (const next of NEIGHBOURS[square]) if (cells[next] === EMPTY) count++;
    return count;
  };

  return moves.map((square, move) => {
    const inputs: number[] = [];
    let row = 0;
    /** An amount of `unit` counts as one. */
    const amount = (size: number | boolean, unit = 1): void => {
      const parts = Math.max(-4 * ONE, Math.min(4 * ONE, Math.round((Number(size) * ONE) / unit)));
      if (parts !== 0) inputs.push((row << 8) | (parts & 255));
      row++;
    };
    const oneOf = (state: number, states: number): void => {
      inputs.push(((row + state) << 8) | ONE);
      row += states;
    };

    place(ROOT, square);
    const after = bitboardAt(CHILD + OPPONENT);
    const lines = RAYS[square].map((ray) => ray.filter((next) => before[next] === OTHER && has(after, next)));
    const flips = ([] as Square[]).concat(...lines);
    cells.set(before);
    cells[square] = OWN;
    for (const flip of flips) cells[flip] = FLIPPED;

    row = FIRST_ROWS.stage;
    oneOf(Math.min(empties >> 2, 15), 16);
    oneOf(SQUARE_KINDS[square], 10);
    amount(empties - 30, 20);
    amount(empties & 1);
    amount(moves.length - 8, 5);
    amount(countSquares(own) - countSquares(other), 16);

    row = FIRST_ROWS.values;
    looks.forEach((look, index) => {
      const loss = (bests[index] - look[move]) / DISC;
      amount(loss, 10);
      amount(Math.min(loss, 3), 3);
    });
    amount(bests[DEPTHS.length - 1], 20 * DISC);
    amount(Math.max(-1, Math.min(1, looks[DEPTHS.length - 1][move] / (4 * DISC))));

    row = FIRST_ROWS.counts;
    const replies = movesBy(findMoves, CHILD);
    const next = movesBy(findOpponentMoves, CHILD);
    const region = findRegion(cells, square);
    amount(flips.length - 1, 3);
    amount(lines.filter((line) => line.length > 0).length - 1);
    amount(lines.some((line, direction) => direction & 1 && line.length > 0));
    amount(lines.every((line, direction) => direction & 1 || line.length === 0));
    amount(Math.min(...lines.map((line) => line.length || 8)) - 1, 2);
    amount(flips.filter(emptyAround).length, 2);
    amount(
      flips.reduce((sum, flip) => sum + emptyAround(flip), 0),
      4,
    );
    amount(flips.filter((flip) => SQUARE_KINDS[flip] < 4).length, 2);
    amount(emptyAround(square) - 3, 2);
    amount(countSquares(replies) - 8, 4);
    amount(countSquares(replies) === 0);
    amount(countSquares(replies) - both(replies, threats), 2);
    amount(countSquares(threats) - both(replies, threats) - Number(has(threats, square)), 2);
    amount(countSquares(next) - both(next, options), 2);
    amount(moves.length - 1 - both(next, options), 2);
    amount(both(replies, CORNER_SET) - both(threats, CORNER_SET));
    amount(both(threats, CORNER_SET));
    amount(both(next, CORNER_SET) - both(options, CORNER_SET));
    amount(both(options, CORNER_SET));
    amount(!has(threats, square));
    amount(findStable(CHILD, OPPONENT) - stable, 4);
    amount(NEIGHBOURS[square].filter((near) => has(replies, near)).length, 2);
    amount(NEIGHBOURS[square].filter((near) => has(next, near)).length, 2);
    oneOf(Math.min(region.length, 10) - 1, 10);
    amount(region.length < 10 && !region.some((near) => has(replies, near)));

    row = FIRST_ROWS.last;
    if (last && earlier) {
      const [across, down] = [columnOf, rowOf].map((along) => Math.abs(along(square) - along(last.square)));
      const far = Math.max(across, down);
      oneOf((far * (far + 1)) / 2 + Math.min(across, down), 36);
      amount(!has(earlier, square));
      amount(flips.includes(last.square));
      amount(flips.filter((flip) => last.flips.includes(flip)).length);
      amount(NEIGHBOURS[square].some((near) => last.flips.includes(near)));
      amount(has(own, last.square));
      amount(SQUARE_KINDS[last.square] < 4);
      amount(SQUARE_KINDS[last.square] === 4);
    }

    row = FIRST_ROWS.patterns;
    readPatterns(cells, square, oneOf);
    return inputs;
  });
}
