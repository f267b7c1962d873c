import { bitCount } from '../../rules/bitboard.ts';
import { place } from '../../rules/flips.ts';
import { countAt, finalMarginAt, FOUND, FRAME, OPPONENT, pass, stack } from '../../rules/frames.ts';
import { findMoves, findOpponentMoves } from '../../rules/moves.ts';
import type { Square } from '../../rules/square.ts';
import { findStable } from '../../rules/stable.ts';
import { advanceFeatures, passWithFeatures } from '../evaluation/features.ts';
import { DISC } from '../frame.ts';
import { SQUARE_PROMISE } from './history.ts';
import { quadrantBit, solveLastSquares } from './last-squares.ts';
import { endgameProbeDepth } from './margins.ts';
import { isInterrupted, meter } from './meter.ts';
import { NO_PRUNING, orderBySearch, predict } from './midgame.ts';
import { listMoves, moveAt, putFirst, setKey, takeBest } from './move-list.ts';
import { bestMove, draftOf, ENDGAME, lowerBound, MISS, NEAR_END, NO_MOVE, probe, store, upperBound } from './table.ts';

// Thresholds in empty squares, each where a technique starts to pay for itself.
const SORT_FROM = 6;
const TABLE_FROM = 7;
const LARGE_TABLE_FROM = 10;
/** From here up the frames carry features, for ordering and for pruning. */
const EVALUATE_FROM = 12;
const PROBE_CHILDREN_FROM = 11;

const REPLY_COST = 3.5 * DISC;
const CORNERS_LOW = 0x81;
const CORNERS_HIGH = 0x81 << 24;
const NO_CUT = 99;

const tableFor = (empties: number): number => (empties < LARGE_TABLE_FROM ? NEAR_END : ENDGAME);

/** The opponent's stable discs cap the mover's margin. Returns that cap if it is below the bar. */
function stabilityCut(at: number, empties: number, bar: number): number {
  if (bar < 2 * empties || 64 - 2 * countAt(at + OPPONENT) > bar) return NO_CUT;
  const cap = 64 - 2 * findStable(at, OPPONENT);
  return cap < bar ? cap : NO_CUT;
}

/** Looks for a move that the table already knows to clear the bar. */
function transpositionCut(at: number, count: number, bar: number, caution: number): number {
  for (let index = 0; index < count; index++) {
    place(at, moveAt(at, index));
    const entry = probe(at + FRAME, ENDGAME);
    if (entry !== MISS && draftOf(entry) >= caution && -upperBound(entry) > bar) return 0 - upperBound(entry);
  }
  return NO_CUT;
}

/** Fewest replies first, a corner counting double: such moves are usually good, and always quick to search. */
function orderByReplies(at: number, first: number, count: number, parity: number): void {
  for (let index = first; index < count; index++) {
    const square = moveAt(at, index);
    place(at, square);
    const replies = findMoves(at + FRAME);
    const corners = bitCount(
      (stack[at + FRAME + FOUND] & CORNERS_LOW) | (stack[at + FRAME + FOUND + 1] & CORNERS_HIGH),
    );
    setKey(at, index, SQUARE_PROMISE[square] + (parity & quadrantBit(square) ? 4 : 0) - 8 * (replies + corners));
  }
}

function solveMoves(at: number, empties: number, bar: number, parity: number, caution: number, hinted: Square): number {
  const count = findMoves(at);
  if (count === 0) {
    if (findOpponentMoves(at) === 0) return finalMarginAt(at);
    if (empties >= EVALUATE_FROM) passWithFeatures(at);
    else pass(at);
    return 0 - solve(at + FRAME, empties, 0 - bar, parity, caution);
  }
  listMoves(at);
  if (empties >= PROBE_CHILDREN_FROM) {
    const known = transpositionCut(at, count, bar, caution);
    if (known !== NO_CUT) return known;
  }
  const unordered = hinted === NO_MOVE ? 0 : 1;
  if (unordered) putFirst(at, hinted);
  let best = -NO_CUT;
  let square = NO_MOVE;
  for (let index = 0; index < count && best < bar; index++) {
    if (index === unordered && index < count - 1) {
      if (empties < EVALUATE_FROM) orderByReplies(at, index, count, parity);
      else orderBySearch(at, index, count, Math.max(0, ((empties - 13) / 3) | 0), bar * DISC, REPLY_COST);
    }
    square = index < unordered ? hinted : takeBest(at, index, count);
    place(at, square);
    if (empties > EVALUATE_FROM) advanceFeatures(at, square);
    best = Math.max(best, 0 - solve(at + FRAME, empties - 1, 0 - bar, parity ^ quadrantBit(square), caution));
    if (empties >= TABLE_FROM && isInterrupted()) return 0;
  }
  if (empties >= TABLE_FROM) {
    const draft = empties >= EVALUATE_FROM ? caution : NO_PRUNING;
    store(
      at,
      tableFor(empties),
      draft,
      empties < LARGE_TABLE_FROM ? 0 : empties,
      bar,
      bar,
      best,
      best > bar ? square : NO_MOVE,
    );
  }
  return best;
}

/**
 * Tells whether the mover's final margin is above or below the odd number `bar`, by returning a bound on it.
 * The answer is certain if `caution` is NO_PRUNING. The frame's features must be current.
 */
export function solve(at: number, empties: number, bar: number, parity: number, caution: number): number {
  if (empties < SORT_FROM) return solveLastSquares(at, empties, bar, parity);
  meter.nodes++;
  const cap = stabilityCut(at, empties, bar);
  if (cap !== NO_CUT) return cap;

  let hinted = NO_MOVE;
  const entry = empties >= TABLE_FROM ? probe(at, tableFor(empties)) : MISS;
  if (entry !== MISS) {
    if (draftOf(entry) >= caution) {
      if (lowerBound(entry) > bar) return lowerBound(entry);
      if (upperBound(entry) < bar) return upperBound(entry);
    }
    hinted = bestMove(entry);
  }

  if (caution !== NO_PRUNING && empties >= EVALUATE_FROM) {
    const verdict = predict(at, empties, endgameProbeDepth(empties), bar * DISC, caution);
    if (isInterrupted()) return 0;
    if (verdict !== 0) return bar + verdict;
  }
  return solveMoves(at, empties, bar, parity, caution, hinted);
}
