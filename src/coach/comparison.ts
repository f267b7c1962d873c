import { replay, type Turn } from '../game/line.ts';
import { cellAt, emptyCount, legalMoves, opposite, type Position, type Side } from '../rules/position.ts';
import { stableDiscs } from '../rules/safe-discs.ts';
import { CORNERS, isCorner, type Square } from '../rules/square.ts';
import { cornerOfXSquare, frontierDiscs, safeMoves } from './shapes.ts';

export type LineName = 'worse' | 'better';

/** Best play after two moves from one position. It holds no scores. */
export interface Comparison extends Readonly<Record<LineName, readonly Turn[]>> {
  readonly position: Position;
  readonly mover: Side;
  readonly other: Side;
  /** How many moves of both lines are compared. */
  readonly length: number;
  readonly isEndgame: boolean;
}

const ENDGAME_FROM = 18;
/** A midgame line is less sure after its first moves. */
const MIDGAME_MOVES = 8;
const ENDGAME_MOVES = 12;

export function compare(position: Position, worse: readonly Square[], better: readonly Square[]): Comparison {
  const empties = emptyCount(position);
  const isEndgame = empties <= ENDGAME_FROM;
  // On a full board the safe discs are the score, which explains nothing.
  const length = Math.min(isEndgame ? ENDGAME_MOVES : MIDGAME_MOVES, worse.length, better.length, empties - 1);
  return {
    position,
    mover: position.turn,
    other: opposite(position.turn),
    worse: replay({ start: position, moves: worse }),
    better: replay({ start: position, moves: better }),
    length: Math.max(1, length),
    isEndgame,
  };
}

/** What a move can gain or lose. */
export type Stake = 'corners' | 'safe-discs' | 'moves' | 'last-move';

/** The weights are rounded from a logistic fit that tells the better line from the worse, on games kept for tuning. */
function holdingsOf(position: Position, side: Side, isEndgame: boolean): Record<Stake, number> {
  const moves = legalMoves(position, side);
  const frontier = frontierDiscs(position, side);
  const corners = CORNERS.filter((corner) => cellAt(position, corner) === side).length;
  const choice = Math.sqrt(moves.length);
  const safeChoice = Math.sqrt(safeMoves(position, side).length);
  const safeDiscs = stableDiscs(position, side).length;
  if (isEndgame) {
    const hasLastMove = (position.turn === side) === (emptyCount(position) % 2 === 1);
    return {
      corners: 0.4 * corners,
      'safe-discs': 0.3 * safeDiscs,
      moves: 1.6 * choice + 1.2 * safeChoice - 0.08 * frontier.length,
      'last-move': hasLastMove ? 0.7 : 0,
    };
  }
  const xSquares = frontier.filter((disc) => cornerOfXSquare(position, disc) !== undefined).length;
  return {
    corners: 2.6 * corners + 1.8 * moves.filter(isCorner).length - 0.5 * xSquares,
    'safe-discs': 0.35 * safeDiscs,
    moves: 3 * choice + 0.9 * safeChoice - 0.45 * frontier.length,
    'last-move': 0,
  };
}

const STAKES: readonly Stake[] = ['corners', 'safe-discs', 'moves', 'last-move'];
/** Right after the two moves, the boards say least about where they lead. */
const MIDGAME_WEIGHED = 6;
const ENDGAME_WEIGHED = 8;

/** How far the better line is ahead for the mover, in each stake and on the whole. */
export type Lead = Readonly<Record<Stake | 'whole', number>>;

export function leadOf(comparison: Comparison): Lead {
  const { mover, other, length, isEndgame } = comparison;
  const first = Math.max(0, length - (isEndgame ? ENDGAME_WEIGHED : MIDGAME_WEIGHED));
  const lead = { corners: 0, 'safe-discs': 0, moves: 0, 'last-move': 0, whole: 0 };
  for (const line of ['worse', 'better'] as const) {
    for (const { after } of comparison[line].slice(first, length)) {
      const [own, others] = [mover, other].map((side) => holdingsOf(after, side, isEndgame));
      for (const stake of STAKES) {
        const gap = ((line === 'better' ? 1 : -1) * (own[stake] - others[stake])) / (length - first);
        lead[stake] += gap;
        lead.whole += gap;
      }
    }
  }
  return lead;
}

/** The index of the move in which a side plays a square, or -1. */
export const whenPlayed = (line: readonly Turn[], side: Side, square: Square): number =>
  line.findIndex((turn) => turn.side === side && turn.square === square);
