import type { Square } from '../rules/square.ts';

/** The strengths at which a game's moves are weighed. Ask for predictions at these. */
export const STRENGTH_GRID: readonly number[] = Array.from({ length: 21 }, (_, step) => 5 * step);

/** A player's form differs from game to game, with this standard deviation. So one game never settles a strength. */
const FORM = 8;

/** For each strength of STRENGTH_GRID, the log-likelihood of one side's moves in one game, less the highest of them. */
export type Evidence = readonly number[];

export interface Estimate {
  readonly strength: number;
  /** Its standard deviation. */
  readonly spread: number;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
const fromPeak = (logs: readonly number[]): number[] => logs.map((log) => log - Math.max(...logs));

/** `predictions` are for the positions in which the moves were played, at STRENGTH_GRID. */
export function weighMoves(
  played: readonly Square[],
  predictions: readonly { moves: readonly Square[]; chances: readonly (readonly number[])[] }[],
): Evidence {
  return fromPeak(
    STRENGTH_GRID.map((_, step) =>
      sum(predictions.map(({ moves, chances }, index) => Math.log(chances[step][moves.indexOf(played[index])]))),
    ),
  );
}

/** The log-likelihood of a lasting strength, at which the game may have been a good or a bad one. */
function allowForForm(game: Evidence, strength: number, form: number): number {
  const shares = STRENGTH_GRID.map((shown) => Math.exp(-(((shown - strength) / form) ** 2) / 2));
  return Math.log(sum(shares.map((share, step) => share * Math.exp(game[step]))) / sum(shares));
}

/** A player's strength from some of their games, when all strengths were equally likely before. */
export function estimateStrength(games: readonly Evidence[], form = FORM): Estimate {
  const logs = STRENGTH_GRID.map((strength) => sum(games.map((game) => allowForForm(game, strength, form))));
  const odds = fromPeak(logs).map(Math.exp);
  const expect = (value: (strength: number) => number): number =>
    sum(STRENGTH_GRID.map((strength, step) => odds[step] * value(strength))) / sum(odds);
  const strength = expect((each) => each);
  return { strength, spread: Math.sqrt(expect((each) => (each - strength) ** 2)) };
}
