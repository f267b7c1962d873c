import { log } from '../../rules/arithmetic.ts';
import { emptyCount, legalMoves, type Position } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { noviceOdds } from '../classic/one-move.ts';
import { EXPERT } from '../levels.ts';
import { deepen } from '../search/deepen.ts';
import type { Sliced } from '../search/root.ts';
import { softmax } from './chances.ts';
import { describeMoves, type Choice } from './inputs.ts';
import { RESULT_SIZE, runNetwork, scoreMove } from './network.ts';
import { findManner } from './scale.ts';
import { shallowValues } from './values.ts';

export interface Prediction {
  /** The legal moves. */
  readonly moves: readonly Square[];
  /** For each strength that was asked about, the chance of each move. They add up to 1, and none is 0. */
  readonly chances: readonly (readonly number[])[];
}

/** With more empty squares than this nobody calculates, so that openings vary. */
const CAREFUL_FROM = 52;

let weights: Float32Array;

export function installPeople(parsed: Float32Array): void {
  weights = parsed;
}

/** The chance that a player of this strength works the move out as Expert does, and does not play by eye. */
export const chanceOfCare = (position: Position, strength: number): number =>
  emptyCount(position) > CAREFUL_FROM ? 0 : findManner(strength).care;

/** For each strength, each legal move's chance of being played by eye. No other search may be under way. */
export function chancesByEye(choice: Choice, strengths: readonly number[]): number[][] {
  const { position } = choice;
  const results = describeMoves(choice, shallowValues(position)).map((inputs) => {
    const result = new Float64Array(RESULT_SIZE);
    runNetwork(weights, new Int32Array(inputs), 0, inputs.length, result);
    return result;
  });
  const lures = legalMoves(position).map((square) => log(noviceOdds(position, square)));
  return strengths
    .map(findManner)
    .map(({ rating, naivety }) =>
      softmax(results.map((result, move) => (1 - naivety) * scoreMove(result, rating) + naivety * lures[move])),
    );
}

function* predictOne(choice: Choice, strengths: readonly number[]): Sliced<Prediction> {
  const { position } = choice;
  const moves = legalMoves(position);
  if (moves.length < 2) return { moves, chances: strengths.map(() => moves.map(() => 1)) };
  const cares = strengths.map((strength) => chanceOfCare(position, strength));
  let best: Square | undefined;
  if (cares.some((care) => care > 0)) {
    for (const report of deepen(position, EXPERT)) {
      best = report?.moves[0].square;
      yield;
    }
  }
  const chances = chancesByEye(choice, strengths).map((byEye, step) =>
    byEye.map((chance, move) => (1 - cares[step]) * chance + (moves[move] === best ? cares[step] : 0)),
  );
  return { moves, chances };
}

/** How likely people of each strength are to play each move of each position. It is the same on every device. */
export function* predict(choices: readonly Choice[], strengths: readonly number[]): Sliced<Prediction[]> {
  const predictions: Prediction[] = [];
  for (const choice of choices) {
    predictions.push(yield* predictOne(choice, strengths));
    yield;
  }
  return predictions;
}
