import { lowestBit } from './bitboard.ts';
import { place } from './flips.ts';
import { FOUND, FRAME, pass, ROOT, stack } from './frames.ts';
import { findMoves, findOpponentMoves } from './moves.ts';
import { loadFrame, type Position } from './position.ts';

function count(at: number, plies: number): number {
  if (plies === 0) return 1;
  const moves = findMoves(at);
  if (moves === 0) {
    if (findOpponentMoves(at) === 0) return 1;
    pass(at);
    return count(at + FRAME, plies - 1);
  }
  if (plies === 1) return moves;
  let total = 0;
  for (let half = 0; half < 2; half++) {
    for (let bits = stack[at + FOUND + half]; bits; bits &= bits - 1) {
      place(at, (half << 5) | lowestBit(bits));
      total += count(at + FRAME, plies - 1);
    }
  }
  return total;
}

/** Counts the lines of play of a given length. A pass uses a ply, and a game that ends sooner counts once. */
export const perft = (position: Position, plies: number): number => count(loadFrame(ROOT, position), plies);
