import { positionKey, type Position } from '../rules/position.ts';
import type { Square } from '../rules/square.ts';
import { dayToDate, WIDEST_ZONE_GAP } from './daily.ts';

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
  /** The strength at which the review graded the move. A try is graded at the same. */
  readonly strength?: number;
  readonly kind: 'slipped-win' | 'blunder';
  /** The local day from which it is offered. */
  readonly due: number;
  readonly solved: boolean;
  /** The day of a wrong try or of help, until the drill is finished. */
  readonly missed?: number;
  /** When the mistake was last made or last drilled, in milliseconds since 1970. */
  readonly at?: number;
  /** The ids of the games in which it was made. */
  readonly games?: readonly string[];
}

export const REST_DAYS = 3;
/** Travel can put the date back. A longer wait than this can only come from a wrong clock. */
const LONGEST_WAIT = REST_DAYS + WIDEST_ZONE_GAP;

export function newDrill(position: Position, played: Square, kind: Drill['kind'], today: number): Drill {
  return { id: positionKey(position).replaceAll(',', '_'), position, played, kind, due: today, solved: false };
}

/** Rows of earlier releases have no time. One of those that is solved was solved no earlier than its day. */
export const drillTime = ({ at, solved, due }: Drill): number =>
  at ?? (solved ? dayToDate(due).setHours(23, 59, 59) || 0 : 0);

/** So that a change outranks what it changes, whatever the clock says. */
export const stamped = (drill: Drill, now: Date): Drill => ({
  ...drill,
  at: Math.max(now.getTime(), (drill.at ?? 0) + 1),
});

/** A miss is forgotten after as long as a rest. */
export const isFirstTry = ({ missed }: Drill, today: number): boolean =>
  missed === undefined || Math.abs(today - missed) >= REST_DAYS;

/** Only a first try settles a drill. Otherwise it rests until the answer is no longer fresh in the mind. */
export function afterAttempt(drill: Drill, solvedFirstTry: boolean, today: number): Drill {
  const after = solvedFirstTry ? { ...drill, solved: true } : { ...drill, due: today + REST_DAYS };
  delete after.missed;
  return after;
}

/** The drills to offer today, the longest overdue first. */
export const dueDrills = (drills: readonly Drill[], today: number): Drill[] =>
  drills
    .filter(({ solved, due }) => !solved && (due <= today || due > today + LONGEST_WAIT))
    .sort((a, b) => a.due - b.due);
