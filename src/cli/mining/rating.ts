import type { Solution } from '../../coach/solutions.ts';
import { STUDIES } from '../../engine/levels.ts';
import type { Choice } from '../../engine/people/inputs.ts';
import { predict, type Prediction } from '../../engine/people/predict.ts';
import { deepen, finish } from '../../engine/search/deepen.ts';
import { rateChances, RATED_STRENGTHS, ratePosition } from '../../learning/ratings.ts';
import { emptyCount, flipsOf, isOver, play, type Position } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import { sum } from '../statistics.ts';

const predictAt = (choice: Choice): Prediction => finish(predict([choice], RATED_STRENGTHS))[0];

/** What Black meets next, after a move and the defence that the app plays. */
function defend(position: Position, square: Square): Choice {
  const after = play(position, square);
  if (after.turn === 'white' && !isOver(after))
    return defend(after, finish(deepen(after, STUDIES.solve.plan)).moves[0].square);
  return { position: after, last: { square, flips: flipsOf(position, square) } };
}

/** For each of RATED_STRENGTHS, the chance that Black keeps a won endgame won at every turn, by any moves that do. */
export function chancesOfWinning(choice: Choice): number[] {
  const { position } = choice;
  if (isOver(position)) return RATED_STRENGTHS.map(() => 1);
  const { moves, chances } = predictAt(choice);
  const ways = finish(deepen(position, { depth: 0, solveFrom: emptyCount(position), within: Infinity }))
    .moves.filter(({ score }) => score > 0)
    .map(({ square }) => ({ move: moves.indexOf(square), onward: chancesOfWinning(defend(position, square)) }));
  return chances.map((row, step) => sum(ways.map(({ move, onward }) => row[move] * onward[step])));
}

export const rateEndgame = <Endgame extends { position: Position }>(puzzle: Endgame): Endgame & { rating: number } => ({
  ...puzzle,
  rating: rateChances(chancesOfWinning({ position: puzzle.position })),
});

/** A midgame puzzle asks for its first move alone. */
export const rateMidgame = <Midgame extends Solution>(puzzle: Midgame): Midgame & { rating: number } => ({
  ...puzzle,
  rating: ratePosition(predictAt({ position: puzzle.position }), [puzzle.line[0]]),
});
