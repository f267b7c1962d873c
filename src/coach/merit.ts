import type { Square } from '../rules/square.ts';
import type { Choice, Choices } from './choices.ts';

/** What can be seen to be good about a move. */
export interface Merit {
  /** The discs or squares that its sentence speaks of, or counts. */
  readonly squares?: readonly Square[];
  /** The corner that it names. */
  readonly corner?: Square;
  /** The disc that it names, or the tempting move that it warns of. */
  readonly disc?: Square;
  readonly rival?: Square;
  /** The moves that are left after it, in order. */
  readonly steps?: readonly { readonly square: Square; readonly isOwn: boolean; readonly isForced: boolean }[];
  /** The last of those moves, if the mover gains by leaving it till then and the other side cannot play it. */
  readonly spare?: Square;
  /** A count that is not the number of `squares`. */
  readonly count?: number;
  /** What the other moves come to at best: all of them, or else more than half. */
  readonly others?: { readonly count: number; readonly isAll: boolean };
}

export type MeritFinder = (choices: Choices) => Merit | false | undefined;

export const holdsForMost = (choices: readonly Choice[], holds: (choice: Choice) => boolean): boolean =>
  2 * choices.filter(holds).length > choices.length;

/** The move that a beginner would play instead: the one that flips most, if that is more than this one flips. */
export function greediest({ others, flips }: Choices): Choice | undefined {
  const most = Math.max(flips.length + 1, ...others.map((choice) => choice.flips.length));
  return others.find((choice) => choice.flips.length === most);
}

/** Whether no other move has a lower count. Risky moves are left out, unless this one is risky too. */
const isLowest = (choices: Choices, count: (choice: Choice) => number): boolean =>
  choices.others.every((choice) => count(choice) >= count(choices) || (choice.isRisky && !choices.isRisky));

/** Sets a count that is the lowest against those of the other moves. All or most of them must be higher by `gap`. */
export function setAgainst(choices: Choices, count: (choice: Choice) => number, gap: number): Merit['others'] {
  const sorted = choices.others.map(count).sort((a, b) => a - b);
  const least = count(choices) + gap;
  if (sorted[0] >= least) return { count: sorted[0], isAll: true };
  const most = sorted[Math.floor((sorted.length - 1) / 2)];
  return most >= least && isLowest(choices, count) ? { count: most, isAll: false } : undefined;
}
