import { CHAPTERS } from '../../learning/chapters.ts';
import { LESSON_IDS, stepsDone } from '../../learning/lessons.ts';
import type { Progress } from '../../learning/progress.ts';
import { link } from '../../screen/actions.ts';
import type { Presentation } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';
import { lessonRow } from '../../study/path/steps.ts';
import { smallBoard } from '../../ui/small-board.ts';
import { chapterTitle } from '../../views/chapter-names.ts';
import { listScreen } from '../../views/lists/views.ts';
import { lessonSteps } from './lessons.ts';
import { t } from '../../i18n/messages/learn.ts';
import { t as puzzleText } from '../../i18n/messages/puzzles.ts';

/** The library. What comes next is for Learn to say. */
export function presentLessonList({ lessons: finished }: Progress): Presentation {
  const done = LESSON_IDS.filter((id) => !stepsDone(id, finished).includes(false)).length;
  const puzzles = link(puzzleText('title'), makeHref('puzzles'), { icon: 'puzzle' });
  const total = LESSON_IDS.length;
  return listScreen({
    title: t('library'),
    groups: [
      { rows: [{ ...puzzles, detail: t('library.puzzles') }] },
      ...CHAPTERS.map((chapter, index) => ({
        heading: t('numbered', { number: index + 1, title: chapterTitle(chapter.id) }),
        rows: chapter.lessons.map((id, place) => ({
          ...lessonRow(id, place + 1, finished, false),
          picture: smallBoard(lessonSteps(id)[0].position),
        })),
      })),
    ],
    progress: { label: t('lessonsDone', { done, total }), share: done / total },
  });
}
