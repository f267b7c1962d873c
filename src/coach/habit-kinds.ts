import type { FaultExplanation } from './explanation.ts';
import type { Chance, Harm } from './faults/cause.ts';
import { emptyCornerBeside } from './shapes.ts';

/** Causes that one piece of advice would cure are one habit. */
const HABITS = {
  'corner-across': 'gives-corner',
  'corner-flipped': 'gives-corner',
  'corner-left': 'gives-corner',
  'corner-aimed': 'gives-corner',
  'corner-falls': 'gives-corner',
  'beside-aimed': 'beside-corner',
  'c-square': 'beside-corner',
  'corner-beside': 'beside-corner',
  'x-square': 'beside-corner',
  'touches-corner': 'beside-corner',
  corner: 'misses-corner',
  'corner-soon': 'misses-corner',
  'corner-forced': 'misses-corner',
  'corner-next': 'misses-corner',
  'corner-later': 'misses-corner',
  'discs-lost': 'safe-edge',
  'corner-discs': 'safe-edge',
  'safe-edge': 'safe-edge',
  'edge-lost': 'edge',
  edge: 'edge',
  wedged: 'wedge',
  wedge: 'wedge',
  'five-attacked': 'weak-edge',
  five: 'weak-edge',
  'stoner-trap': 'weak-edge',
  'must-pass': 'runs-short',
  cornered: 'runs-short',
  'own-moves': 'runs-short',
  'spare-moves': 'gives-moves',
  'new-moves': 'gives-moves',
  'wall-broken': 'gives-moves',
  'many-moves': 'gives-moves',
  pass: 'gives-moves',
  'takes-away': 'gives-moves',
  'outer-flips': 'flips-outside',
  'wall-built': 'flips-outside',
  exposed: 'flips-outside',
  'sticks-out': 'flips-outside',
  'in-the-open': 'flips-outside',
  'quiet-reply': 'easy-reply',
  'free-move': 'spends-move',
  'corner-spent': 'spends-move',
  'closed-region': 'spends-move',
  'take-first': 'take-first',
  'even-region': 'last-move',
  'odd-region': 'last-move',
  count: 'counting',
  diagonal: 'diagonal',
  sacrifice: 'sacrifice',
} as const satisfies Record<Harm | Chance, string>;

export type Habit = (typeof HABITS)[Harm | Chance];

/** Playing next to an empty corner is one habit, however soon the corner falls, unless the better move does it too. */
export function classifyHabit({ position, better, cause }: FaultExplanation): Habit | undefined {
  if (!cause) return undefined;
  const habit = HABITS[cause.harm ? cause.harm.name : cause.better.name];
  if (cause.kind !== 'beside-corner') return habit;
  return emptyCornerBeside(position, better[0]) === undefined ? 'beside-corner' : 'gives-corner';
}
