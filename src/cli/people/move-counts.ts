import type { Branch } from '../../game/tournament-counts.ts';
import { legalMoves, play, START, type Position } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { symmetricKey } from '../../rules/symmetry.ts';

export interface CountedGame {
  readonly moves: readonly Square[];
  /** Black's. */
  readonly margin: number;
}

type Results = readonly [black: number, drawn: number, white: number];
/** By the symmetric keys of the positions before and after a move. */
type Moves = Map<string, Map<string, Results>>;

/** A game being followed, and where it has got to. */
interface Walker extends CountedGame {
  position: Position;
  key: string;
}

function groupByKey(walkers: readonly Walker[]): Map<string, Walker[]> {
  const groups = new Map<string, Walker[]>();
  for (const walker of walkers) (groups.get(walker.key) ?? groups.set(walker.key, []).get(walker.key)!).push(walker);
  return groups;
}

const countWith = (games: readonly CountedGame[], sign: number): number =>
  games.filter(({ margin }) => Math.sign(margin) === sign).length;

/** Follows all the games a move at a time, since rare lines can meet again in a common position. */
function countMoves(games: readonly CountedGame[], fewest: number): Moves {
  const moves: Moves = new Map();
  const reached = new Set([symmetricKey(START)]);
  function add(before: string, after: string, results: Results): void {
    moves.set(before, (moves.get(before) ?? new Map<string, Results>()).set(after, results));
    reached.add(after);
  }
  function connect(line: readonly Square[]): void {
    const key = symmetricKey(line.reduce(play, START));
    if (reached.has(key)) return;
    const shorter = line.slice(0, -1);
    add(symmetricKey(shorter.reduce(play, START)), key, [0, 0, 0]);
    connect(shorter);
  }

  let walkers = games.map((game): Walker => ({ ...game, position: START, key: symmetricKey(START) }));
  for (let made = 0; walkers.length > 0; made++) {
    walkers = walkers.filter((walker) => walker.moves.length > made);
    for (const [before, group] of groupByKey(walkers)) {
      for (const walker of group) {
        walker.position = play(walker.position, walker.moves[made]);
        walker.key = symmetricKey(walker.position);
      }
      if (group.length < fewest) continue;
      for (const [after, some] of groupByKey(group)) {
        if (some.length < fewest) continue;
        connect(some[0].moves.slice(0, made));
        add(before, after, [countWith(some, 1), countWith(some, 0), countWith(some, -1)]);
      }
    }
  }
  return moves;
}

/** The moves that at least `fewest` of the games played from one position, however it was turned or reached. */
export function growTree(games: readonly CountedGame[], fewest: number): Branch[] {
  const moves = countMoves(games, fewest);
  // What has been written is deleted, so that a position or a mirrored move is written once.
  function branchesFrom(position: Position): Branch[] {
    const key = symmetricKey(position);
    const left = moves.get(key);
    moves.delete(key);
    if (!left) return [];
    return legalMoves(position).flatMap((square): Branch[] => {
      const next = play(position, square);
      const results = left.get(symmetricKey(next));
      left.delete(symmetricKey(next));
      return results ? [[square, ...results, ...branchesFrom(next)]] : [];
    });
  }
  return branchesFrom(START);
}
