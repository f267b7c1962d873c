// Glicko, with one try in each rating period, against puzzles whose own ratings are taken as certain.
import type { Progress } from './progress.ts';
import { rateStrength } from './ratings.ts';
import { firstTries, noteTry, type Rated, type Try } from './tries.ts';

const Q = Math.LN10 / 400;
const NEWCOMER: Estimate = { rating: 600, deviation: 300 };
/** Games say something about how somebody does at puzzles, but far from all. */
const KNOWN_DEVIATION = 200;
/** How far a player's skill may drift from one try to the next. It keeps the rating able to follow. */
const DRIFT = 20;
const LOWEST = 100;

interface Estimate {
  readonly rating: number;
  readonly deviation: number;
}

/** A first try, and the player's rating on either side of it. */
export interface RatingStep extends Omit<Try, 'rating'> {
  readonly before: number;
  readonly rating: number;
}

export interface PuzzleRating extends Estimate {
  /** Oldest first. While it is empty, the rating is only a guess. */
  readonly history: readonly RatingStep[];
}

export const chanceToSolve = (player: number, puzzle: number): number => 1 / (1 + 10 ** ((puzzle - player) / 400));

function afterTry({ rating, deviation }: Estimate, attempt: Try): Estimate {
  const expected = chanceToSolve(rating, attempt.rating);
  const variance = 1 / (1 / (deviation ** 2 + DRIFT ** 2) + Q ** 2 * expected * (1 - expected));
  return {
    rating: Math.max(LOWEST, rating + Q * variance * (Number(attempt.isSolved) - expected)),
    deviation: Math.min(NEWCOMER.deviation, Math.sqrt(variance)),
  };
}

const startFor = (strength?: number): number | undefined =>
  strength === undefined ? undefined : Math.round(rateStrength(strength));

/** `ownStrength` matters only until the first try, which keeps it. From then on nothing but tries moves the rating. */
export function puzzleRating(progress: Pick<Progress, 'tries'>, ownStrength?: number): PuzzleRating {
  const tries = firstTries(progress);
  const start = tries.length > 0 ? tries.find((each) => each.start)?.start : startFor(ownStrength);
  let estimate = start === undefined ? NEWCOMER : { rating: start, deviation: KNOWN_DEVIATION };
  const history = tries.map((attempt) => {
    const before = Math.round(estimate.rating);
    estimate = afterTry(estimate, attempt);
    return { ...attempt, before, rating: Math.round(estimate.rating) };
  });
  return { rating: Math.round(estimate.rating), deviation: Math.round(estimate.deviation), history };
}

/** What to add to progress when a puzzle has been solved or missed. */
export const afterPuzzle = (
  progress: Progress,
  puzzle: Rated,
  { isSolved, day, ownStrength }: { isSolved: boolean; day: number; ownStrength?: number },
): Partial<Progress> => ({
  ...noteTry(progress, puzzle, { isSolved, day, start: startFor(ownStrength) }),
  ...(isSolved && { puzzles: [puzzle.id] }),
});
