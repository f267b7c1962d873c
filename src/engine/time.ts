import type { Style } from './levels.ts';
import type { Plan } from './search/deepen.ts';

/** Kept back for a busy machine: once, and for each move that is still to be sent. */
const MARGIN_MS = 350;
const MARGIN_PER_MOVE_MS = 10;
/** A search mostly ends a good way short of its limit, since it starts no stage that it could not finish. */
const OVERBOOKING = 1.35;
/** Of the time that must also do for later moves, no move gets more than this. */
const LARGEST_SHARE = 0.7;
/** A search looks at the clock about this often, so it cannot keep to less. */
const SHORTEST_SEARCH_MS = 20;

/** What time is worth with at least so many squares empty: most where the solver comes within reach, and little after. */
const WORTH = [
  { from: 45, worth: 0.7 },
  { from: 31, worth: 1 },
  { from: 21, worth: 1.5 },
  { from: 19, worth: 0.8 },
  { from: 17, worth: 0.25 },
  { from: 0, worth: 0.04 },
];

const worthAt = (empties: number): number => WORTH.find(({ from }) => empties >= from)!.worth;

export const usableTime = (leftMs: number, moves: number): number =>
  Math.max(0, leftMs - MARGIN_MS - moves * MARGIN_PER_MOVE_MS);

/** The most that a move may take, when `leftMs` must do for this many moves or for the rest of the game. */
export function timeForMove(empties: number, leftMs: number, moves = Infinity): number {
  const ahead = Math.min(moves, Math.ceil(empties / 2));
  const usableMs = usableTime(leftMs, ahead);
  if (moves === 1) return usableMs;
  let total = 0;
  for (let move = 0; move < ahead; move++) total += worthAt(empties - 2 * move);
  return usableMs * Math.min(LARGEST_SHARE, (OVERBOOKING * worthAt(empties)) / total);
}

export interface TimeLimit {
  readonly ms: number;
  elapsedMs(): number;
}

export const isRushed = ({ ms }: TimeLimit): boolean => ms < SHORTEST_SEARCH_MS;

type Reach = Pick<Plan, 'depth' | 'solveFrom'>;

const shortened = ({ depth, solveFrom }: Reach): Reach => ({
  depth: Math.min(depth, 3),
  solveFrom: Math.min(solveFrom, 10),
});

/** The same manner of play, by a search so small that it needs no stopping. */
export function rushed(style: Style): Style {
  if (style.kind === 'classic') return { ...style, ...shortened(style) };
  return 'plan' in style ? { ...style, plan: shortened(style.plan) } : style;
}
