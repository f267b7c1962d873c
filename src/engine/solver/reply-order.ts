import { bitCount, pairCount } from '../../rules/bitboard.ts';
import { FOUND, MOVER, OPPONENT, stack } from '../../rules/frames.ts';
import { findMoves, findOpponentMoves } from '../../rules/moves.ts';
import { cornerBeside, isCorner, isEdge, SQUARES, type Square } from '../../rules/square.ts';
import { findStable } from '../../rules/stable.ts';

// The weights follow a fit to the work that each move took, in nodes where one of them cleared the threshold.

/** What each reply takes off a key. */
export const KEY_PER_REPLY = 16;
const KEY_PER_CORNER_REPLY = 9;
/** A lone square has no empty neighbour. */
const KEY_PER_LONE_REPLY = 8;
const KEY_PER_STABLE_DISC = 4;
const KEY_PER_FRONTIER_DISC = 2;
const KEY_PER_CORNER_MOVE = 8;
const KEY_PER_LONE_MOVE = 10;

const PROMISE = Int8Array.from(SQUARES, (square) => {
  if (isCorner(square)) return 10;
  return isEdge(square) && cornerBeside(square) !== undefined ? 5 : 0;
});
const EMPTY_CORNER_COST = 7;
/** The corner beside each square, or else the square itself, which the move has filled. */
const CORNER_BESIDE = Int8Array.from(SQUARES, (square) => cornerBeside(square) ?? square);

/** The squares to the left and right of `bits`. */
const beside = (bits: number): number => ((bits << 1) & 0xfefefefe) | ((bits >>> 1) & 0x7f7f7f7f);

const open = new Int32Array(2);

/** Writes the squares that have an empty neighbour to `open`. */
function findOpen(at: number): void {
  const emptyLow = ~(stack[at | MOVER] | stack[at | OPPONENT]);
  const emptyHigh = ~(stack[at | MOVER | 1] | stack[at | OPPONENT | 1]);
  const besideLow = beside(emptyLow);
  const besideHigh = beside(emptyHigh);
  const wideLow = emptyLow | besideLow;
  const wideHigh = emptyHigh | besideHigh;
  open[0] = besideLow | (wideLow << 8) | (wideLow >>> 8) | (wideHigh << 24);
  open[1] = besideHigh | (wideHigh << 8) | (wideHigh >>> 8) | (wideLow >>> 24);
}

// The halves seldom overlap, and a miscount only changes the order.
const countLone = (low: number, high: number): number => bitCount((low & ~open[0]) | (high & ~open[1]));
const countCorners = (low: number, high: number): number =>
  (low & 1) + ((low >> 7) & 1) + ((high >> 24) & 1) + (high >>> 31);

/**
 * The ordering key of the move to `square` that led to the board at `next`, whose moves it finds.
 * Few replies go first: such moves are usually good, and always quick to search.
 */
export function keyByReplies(next: number, square: Square): number {
  const replies = findMoves(next);
  const low = stack[next | FOUND];
  const high = stack[next | FOUND | 1];
  findOpen(next);
  const corner = CORNER_BESIDE[square];
  const half = next | (corner >> 5);
  const isCornerEmpty = (~(stack[half | MOVER] | stack[half | OPPONENT]) >>> corner) & 1;
  return (
    PROMISE[square] -
    EMPTY_CORNER_COST * isCornerEmpty -
    KEY_PER_REPLY * replies -
    KEY_PER_LONE_REPLY * countLone(low, high) -
    KEY_PER_CORNER_REPLY * countCorners(low, high)
  );
}

/** What to add to that key for what the side that moved is left with. It pays only above large subtrees. */
export function keyByProspects(next: number): number {
  findOpen(next);
  findOpponentMoves(next);
  const low = stack[next | FOUND];
  const high = stack[next | FOUND | 1];
  return (
    KEY_PER_LONE_MOVE * countLone(low, high) +
    KEY_PER_CORNER_MOVE * countCorners(low, high) +
    KEY_PER_STABLE_DISC * findStable(next, OPPONENT) -
    KEY_PER_FRONTIER_DISC * pairCount(stack[next | OPPONENT] & open[0], stack[next | OPPONENT | 1] & open[1])
  );
}
