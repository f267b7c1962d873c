import { positionKey, type Position } from '../rules/position.ts';
import { seededRandom, type Random } from '../rules/random.ts';
import type { Square } from '../rules/square.ts';
import { dayToDate, WIDEST_ZONE_GAP } from './daily.ts';

/** How a first try went. */
export interface DrillTry {
  /** From 1. It orders the tries, since a clock can be wrong. */
  readonly number: number;
  readonly day: number;
  readonly solved: boolean;
}

/** A mistake from one of the player's own games or opening drills, set as a puzzle. */
export interface Drill {
  /** URL-safe, and the same whenever the position is. */
  readonly id: string;
  readonly position: Position;
  /** The move made in the game. */
  readonly played: Square;
  /** The review's best move. The first release did not keep it. */
  readonly answer?: Square;
  /** Only for a slip in an opening drill: every move that would have been accepted. */
  readonly sound?: readonly Square[];
  /** Set if `answer` is a move of the player's repertoire, and right only for that reason. */
  readonly isStarred?: true;
  /** The strength at which the review graded the move. A try is graded at the same. */
  readonly strength?: number;
  readonly kind: 'slipped-win' | 'blunder';
  /** The lesson that teaches what went wrong, if the review could name that. */
  readonly topic?: string;
  /** The local day from which it is offered. */
  readonly due: number;
  /** Whether it has left the schedule. Without `learnt`, an earlier release put it away after one solve. */
  readonly solved: boolean;
  readonly learnt?: true;
  /** In order. The schedule is worked out from these. */
  readonly tries?: readonly DrillTry[];
  /** The day of a wrong try or of help, until the drill is finished. */
  readonly missed?: number;
  /** When the mistake was last made or last drilled, in milliseconds since 1970. */
  readonly at?: number;
  /** The ids of the games in which it was made. */
  readonly games?: readonly string[];
}

/** A drill is learnt once it could be left for this many days. */
export const LEARNT_DAYS = 21;
/** Travel can put the date back. A longer wait than this can only come from a wrong clock. */
const LONGEST_WAIT = LEARNT_DAYS + WIDEST_ZONE_GAP;
/** A drill that an earlier release put away is offered on one day in this many, so that such drills never pile up. */
const RECHECK_DAYS = 60;
/** A drill that has never been tried lets repeats go first, until it has waited this much longer than they have. */
const NEW_DRILL_PATIENCE = 7;

export function newDrill(position: Position, played: Square, kind: Drill['kind'], today: number): Drill {
  return { id: positionKey(position).replaceAll(',', '_'), position, played, kind, due: today, solved: false };
}

/** Earlier releases set a slip in an opening this many days ahead. */
const OLD_REST_DAYS = 3;
const endOfDay = (day: number): number => dayToDate(day).setHours(23, 59, 59) || 0;

/** Rows of earlier releases have no time. One of those that is solved was solved no earlier than its day. */
export const drillTime = ({ at, solved, sound, due }: Drill): number =>
  at ?? (solved ? endOfDay(due) : sound ? endOfDay(due - OLD_REST_DAYS) : 0);

/** So that a change outranks what it changes, whatever the clock says. */
export const stamped = (drill: Drill, now: Date): Drill => ({
  ...drill,
  at: Math.max(now.getTime(), drillTime(drill) + 1),
});

export const isFirstTry = ({ missed }: Drill, today: number): boolean => missed !== today;

/** A drill's tries with one more. The solve for which an earlier release put it away counts as one. */
export function triesWith(drill: Drill, solved: boolean, day: number): DrillTry[] {
  const { tries = drill.solved ? [{ number: 1, day: drill.due, solved: true }] : [] } = drill;
  return [...tries, { number: (tries.at(-1)?.number ?? 0) + 1, day, solved }];
}

/** The same for a drill on every device. */
export const randomFor = ({ position: { black, white } }: Drill): Random => seededRandom(...black, ...white);

export function isDue(drill: Drill, today: number): boolean {
  const { solved, learnt, due } = drill;
  if (!solved) return due <= today || due > today + LONGEST_WAIT;
  return !learnt && (today - Math.floor(randomFor(drill)() * RECHECK_DAYS)) % RECHECK_DAYS === 0;
}

/** The drills to offer today, the most urgent first. */
export function dueDrills(drills: readonly Drill[], today: number): Drill[] {
  const place = ({ solved, due, tries }: Drill): number => {
    if (solved) return Number.MAX_SAFE_INTEGER;
    // One that a wrong clock has dated would otherwise wait behind all others for as long as that was wrong.
    if (due > today) return Number.MIN_SAFE_INTEGER;
    return tries ? due : due + NEW_DRILL_PATIENCE;
  };
  return drills.filter((drill) => isDue(drill, today)).sort((a, b) => place(a) - place(b));
}

/** With more than this to do by tomorrow, new drills would only keep the others from being learnt. */
const MOST_WAITING = 6;

/** How many new drills the player has time for. */
export const roomForDrills = (drills: readonly Drill[], today: number): number =>
  Math.max(0, MOST_WAITING - drills.filter((drill) => !drill.solved && isDue(drill, today + 1)).length);
