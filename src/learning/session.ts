export const TASK_KINDS = ['drill', 'lesson', 'count', 'endgame', 'midgame', 'daily'] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

/** `done` is for a task that was finished outside the session. */
export const OUTCOMES = ['solved', 'missed', 'done', 'skipped'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Task {
  readonly kind: TaskKind;
  /** Of the drill, the lesson, the count or the puzzle. */
  readonly id: string;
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

export type SessionChange =
  | { readonly planned: Session }
  | { readonly day: number; readonly at: number; readonly index: number; readonly outcome: Outcome };

export const isWorked = ({ outcome }: Task): boolean => outcome !== undefined && outcome !== 'skipped';

/** No task is open, and not all were skipped. */
export const earnsDay = ({ tasks }: Session): boolean => tasks.every(({ outcome }) => outcome) && tasks.some(isWorked);

/** A day's first plan stands, and so does a task's first try, so that two tabs agree. A skipped task can still be done. */
export function sessionAfter(session: Session | undefined, change: SessionChange): Session | undefined {
  if ('planned' in change) return session?.day === change.planned.day ? session : change.planned;
  const { day, at, index, outcome } = change;
  if (session?.day !== day) return session;
  const tasks = session.tasks.map((task, each) => (each === index && !isWorked(task) ? { ...task, outcome } : task));
  return { ...session, at, tasks };
}
