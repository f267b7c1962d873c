import { findTopic } from '../../coach/midgame-puzzles.ts';
import { reasonFor, topicOfReason } from '../../coach/reasons.ts';
import type { Solution } from '../../coach/solutions.ts';
import { noviceOdds } from '../../engine/classic/one-move.ts';
import { chancesByEye } from '../../engine/people/predict.ts';
import type { Plan } from '../../engine/search/deepen.ts';
import { searchOnce } from '../../engine/search/search-once.ts';
import { RATED_STRENGTHS, ratePosition } from '../../learning/ratings.ts';
import { emptyCount, legalMoves, play, type Position } from '../../rules/position.ts';
import { isCorner, isEdge, type Square } from '../../rules/square.ts';
import { sum } from '../statistics.ts';
import { suitsBeginners } from './easy-reasons.ts';
import { fits, hasRoomFor, type RatedMidgame, type Room } from './easy-set.ts';
import { CONFIRMATION, GLANCE, holdsUnpruned, soleBest, traceLines } from './midgame-search.ts';
import { rateMidgame } from './rating.ts';

const FEWEST_EMPTIES = 20;
const MOST_EMPTIES = 50;
const FEWEST_MOVES = 3;
/** A move with less than this share of a novice's attention is hardly ever easy. */
const LEAST_SHARE = 0.08;
/** Weak players' games are lopsided, and they can still lose from this many discs ahead. */
const MOST_MARGIN = 44;
/** The stored lines come from this search. */
const TRACING: Plan = { depth: 10, solveFrom: 0, selectivity: 15 };
/** The coach compares this many moves of two midgame lines, so no more are stored. */
const STORED_MOVES = 8;

const catchesEye = (position: Position, square: Square): boolean =>
  noviceOdds(position, square) >= LEAST_SHARE * sum(legalMoves(position).map((move) => noviceOdds(position, move)));

/** An edge move that opens nothing for White. */
function mayGainTempo(position: Position, square: Square): boolean {
  if (!isEdge(square) || isCorner(square)) return false;
  const before = legalMoves(position, 'white');
  return legalMoves(play(position, square), 'white').every((reply) => before.includes(reply));
}

/** It leaves out the deep search that the strongest players make, which is dear and matters only to hard puzzles. */
const rateByEye = (position: Position, square: Square): number =>
  ratePosition({ moves: legalMoves(position), chances: chancesByEye({ position }, RATED_STRENGTHS) }, [square]);

/** The solution by one search, if that is still `square` and the coach can show why. */
function findSolution(position: Position, square: Square, plan: Plan): Omit<RatedMidgame, 'rating'> | undefined {
  const best = soleBest(position, plan, MOST_MARGIN);
  if (best?.square !== square) return undefined;
  const { line, rival } = traceLines(position, plan, best, STORED_MOVES);
  const solution: Solution = { position, line: line.slice(0, STORED_MOVES), rival: rival.slice(0, STORED_MOVES) };
  const topic = findTopic(solution);
  return topic && { ...solution, topic };
}

/** The position as an easy puzzle that has room, and whose solution `takesCorner` or not. The cheapest tests come first. */
export function easyMidgameAt(position: Position, room: Room, takesCorner: boolean): RatedMidgame | undefined {
  const [empties, moves] = [emptyCount(position), legalMoves(position)];
  if (empties < FEWEST_EMPTIES || empties > MOST_EMPTIES || moves.length < FEWEST_MOVES) return undefined;
  const { square } = searchOnce(position, 2);
  if (isCorner(square) !== takesCorner) return undefined;
  if (!catchesEye(position, square) && !(hasRoomFor(room, 'tempo') && mayGainTempo(position, square))) return undefined;
  const reason = reasonFor(position, square);
  const kind = takesCorner ? 'take-corner' : topicOfReason(reason);
  // A tempo is no idea for beginners, and often lies beside a corner.
  if (!hasRoomFor(room, kind) || (kind !== 'tempo' && !suitsBeginners(position, reason))) return undefined;
  if (soleBest(position, GLANCE, MOST_MARGIN)?.square !== square) return undefined;
  const rating = rateByEye(position, square);
  if (!hasRoomFor(room, kind, rating)) return undefined;
  const sifted = findSolution(position, square, GLANCE);
  if (!sifted || !fits(room, { ...sifted, rating })) return undefined;
  const traced = findSolution(position, square, TRACING);
  if (!traced || soleBest(position, { ...CONFIRMATION, solveFrom: 0 }, MOST_MARGIN)?.square !== square)
    return undefined;
  return holdsUnpruned(position, square) ? rateMidgame(traced) : undefined;
}
