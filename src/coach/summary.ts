import type { Contrast } from '../game/judgement.ts';
import type { Side } from '../rules/position.ts';
import { chancesLost, winningChances, gradeMove, isError, type Scores } from './grades.ts';

export interface JudgedMove extends Scores {
  /** The move's place in its game, from 0. */
  readonly index: number;
  readonly side: Side;
  readonly empties: number;
  readonly contrast?: Contrast;
  /** False for a forced move, a hinted one, and one of a given opening. */
  readonly chosen: boolean;
}

/** How far the graph may move in one step to follow the estimates, beyond what the move itself lost. */
const MAX_DRIFT = 1;

/**
 * Black's margin before each of these consecutive moves, and after the last. Separate searches disagree, so plotting
 * their values would show jumps that no move caused. This works back from the end, where the values are surest,
 * and adds up the losses.
 */
export function marginsOf(moves: readonly JudgedMove[]): number[] {
  const margins: number[] = [];
  for (const { side, bestScore, playedScore } of [...moves].reverse()) {
    const sign = side === 'black' ? 1 : -1;
    if (margins.length === 0) margins.push(sign * playedScore);
    const explained = margins[0] + sign * (bestScore - playedScore);
    const drift = Math.max(-MAX_DRIFT, Math.min(MAX_DRIFT, sign * bestScore - explained));
    margins.unshift(Math.max(-64, Math.min(64, explained + drift)));
  }
  return margins;
}

/** Losing this share of the winning chances halves a move's accuracy. */
const HALVING_LOSS = 0.08;
/** What a move in a decided game weighs; in an even one it is 1 more. */
const LEAST_WEIGHT = 0.05;

/** From 0 to 100; undefined if the side never had a choice. */
export function accuracyOf(moves: readonly JudgedMove[], side: Side): number | undefined {
  let sum = 0;
  let weights = 0;
  for (const move of moves.filter((move) => move.chosen && move.side === side)) {
    const doubt = (margin: number): number =>
      4 * winningChances(margin, move.empties) * winningChances(-margin, move.empties);
    const nearestEven = Math.max(move.playedScore, Math.min(move.bestScore, 0));
    const weight = LEAST_WEIGHT + doubt(nearestEven);
    sum += weight * 0.5 ** (chancesLost(move, move.empties) / HALVING_LOSS);
    weights += weight;
  }
  return weights > 0 ? Math.round((100 * sum) / weights) : undefined;
}

export const findErrors = <Move extends JudgedMove>(moves: readonly Move[]): Move[] =>
  moves.filter((move) => move.chosen && isError(gradeMove(move, move.empties)));
