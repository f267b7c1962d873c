import type { Solution } from '../../coach/solutions.ts';
import { cornerOfXSquare, safeMoves } from '../../coach/shapes.ts';
import { bestLine, lengthened } from '../../engine/search/best-line.ts';
import { deepen, finish, type Plan } from '../../engine/search/deepen.ts';
import { searchOnce } from '../../engine/search/search-once.ts';
import { replay } from '../../game/line.ts';
import { cellAt, emptyCount, legalMoves, opposite, play, type Position } from '../../rules/position.ts';
import { stableDiscs } from '../../rules/safe-discs.ts';
import { isCorner, isEdge, neighboursOf, type Square } from '../../rules/square.ts';
import { standardForm } from './mine.ts';
import { selfPlayed } from './mistakes.ts';

const FEWEST_EMPTIES = 20;
const MOST_EMPTIES = 46;
const FEWEST_MOVES = 4;
/** The solution is more than this many discs better than any other move. */
const LEAST_LEAD = 6;
/** Beyond this many discs either way, the game is decided whatever is played. */
const MOST_MARGIN = 32;
/** Each search sifts for the next. */
export const GLANCE: Plan = { depth: 4, solveFrom: 0, selectivity: 15 };
const SIFTING: Plan = { depth: 8, solveFrom: 0, selectivity: 15 };
export const CONFIRMATION: Plan = { depth: 14, solveFrom: 20, selectivity: 12 };
const UNPRUNED_DEPTHS = [7, 8];
/** The next best move only serves to explain the solution. */
const RIVAL_DEPTH = 10;
/** The games are between players of these strengths in turn. Edge play shows up only between strong ones. */
const STRENGTHS = [55, 70, 85];

type Best = { square: Square; score: number; exact: boolean };

/** The move that is far ahead of the rest, if one is and the game is still open. */
export function soleBest(position: Position, plan: Plan, mostMargin = MOST_MARGIN): Best | undefined {
  const { moves: near, exact } = finish(deepen(position, { ...plan, within: LEAST_LEAD }));
  const [{ square, score }] = near;
  return near.length > 1 || Math.abs(score) > mostMargin ? undefined : { square, score, exact };
}

/** Pruning can hide a rival that looks bad at first, such as leaving a corner for later. */
export const holdsUnpruned = (position: Position, square: Square): boolean =>
  UNPRUNED_DEPTHS.every((depth) => {
    const { moves } = finish(deepen(position, { depth, solveFrom: 0, within: LEAST_LEAD / 2 }));
    return moves.length === 1 && moves[0].square === square;
  });

/** The lines of the best move and the next best. It must follow the search that found `best`. */
export function traceLines(position: Position, plan: Plan, { square, score, exact }: Best, length?: number): Solution {
  const line = lengthened(position, bestLine(position, square, exact ? score : undefined), false, length);
  const only = legalMoves(position).filter((move) => move !== square);
  const [second] = finish(
    deepen(position, { ...plan, only, keepsTable: true, depth: Math.min(plan.depth, RIVAL_DEPTH) }),
  ).moves;
  const rival = lengthened(
    position,
    bestLine(position, second.square, exact ? second.score : undefined),
    false,
    length,
  );
  return { position, line, rival };
}

const isHidden = (best: Best | undefined): best is Best => best !== undefined && !isCorner(best.square);

function solutionBy(position: Position, plan: Plan): Solution | undefined {
  const best = soleBest(position, plan);
  return isHidden(best) ? traceLines(position, plan, best) : undefined;
}

/** Whether a glance finds play on an X-square, between two edge discs, or on a safe edge. Such puzzles are too rare in games as played. */
function hasEdgePlay(position: Position): boolean {
  const { square } = searchOnce(position, 2);
  if (cornerOfXSquare(position, square) !== undefined) return true;
  if (!isEdge(square) || isCorner(square)) return false;
  const beside = neighboursOf(square).filter(
    (near) => isEdge(near) && cellAt(position, near) === opposite(position.turn),
  );
  return beside.length > 1 || stableDiscs(play(position, square), position.turn).includes(square);
}

/** These make easy puzzles. */
const hasOneSafeMove = (position: Position): boolean => safeMoves(position, position.turn).length === 1;

const isInRange = (position: Position): boolean =>
  emptyCount(position) >= FEWEST_EMPTIES &&
  emptyCount(position) <= MOST_EMPTIES &&
  legalMoves(position).length >= FEWEST_MOVES;

/** The positions in one game, or one move off it, in which shallow searches find one move far ahead. */
export function* siftGame(seed: number): Generator<Solution> {
  const played = replay(selfPlayed(STRENGTHS[seed % STRENGTHS.length], seed, FEWEST_EMPTIES)).map(({ after }) => after);
  const nearby = played.flatMap((position) => legalMoves(position).map((square) => play(position, square)));
  const positions = [
    ...nearby.filter((position) => isInRange(position) && (hasOneSafeMove(position) || hasEdgePlay(position))),
    ...played.filter(isInRange),
  ];
  for (const position of positions.map(standardForm)) {
    const candidate = isHidden(soleBest(position, GLANCE)) && solutionBy(position, SIFTING);
    if (candidate) yield candidate;
  }
}

/** The same position with the lines of a deep search, if that too finds one move far ahead. */
export function confirm({ position }: Solution): Solution | undefined {
  const solution = solutionBy(position, CONFIRMATION);
  return solution && holdsUnpruned(position, solution.line[0]) ? solution : undefined;
}
