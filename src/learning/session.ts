import { localDay } from './daily.ts';
import type { Progress } from './progress.ts';

export const TASK_KINDS = ['drill', 'lesson', 'count', 'endgame', 'midgame', 'daily'] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

/** `done` is for a task that was finished outside the session. */
export const OUTCOMES = ['solved', 'missed', 'done', 'skipped'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Task {
  readonly kind: TaskKind;
  /** Of the drill, the lesson, the count or the puzzle. */
  readonly id: string;
  /** Set for a daily puzzle that is far above the player. The day is earned without it. */
  readonly isExtra?: true;
  /** Set for a puzzle that the player had met before the session. */
  readonly isRepeat?: true;
  /** Unset while the task is open. */
  readonly outcome?: Outcome;
}

/** The tasks that Today has chosen for one day, and what has become of them. */
export interface Session {
  readonly day: number;
  /** When it was planned or last worked on, in milliseconds since 1970. */
  readonly at: number;
  readonly tasks: readonly Task[];
  /** The puzzle rating when it began. */
  readonly rating: number;
}

/** Without an outcome, a skipped task is open again. */
export type SessionChange =
  | { readonly planned: Session }
  | { readonly day: number; readonly at: number; readonly index: number; readonly outcome?: Outcome };

/** More of the player's mistakes than this wait for another day. */
export const MOST_DRILLS = 5;
/** A session that was worked on this recently goes on, though the date has changed. */
const STILL_SITTING_MS = 3_600_000;

export const isWorked = ({ outcome }: Task): boolean => outcome !== undefined && outcome !== 'skipped';

/** No task is open, and not all were skipped. */
export const earnsDay = ({ tasks }: Session): boolean =>
  tasks.every(({ outcome, isExtra }) => outcome ?? isExtra) && tasks.some(isWorked);

/** A day's first plan stands, and so does a task's first try, so that two tabs agree. A skipped task can still be done. */
export function sessionAfter(session: Session | undefined, change: SessionChange): Session | undefined {
  if ('planned' in change) return session?.day === change.planned.day ? session : change.planned;
  const { day, at, index, outcome } = change;
  if (session?.day !== day) return session;
  const tasks = session.tasks.map((task, each) => (each === index && !isWorked(task) ? { ...task, outcome } : task));
  return { ...session, at, tasks };
}

/** The stored session, if it is today's or is still under way. */
export function currentSession(session: Session | undefined, now: Date): Session | undefined {
  if (!session || session.day === localDay(now)) return session;
  return !earnsDay(session) && Math.abs(now.getTime() - session.at) < STILL_SITTING_MS ? session : undefined;
}

export interface TodayCard {
  readonly stage: 'new' | 'begun' | 'done';
  /** Tasks. Both are 0 until the session is planned. */
  readonly done: number;
  readonly total: number;
  /** How many of the tasks are, or will be, the player's own mistakes. */
  readonly mistakes: number;
}

/** What the menu says of Today. It needs no puzzles. `due` is the number of drills that are due. */
export function todayCard(state: { session?: Session; progress: Progress }, now: Date, due: number): TodayCard {
  const session = currentSession(state.session, now);
  const { tasks = [], day = localDay(now) } = session ?? {};
  const isBegun = tasks.some(isWorked);
  return {
    stage: state.progress.sessions?.includes(day) ? 'done' : isBegun ? 'begun' : 'new',
    done: isBegun ? tasks.filter(({ outcome }) => outcome).length : 0,
    total: tasks.length,
    mistakes: session ? tasks.filter(({ kind }) => kind === 'drill').length : Math.min(due, MOST_DRILLS),
  };
}
