import { chapterStates, stepsLeft } from '../../learning/chapters.ts';
import { onward, type ScreenAction } from '../../screen/actions.ts';
import { boardScreen, hintMarks, ringsOn, type Shown } from '../../views/board-views.ts';
import { exerciseText, exerciseView, nextOrFinish, tryAgain, verdictOn } from '../../study/exercise/view.ts';
import { sittingWayOn } from '../../study/exercise/sitting-view.ts';
import { shelvesGame, stepHref } from '../../study/path/steps.ts';
import { t as learnText } from '../../i18n/messages/learn.ts';
import type { Presentation } from '../../screen/feature.ts';
import { t as lessonTitle } from '../../i18n/messages/lesson-titles.ts';
import { makeHref } from '../../screen/routes.ts';
import { common, commonPhrase, mention } from '../../views/words.ts';
import type { LessonFacts, LessonIntent } from './lesson-mode.ts';
import { t } from '../../i18n/messages/lessons.ts';
import { stepText } from './step-text.ts';

const BANNER_LINES = 5;

function shownOf({ id, index, stage, position }: LessonFacts): Shown {
  const text = stepText(id, index);
  switch (stage.kind) {
    case 'posed':
      return { message: { lead: text.goal, rest: text.explain }, marks: ringsOn(stage.ringed, t('ringed')) };
    case 'hint':
      return {
        message: { lead: text.goal, rest: commonPhrase('try', { square: mention(stage.square) }) },
        marks: hintMarks(position, stage.square),
      };
    case 'right':
      return verdictOn(stage.square, { tone: 'right', lead: t('right'), rest: text.right });
    case 'wrong':
      return verdictOn(stage.square, { tone: 'wrong', lead: t('wrong'), rest: text.wrong(stage.square) });
  }
}

/** To what is left of the lesson's chapter. The lessons after this one come before any that were passed over. */
function alongPath({ id, path }: LessonFacts, primary: boolean): ScreenAction {
  const state = chapterStates(path.progress, path.results).find(({ chapter }) => chapter.lessons.includes(id))!;
  const { chapter } = state;
  const later = chapter.lessons.slice(chapter.lessons.indexOf(id) + 1);
  const left = stepsLeft(state).filter((step) => step.kind !== 'lesson' || step.lesson !== id);
  const step = left.find((each) => each.kind === 'lesson' && later.includes(each.lesson)) ?? left.at(0);
  if (step && !(step.kind === 'game' && shelvesGame(step.ben, path.game)))
    return onward(learnText('onward', { kind: step.kind }), stepHref(step, path.game), { primary });
  // The chapter's screen says what becomes of the game that is under way.
  return onward(exerciseText('finish'), makeHref('learn', { argument: step && chapter.id }), {
    primary,
    icon: 'check',
  });
}

function wayOn(facts: LessonFacts): ScreenAction<LessonIntent> {
  const { index, total, stage, sitting } = facts;
  const primary = stage.kind === 'right';
  // In Today, Skip leaves the whole task, as it does everywhere else in a session.
  if (sitting && !primary) return sittingWayOn(sitting, false);
  if (index < total - 1) return nextOrFinish(index, total, primary);
  return sitting ? sittingWayOn(sitting, primary) : alongPath(facts, primary);
}

export function presentLesson(facts: LessonFacts): Presentation {
  const { id, index, total, stage, isOpen } = facts;
  const view = exerciseView<LessonIntent>(facts, {
    title: exerciseText('count', { title: lessonTitle(id), number: index + 1, total }),
    you: 'black',
    shown: shownOf(facts),
    task: stepText(id, index).goal,
    actions: [
      tryAgain({ icon: 'again', primary: stage.kind === 'wrong', disabled: isOpen }),
      { label: common('hint'), icon: 'hint', intent: { type: 'hint' }, disabled: !isOpen },
      wayOn(facts),
    ],
  });
  // The text speaks of White, and of the dots.
  const seats = view.seats!.map((seat) => (seat.side === 'white' ? { ...seat, name: seat.detail, detail: '' } : seat));
  return boardScreen({ ...view, seats, board: { ...view.board, dots: true } }, BANNER_LINES);
}
