import { t as lessonTitle } from '../../i18n/messages/lesson-titles.ts';
import { t } from '../../i18n/messages/puzzles.ts';
import { phrase as retryPhrase } from '../../i18n/messages/retry.ts';
import { sentences } from '../../i18n/sentences.ts';
import type { ScreenAction } from '../../screen/actions.ts';
import type { Presentation } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';
import { playOn } from '../../study/board/views.ts';
import { presentCandidates } from '../../study/exercise/candidates.ts';
import type { ExerciseIntent } from '../../study/exercise/mode.ts';
import { sayReason, sayRival, sayWrong, showLine } from '../../study/exercise/reason-view.ts';
import { asHelp, exerciseText, exerciseView, tryAgain, voiceOf } from '../../study/exercise/view.ts';
import { puzzlesForMe } from '../../study/puzzles/links.ts';
import type { Message } from '../../ui/views.ts';
import { boardScreen, type Shown } from '../../views/board-views.ts';
import { common, mention } from '../../views/words.ts';
import type { MidgameFacts } from './midgame-mode.ts';
import { courseTitle, sayFit, sayMissed, saySolved, wayOn } from './views.ts';

const BANNER_LINES = 7;

const withNote = (message: Message, note?: string): Message => ({ ...message, rest: sentences(message.rest, note) });

function shownOf(facts: MidgameFacts): Shown {
  const { stage, puzzle, reason, standing } = facts;
  const voice = voiceOf(facts, 'black');
  const [square] = puzzle.line;
  if (stage.kind === 'posed')
    return { message: { lead: t('findBest'), rest: sentences(t('oneIsBest'), sayFit(standing)) } };
  if (stage.kind === 'checking') return { message: { lead: exerciseText('checking') } };
  if (stage.kind === 'hint') {
    const { message, marks } = presentCandidates(puzzle.position, { square, explanation: stage.explanation });
    return { message: withNote(message, sayMissed(standing)), marks };
  }
  if (stage.kind === 'wrong') return { message: withNote(sayWrong(reason!, voice, undefined), sayMissed(standing)) };
  if (reason!.aspect === 'worse') return { message: sayRival(reason!, voice) };
  const lead = retryPhrase(stage.kind === 'best' ? 'best' : 'answerIs', { square: mention(square) });
  const message = { lead, ...sayReason(reason!, voice) };
  if (stage.kind === 'answer') return { message: withNote(message, sayMissed(standing)) };
  return { message: withNote({ ...message, tone: 'right' }, saySolved(standing)) };
}

function actionsOf(facts: MidgameFacts): ScreenAction<ExerciseIntent>[] {
  const { stage, puzzle, reason, course, set } = facts;
  const help: ScreenAction<ExerciseIntent>[] = [
    { label: common('hint'), icon: 'hint', intent: { type: 'hint' }, disabled: stage.kind === 'checking' },
    { label: t('solution'), icon: 'eye', intent: { type: 'answer' } },
  ];
  if (stage.kind === 'wrong') return [...help, showLine(), tryAgain({ icon: 'again', primary: true })];
  return [
    ...(reason ? [tryAgain({ icon: 'again' }), showLine()] : help),
    asHelp(playOn(puzzle.position, 'black', { icon: 'board' }), facts),
    wayOn(course, set ? makeHref('midgame', { argument: set.next.id }) : puzzlesForMe(), reason !== undefined),
  ];
}

/** Only a puzzle that was picked by its theme names it. */
function titleOf({ course, set, puzzle }: MidgameFacts): string {
  if (!set) return course ? courseTitle(course) : t('midgames');
  const { puzzles } = set;
  const title = lessonTitle(puzzle.topic!);
  return exerciseText('count', { title, number: puzzles.indexOf(puzzle) + 1, total: puzzles.length });
}

export const presentMidgame = (facts: MidgameFacts): Presentation =>
  boardScreen(
    exerciseView<ExerciseIntent>(facts, {
      title: titleOf(facts),
      you: 'black',
      against: 'rival',
      shown: shownOf(facts),
      actions: actionsOf(facts),
    }),
    BANNER_LINES,
  );
