import { lowestBit } from '../../rules/bitboard.ts';
import { placeInto } from '../../rules/flips.ts';
import { countAt, finalMarginAt, FOUND, OPPONENT, passInPlace, stack } from '../../rules/frames.ts';
import { findMoves } from '../../rules/moves.ts';
import { findStable } from '../../rules/stable.ts';
import { NO_BOUND } from '../frame.ts';
import { BOARD, SHELF, shelfFor } from './bare-boards.ts';
import { FOUR, solveFour } from './last-squares.ts';
import { meter } from './meter.ts';
import { nearEntry, recall, remember } from './near-table.ts';
import { keyByReplies, REPLY_COST } from './reply-order.ts';
import { FEW, orderEmpties, squareIn } from './square-order.ts';

// The solver on bare boards. A board comes with its moves in FOUND, so what was found to order it is not found again.

/** A bare board's field for the move that leads to it, and then for `key * SHELF + its place on the shelf`. */
const ITEM = 6;
const SEARCHED = -(1 << 20);
/** A move that leaves about two replies is searched at once: if it refutes, the others need no keys. */
const GOOD_ENOUGH = -2 * REPLY_COST;
/** For each empty square, about this many of the opponent's discs turn out not to be stable. */
const UNSTABLE_PER_EMPTY = 2;

/** The opponent's stable discs cap the mover's margin. Returns that cap if it is below the bar, and keeps FOUND. */
export function stabilityCut(at: number, empties: number, bar: number): number {
  if (64 - 2 * (countAt(at + OPPONENT) - UNSTABLE_PER_EMPTY * empties) > bar) return NO_BOUND;
  const movesLow = stack[at | FOUND];
  const movesHigh = stack[at | FOUND | 1];
  const cap = 64 - 2 * findStable(at, OPPONENT);
  stack[at | FOUND] = movesLow;
  stack[at | FOUND | 1] = movesHigh;
  return cap < bar ? cap : NO_BOUND;
}

function tryBySquares(at: number, empties: number, bar: number): number {
  const order = orderEmpties(at, empties);
  const next = shelfFor(empties - 1);
  let best = NO_BOUND;
  for (let index = 0; index < empties; index++) {
    const square = squareIn(order, index);
    if (((stack[at | FOUND | (square >> 5)] >>> square) & 1) === 0) continue;
    placeInto(at, square, next);
    if (next !== FOUR) findMoves(next);
    const value = 0 - (next === FOUR ? solveFour(0 - bar) : solveBoard(next, empties - 1, 0 - bar));
    if (value > bar) return value;
    if (value > best) best = value;
  }
  return best;
}

/** Takes the best board that has not been searched. It avoids branches, which could not be predicted. */
function takeBestBoard(shelf: number, end: number): number {
  let best = SEARCHED;
  for (let next = shelf; next < end; next += BOARD) {
    const gain = stack[next | ITEM] - best;
    best += gain & ~(gain >> 31);
  }
  const board = shelf + (best & (SHELF - 1));
  stack[board | ITEM] = SEARCHED;
  return board;
}

function tryByReplies(at: number, empties: number, bar: number): number {
  const shelf = shelfFor(empties - 1);
  let end = shelf;
  for (let bits = stack[at | FOUND]; bits; bits &= bits - 1, end += BOARD) stack[end | ITEM] = lowestBit(bits);
  for (let bits = stack[at | FOUND | 1]; bits; bits &= bits - 1, end += BOARD) stack[end | ITEM] = 32 | lowestBit(bits);
  let unordered = shelf;
  let best = NO_BOUND;
  for (let searched = shelf; searched < end && best < bar; searched += BOARD) {
    for (let key = SEARCHED; unordered < end && key < GOOD_ENOUGH; unordered += BOARD) {
      const square = stack[unordered | ITEM];
      placeInto(at, square, unordered);
      key = keyByReplies(unordered, square);
      stack[unordered | ITEM] = key * SHELF + (unordered - shelf);
    }
    best = Math.max(best, 0 - solveBoard(takeBestBoard(shelf, unordered), empties - 1, 0 - bar));
  }
  return best;
}

function solveAfterPass(at: number, empties: number, bar: number): number {
  passInPlace(at);
  return 0 - (findMoves(at) === 0 ? finalMarginAt(at) : solveBoard(at, empties, 0 - bar));
}

function solveBoard(at: number, empties: number, bar: number): number {
  meter.nodes++;
  if ((stack[at | FOUND] | stack[at | FOUND | 1]) === 0) return solveAfterPass(at, empties, bar);
  const cap = stabilityCut(at, empties, bar);
  if (cap !== NO_BOUND) return cap;
  if (empties <= FEW) return tryBySquares(at, empties, bar);
  const entry = nearEntry(at);
  const known = recall(entry, at, bar);
  if (known !== NO_BOUND) return known;
  const best = tryByReplies(at, empties, bar);
  remember(entry, at, bar, best);
  return best;
}

/** Like `solve`, for a frame with few enough empty squares to have a shelf. It is never interrupted. */
export function solveNearEnd(at: number, empties: number, bar: number): number {
  const board = shelfFor(empties);
  for (let word = 0; word < FOUND; word++) stack[board + word] = stack[at + word];
  findMoves(board);
  return solveBoard(board, empties, bar);
}
