import { inOrder, isCounted, isLoss, isWin, type Result } from './result.ts';

export interface Statistics {
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** From 0 to 1, in whole percent. It is 0 only with no win, and 1 only with nothing else. */
  readonly winRate: number;
  /** The most discs in a game that was won on the board, or 0. */
  readonly bestDiscs: number;
  readonly bestStreak: number;
  readonly unaidedWins: number;
}

function roundedShare(part: number, whole: number): number {
  if (part === 0 || part === whole) return Math.sign(part);
  return Math.max(1, Math.min(99, Math.round((100 * part) / whole))) / 100;
}

export function computeStatistics(results: readonly Result[]): Statistics {
  const wins = results.filter(isWin);
  const losses = results.filter(isLoss).length;
  let streak = 0;
  let bestStreak = 0;
  for (const result of inOrder(results)) {
    streak = isWin(result) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    games: results.length,
    wins: wins.length,
    losses,
    draws: results.length - wins.length - losses,
    winRate: roundedShare(wins.length, results.length),
    bestDiscs: wins.filter(isCounted).reduce((most, { own }) => Math.max(most, own), 0),
    bestStreak,
    unaidedWins: wins.filter(({ assisted }) => !assisted).length,
  };
}

/** One star for a win, and another for a win without help. */
export const countStars = ({ wins, unaidedWins }: Statistics): number => Math.sign(wins) + Math.sign(unaidedWins);

/** How many of the last results in a row hold to this. */
export const lastRun = (results: readonly Result[], holds: (result: Result) => boolean): number =>
  results.length - 1 - results.findLastIndex((result) => !holds(result));
