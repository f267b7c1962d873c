import { LESSON_IDS, stepsDone } from '../game/lessons.ts';
import { lessonsText } from '../text/exercises.ts';
import { lessonText } from '../text/lessons.ts';
import type { ListView, Row } from './list-view.ts';
import { Mode } from './mode.ts';
import { makeRoute } from './routes.ts';

export class LessonListMode extends Mode<ListView> {
  view(): ListView {
    const rows = LESSON_IDS.map((id, index): Row => {
      const steps = stepsDone(id, this.ports.store.state.progress.lessons);
      const done = steps.filter(Boolean).length;
      return {
        label: lessonsText.numbered(index + 1, lessonText[id].title),
        detail: lessonText[id].summary,
        done: done === steps.length,
        figure: done > 0 && done < steps.length ? lessonsText.steps(done, steps.length) : undefined,
        intent: { type: 'go', to: makeRoute('lesson', id) },
      };
    });
    const play: Row = {
      label: lessonsText.play,
      detail: lessonsText.playNote,
      icon: 'board',
      intent: { type: 'go', to: '#/' },
    };
    return { title: lessonsText.title, groups: [{ note: lessonsText.intro, rows }, { rows: [play] }] };
  }
}
