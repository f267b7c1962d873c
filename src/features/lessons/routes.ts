import { LESSON_IDS, stepsDone, type LessonId } from '../../learning/lessons.ts';
import { BAD_LINK, makeScreen, type Openers } from '../../screen/feature.ts';
import { parseCount } from '../../screen/routes.ts';
import { StillMode } from '../../screen/still-mode.ts';
import { joinSitting, type SittingQuery } from '../../study/sitting.ts';
import { LessonMode } from './lesson-mode.ts';
import { presentLesson } from './lesson-screen.ts';
import { presentLessonList } from './list-screen.ts';

declare module '../../screen/routes.ts' {
  interface Routes {
    lessons: object;
    /** Steps count from 1. */
    lesson: SittingQuery & { argument: LessonId; step?: number };
  }
}

export const routes: Openers<'lessons' | 'lesson'> = {
  lessons: (_, ports) => makeScreen(new StillMode(ports), () => presentLessonList(ports.store.state.progress)),

  lesson({ argument, query }, ports) {
    const id = LESSON_IDS.find((known) => known === argument);
    if (!id) return BAD_LINK;
    const done = stepsDone(id, ports.store.state.progress.lessons);
    const step = parseCount(query.step, done.length, done.indexOf(false) + 1);
    return makeScreen(new LessonMode(ports, id, Math.max(0, step - 1), joinSitting(query, ports)), presentLesson);
  },
};
