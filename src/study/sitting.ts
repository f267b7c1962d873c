import { isWorked, type Outcome } from '../learning/session.ts';
import type { Ports } from '../screen/ports.ts';
import { makeHref, type Href } from '../screen/routes.ts';

/** What makes an exercise's address a task of Today: its number, from 1, and the day of its session. */
export interface SittingQuery {
  readonly today?: number;
  readonly of?: number;
}

/** An exercise's place in the session of Today. */
export interface Sitting {
  /** From 0. */
  readonly index: number;
  readonly total: number;
  /** Of each task of the session, as they stand now. */
  readonly outcomes: readonly (Outcome | undefined)[];
  /** Whether this task has been tried, so that leaving it is no skip. */
  readonly isSettled: boolean;
  /** Whether it is far above the player, and no part of what earns the day. */
  readonly isExtra: boolean;
  readonly next: Href;
  /** To keep whenever the screen rewrites its address. */
  readonly carry: SittingQuery;
  /** The first call counts. */
  finish(outcome: 'solved' | 'missed'): void;
}

/** Undefined outside Today, and for an address that is left over from another day's session. */
export function joinSitting(
  query: { readonly today?: string; readonly of?: string },
  { store }: Pick<Ports, 'store'>,
): Sitting | undefined {
  const joined = store.state.session;
  const index = Number(query.today) - 1;
  if (!joined?.tasks[index] || Number(query.of ?? joined.day) !== joined.day) return undefined;
  const { day } = joined;
  const tasks = (): typeof joined.tasks => (store.state.session?.day === day ? store.state.session : joined).tasks;
  return {
    index,
    total: joined.tasks.length,
    get outcomes() {
      return tasks().map(({ outcome }) => outcome);
    },
    get isSettled() {
      return isWorked(tasks()[index]);
    },
    isExtra: joined.tasks[index].isExtra ?? false,
    next: makeHref('today', { after: index + 1, of: day }),
    carry: { today: index + 1, of: day },
    finish: (outcome) => void store.settleTask(day, index, outcome),
  };
}
