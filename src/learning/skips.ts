import type { Step } from './chapters.ts';
import type { Progress } from './progress.ts';
import type { Task } from './session.ts';

/** Today stops offering a step once it has been skipped on this many days. */
const MOST_SKIPS = 2;
const COUNTING = 'count/';

const lessonPrefix = (id: string): string => `lesson/${id}/`;

/** What to add to progress for a skipped task. Puzzles and drills hold up no chapter, and are not noted. */
export function noteSkip({ kind, id }: Task, day: number): Pick<Progress, 'skips'> | undefined {
  if (kind !== 'lesson' && kind !== 'count') return undefined;
  return { skips: [`${kind === 'lesson' ? lessonPrefix(id) : COUNTING}${day}`] };
}

/** Whether Today passes over a step. Learn still offers it. */
export function isSetAside(step: Step, { skips = [] }: Progress): boolean {
  if (step.kind !== 'lesson' && step.kind !== 'counting') return false;
  const prefix = step.kind === 'lesson' ? lessonPrefix(step.lesson) : COUNTING;
  return skips.filter((skip) => skip.startsWith(prefix)).length >= MOST_SKIPS;
}
