import { distance } from '../rules/square.ts';
import type { Turn } from './line.ts';

export const PACES = ['normal', 'slow', 'slowest'] as const;
export type Pace = (typeof PACES)[number];
/** Every time below is multiplied by this. */
export const SLOWNESS: Readonly<Record<Pace, number>> = { normal: 1, slow: 2, slowest: 3.5 };

/** How long one disc takes to turn over. */
export const FLIP_MS = 340;
/** Each ring of discs round the placed one starts this much later. */
export const WAVE_MS = 60;
/** How long the board before a move is shown, when that move is played again. */
export const REWOUND_MS = 700;
const BREATH_MS = 180;
/** Time to read that somebody has passed. */
const PASS_MS = 900;

/** How long a move stays alone on the board before the next one may appear. */
export const timeToFollow = ({ side, square, flips, after }: Turn, pace: Pace = 'normal'): number =>
  SLOWNESS[pace] *
  (FLIP_MS +
    WAVE_MS * Math.max(...flips.map((flipped) => distance(square, flipped))) +
    (after.turn === side ? PASS_MS : BREATH_MS));
