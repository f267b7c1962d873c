import type { Contrast } from '../game/judgement.ts';
import type { Side } from '../rules/position.ts';
import type { Findability } from './findable.ts';
import { chancesAt, chancesLost, gradeMove, isError, type Scores } from './grades.ts';

export interface JudgedMove extends Scores {
  /** The move's place in its game, from 0. */
  readonly index: number;
  readonly side: Side;
  readonly empties: number;
  readonly contrast?: Contrast;
  readonly findability?: Findability;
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

/** Losing this share of the winning chances with each move of an even game halves a player's accuracy. */
const HALVING_LOSS = 0.15;
/** How much is at stake in a decided game; in an even one it is 1 more. */
const LEAST_STAKE = 0.05;

function findStake(move: JudgedMove): number {
  const { bestScore, playedScore, empties } = move;
  const nearestEven = Math.max(playedScore, Math.min(bestScore, 0));
  return LEAST_STAKE + 4 * chancesAt(move, nearestEven, empties) * chancesAt(move, -nearestEven, empties);
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * From 0 to 100; undefined if the side never had a choice. Both sides' losses are set against the same stake,
 * so the side that gave less away has the better figure, and that is nearly always the winner.
 */
export function accuracyOf(moves: readonly JudgedMove[], side: Side): number | undefined {
  // On one curve for all strengths, so that a player's games can be compared as they improve.
  const chosen = moves.filter((move) => move.chosen).map((move) => ({ ...move, strength: undefined }));
  const losses = chosen.filter((move) => move.side === side).map((move) => chancesLost(move, move.empties));
  if (losses.length === 0) return undefined;
  return Math.round(100 * 0.5 ** (Math.max(0, mean(losses)) / mean(chosen.map(findStake)) / HALVING_LOSS));
}

export const findErrors = <Move extends JudgedMove>(moves: readonly Move[]): Move[] =>
  moves.filter((move) => move.chosen && isError(gradeMove(move, move.empties)));
