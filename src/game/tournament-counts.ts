import type { Bitboard } from '../rules/bitboard.ts';
import { play, positionKey, START, type Position } from '../rules/position.ts';
import { SQUARES, type Square } from '../rules/square.ts';
import { mapPosition, mapSquare, SYMMETRIES } from '../rules/symmetry.ts';
import { replay, type Line } from './line.ts';

/** The games that went on with a move, and how many Black won, nobody won and White won. */
export interface MoveCount {
  readonly square: Square;
  readonly games: number;
  readonly black: number;
  readonly drawn: number;
  readonly white: number;
}

/**
 * A move and the replies to it. A position's replies stand under just one of the moves that reach it. A move with no
 * games is too rare to count, and is there only as the way to such a position.
 */
export type Branch = readonly [square: Square, black: number, drawn: number, white: number, ...replies: Branch[]];

/** `assets/tournaments.json`. */
export interface CountsFile {
  readonly games: number;
  readonly firstYear: number;
  readonly lastYear: number;
  /** A move that fewer games played is left out. */
  readonly fewest: number;
  /** The first moves' branches, as JSON: browsers parse that faster than a script, and TypeScript need not read it. */
  readonly tree: string;
}

/** A position that has moves, and the way to it. */
interface Fork {
  readonly branches: readonly Branch[];
  readonly from?: Fork;
  readonly square?: Square;
}

const positionAt = ({ from, square }: Fork): Position => (from ? play(positionAt(from), square!) : START);
const filledSquares = ({ black, white }: Position): Bitboard => [black[0] | white[0], black[1] | white[1]];
const hashSquares = (low: number, high: number): number => low ^ Math.imul(high, 0x9e3779b1);

/** What tournament players played from a position, in any orientation and by any order of moves. */
export class TournamentCounts {
  readonly source: Omit<CountsFile, 'tree'>;
  private readonly forks = new Map<number, Fork[]>();

  constructor({ tree, ...source }: CountsFile) {
    this.source = source;
    this.index({ branches: JSON.parse(tree) as Branch[] }, ...filledSquares(START));
  }

  /** Most played first. Moves that mirror each other in a symmetric position have the same games. */
  movesFrom(position: Position): MoveCount[] {
    const counts = SYMMETRIES.flatMap((symmetry) =>
      this.findBranches(mapPosition(position, symmetry)).map(([stored, black, drawn, white]) => ({
        square: SQUARES.find((square) => mapSquare(square, symmetry) === stored)!,
        games: black + drawn + white,
        black,
        drawn,
        white,
      })),
    );
    const bySquare = new Map(counts.map((count) => [count.square, count]));
    return [...bySquare.values()]
      .filter(({ games }) => games > 0)
      .sort((a, b) => b.games - a.games || a.square - b.square);
  }

  /** The number of a line's moves up to the last one that is counted. */
  lengthKnown(line: Line): number {
    const isKnown = replay(line).map(({ before, square }) =>
      this.movesFrom(before).some((move) => move.square === square),
    );
    return isKnown.lastIndexOf(true) + 1;
  }

  /** A position is found by its filled squares, so only the few lines that fill them are ever played out. */
  private index(fork: Fork, low: number, high: number): void {
    const key = hashSquares(low, high);
    (this.forks.get(key) ?? this.forks.set(key, []).get(key)!).push(fork);
    for (const branch of fork.branches) {
      const square = branch[0];
      const next = { branches: branch.slice(4) as Branch[], from: fork, square };
      if (next.branches.length === 0) continue;
      if (square < 32) this.index(next, low | (1 << square), high);
      else this.index(next, low, high | (1 << (square - 32)));
    }
  }

  private findBranches(position: Position): readonly Branch[] {
    const key = positionKey(position);
    const forks = this.forks.get(hashSquares(...filledSquares(position)));
    return forks?.find((fork) => positionKey(positionAt(fork)) === key)?.branches ?? [];
  }
}
