import { exp } from '../../rules/arithmetic.ts';

/** Turns scores into chances. None is zero, so that any game has a likelihood. */
export function softmax(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const odds = scores.map((score) => exp(score - best));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}
