import { listDecisions, type Decision } from '../game/decisions.ts';
import { hintKey, type Game } from '../game/game.ts';
import type { Line } from '../game/line.ts';
import type { Side } from '../rules/position.ts';
import { estimateStrength, STRENGTH_GRID, weighMoves, type Estimate } from './estimate.ts';

export type PlayedLine = Line & Pick<Game, 'given' | 'hints'>;
type Predictions = Parameters<typeof weighMoves>[1];
type Predict = (request: {
  choices: Pick<Decision, 'position' | 'last'>[];
  strengths: readonly number[];
}) => Predictions | Promise<Predictions>;

/** The moves that a side chose for itself: not forced, given or hinted. */
export const listOwnDecisions = (game: PlayedLine, side: Side): Decision[] =>
  listDecisions(game, side).filter(
    ({ number, position, played }) => number > game.given && !game.hints?.includes(hintKey(position, played)),
  );

/** The strength that one game's decisions show. */
export async function estimatePlayedLike(decisions: readonly Decision[], predict: Predict): Promise<Estimate> {
  const choices = decisions.map(({ position, last }) => ({ position, last }));
  const played = decisions.map((decision) => decision.played);
  return estimateStrength([weighMoves(played, await predict({ choices, strengths: STRENGTH_GRID }))]);
}
