import { log } from '../rules/arithmetic.ts';
import type { Square } from '../rules/square.ts';

const LOWEST = 400;
const PER_STRENGTH = 20;
/** As on Elo's scale, 400 points make the odds ten times as long. */
const PER_LOG_ODDS = 400 / Math.LN10;
/** Longer odds than these count as no longer, so that a rating is at most 400 beyond the strengths'. */
const LONGEST_ODDS = 10;
const STEP = 5;

/** The strengths to ask the model of people about, for a rating. */
export const RATED_STRENGTHS: readonly number[] = Array.from({ length: 100 / STEP + 1 }, (_, step) => step * STEP);

/** A strength on the scale of puzzles' ratings. */
export const rateStrength = (strength: number): number => LOWEST + PER_STRENGTH * strength;

const logOdds = (chance: number): number =>
  log(Math.max(1 / LONGEST_ODDS, Math.min(LONGEST_ODDS, chance / Math.max(0, 1 - chance))));

/** The rating of the strength with an even chance, from the chance of success at each of RATED_STRENGTHS. */
export function rateChances(chances: readonly number[]): number {
  // A beginner may hit on a move that better players avoid. In rising order, the chances pass a half only once.
  const odds = chances.map(logOdds).sort((a, b) => a - b);
  const next = odds.findIndex((each) => each >= 0);
  if (next === 0) return rateStrength(0) - Math.round(PER_LOG_ODDS * odds[0]);
  if (next < 0) return Math.round(rateStrength(100) - PER_LOG_ODDS * odds.at(-1)!);
  return Math.round(rateStrength(STEP * (next - odds[next] / (odds[next] - odds[next - 1]))));
}

/** The rating of a position that any `accepted` move solves, from its prediction for RATED_STRENGTHS. */
export const ratePosition = (
  { moves, chances }: { readonly moves: readonly Square[]; readonly chances: readonly (readonly number[])[] },
  accepted: readonly Square[],
): number =>
  rateChances(
    chances.map((row) => row.reduce((sum, each, move) => sum + (accepted.includes(moves[move]) ? each : 0), 0)),
  );

export const easiestFirst = <Rated extends { readonly rating: number }>(puzzles: readonly Rated[]): Rated[] =>
  [...puzzles].sort((a, b) => a.rating - b.rating);

/** A puzzle's record ends with its rating. One that has not been rated gives NaN. */
export function splitRecord(record: string): { fields: string[]; rating: number } {
  const fields = record.split(' ');
  const rating = Number(fields.at(-1));
  return { fields: Number.isNaN(rating) ? fields : fields.slice(0, -1), rating };
}
