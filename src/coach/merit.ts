import type { Square } from '../rules/square.ts';
import type { Choices } from './choices.ts';

/** What can be seen to be good about a move. */
export interface Merit {
  /** The discs or squares that its sentence speaks of, or counts. */
  readonly squares?: readonly Square[];
  /** The corner that it names. */
  readonly corner?: Square;
  /** A count that is not the number of `squares`. */
  readonly count?: number;
  /** What the other moves come to at best: all of them, or else more than half. */
  readonly others?: { readonly count: number; readonly isAll: boolean };
}

export type MeritFinder = (choices: Choices) => Merit | false | undefined;

/**
 * Sets a count that should be low against those of the other moves. All of them must be higher, by `gap` unless that
 * is left to most of them.
 */
export function setAgainst(own: number, counts: readonly number[], gap: number): Merit['others'] {
  const sorted = [...counts].sort((a, b) => a - b);
  if (sorted[0] >= own + gap) return { count: sorted[0], isAll: true };
  const most = sorted[Math.floor((sorted.length - 1) / 2)];
  return sorted[0] >= own && most >= own + gap ? { count: most, isAll: false } : undefined;
}
