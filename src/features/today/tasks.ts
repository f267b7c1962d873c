import { ratedPuzzles } from '../../coach/puzzle-choice.ts';
import { digestOf } from '../../game/digest.ts';
import { isCountTried, parseCountId } from '../../learning/counts.ts';
import { isDue } from '../../learning/drills.ts';
import { LESSON_IDS, stepsDone, type LessonId } from '../../learning/lessons.ts';
import type { Learner } from '../../learning/plan.ts';
import type { Outcome, Session, Task } from '../../learning/session.ts';
import { findTry, isFresh } from '../../learning/tries.ts';
import { makeHref, type Href } from '../../screen/routes.ts';
import { puzzleHref } from '../../study/puzzles/links.ts';

/** A task is its exercise's own screen. */
export function taskHref({ day, tasks }: Session, index: number): Href {
  const { kind, id } = tasks[index];
  const place = { today: index + 1, of: day };
  switch (kind) {
    case 'drill':
      return makeHref('drills', { set: digestOf(id), ...place });
    case 'lesson':
      return makeHref('lesson', { argument: id as LessonId, ...place });
    case 'count':
      return makeHref('counting', { argument: id, ...place });
    case 'daily':
      return makeHref('puzzle', { argument: 'daily', day, ...place });
    default:
      return puzzleHref({ kind, id }, place);
  }
}

/** What has become of a task outside the session. One that no longer exists is skipped, so that it blocks nothing. */
export function outcomeElsewhere(
  { kind, id, isRepeat }: Task,
  day: number,
  { progress, drills }: Learner,
): Outcome | undefined {
  const doneIf = (isDone: boolean): Outcome | undefined => (isDone ? 'done' : undefined);
  switch (kind) {
    case 'drill': {
      const drill = drills.find((each) => each.id === id);
      if (!drill) return 'skipped';
      if (isDue(drill, day)) return undefined;
      return drill.tries?.at(-1)?.solved ? 'solved' : 'done';
    }
    case 'lesson': {
      const lesson = LESSON_IDS.find((each) => each === id);
      return lesson ? doneIf(!stepsDone(lesson, progress.lessons).includes(false)) : 'skipped';
    }
    case 'count':
      return parseCountId(id) ? doneIf(isCountTried(progress.counts ?? [], id)) : 'skipped';
    case 'daily':
      return doneIf(progress.days.includes(day));
    default:
      if (!ratedPuzzles().some((puzzle) => puzzle.id === id)) return 'skipped';
      if (isRepeat || isFresh(progress, id)) return undefined;
      return findTry(progress, id)?.isSolved === false ? 'missed' : 'solved';
  }
}
