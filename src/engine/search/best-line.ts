import { ROOT } from '../../rules/frames.ts';
import { emptyCount, isOver, legalMoves, loadFrame, play, type Position } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { extractFeatures } from '../evaluation/features.ts';
import { solve } from '../solver/solve.ts';
import { isInterrupted, startSlice, UNLIMITED } from './meter.ts';
import { NO_PRUNING } from './midgame.ts';
import { searchOnce } from './search-once.ts';
import { bestMove, ENDGAME, MIDGAME, MISS, NO_MOVE, probe } from './transposition-table.ts';

/** The proof is still in the table, so following it takes little work. */
const PROOF_WORK = 300_000;

function rememberedMove(position: Position): Square | undefined {
  loadFrame(ROOT, position);
  const entry = [probe(ROOT, ENDGAME), probe(ROOT, MIDGAME)].find(
    (found) => found !== MISS && bestMove(found) !== NO_MOVE,
  );
  return entry === undefined ? undefined : bestMove(entry);
}

/** A move that reaches the mover's exact `margin`. */
function provenMove(position: Position, margin: number): Square | undefined {
  const remembered = rememberedMove(position);
  const reaches = (square: Square): boolean => {
    // No move can do worse, and a search would be slow to prove it.
    if (margin === -64) return true;
    const next = play(position, square);
    const sign = next.turn === position.turn ? 1 : -1;
    extractFeatures(loadFrame(ROOT, next));
    const bound = sign * solve(ROOT, emptyCount(next), sign * (margin - 1), NO_PRUNING);
    return bound >= margin && !isInterrupted();
  };
  return remembered !== undefined && reaches(remembered) ? remembered : legalMoves(position).find(reaches);
}

/** Follows a finished search from its best move. Given the exact `margin`, every move of the line is perfect. */
export function bestLine(start: Position, first: Square, margin?: number): Square[] {
  const line = [first];
  startSlice(PROOF_WORK);
  for (let position = play(start, first); !isOver(position); position = play(position, line[line.length - 1])) {
    const next =
      margin === undefined
        ? rememberedMove(position)
        : provenMove(position, position.turn === start.turn ? margin : -margin);
    if (next === undefined) break;
    line.push(next);
  }
  return line;
}

/** A line for the coach has at least this many moves, if the game lasts that long. */
const LEAST_MOVES = 12;
/** Where the table has forgotten how a line goes on, a search this deep says. */
const LINE_DEPTH = 4;

/** The move that reaches the best final margin, found with nothing known. */
function perfectMove(position: Position): Square {
  startSlice(UNLIMITED);
  for (let margin = 64; ; margin -= 2) {
    const square = provenMove(position, margin);
    if (square !== undefined) return square;
  }
}

/** Carries a short line on. If it is `exact`, so are the further moves. */
export function lengthened(start: Position, moves: readonly Square[], exact = false, length = LEAST_MOVES): Square[] {
  const line = [...moves];
  for (let position = line.reduce(play, start); line.length < length && !isOver(position);) {
    line.push(exact ? perfectMove(position) : searchOnce(position, LINE_DEPTH).square);
    position = play(position, line[line.length - 1]);
  }
  return line;
}
