import { GRADE_SIGNS } from '../../coach/grades.ts';
import type { Phrase } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import type { Position, Side } from '../../rules/position.ts';
import { isMirrored } from '../../rules/symmetry.ts';
import type { ScreenAction } from '../../screen/actions.ts';
import { boardScreen, type Shown } from '../../views/board-views.ts';
import {
  asHelp,
  exerciseText,
  exerciseView,
  faultTag,
  nextOrFinish,
  tryAgain,
  verdictOn,
} from '../../study/exercise/view.ts';
import { presentCandidates } from '../../study/exercise/candidates.ts';
import { sayFault, sayReason, sayWrong, showLine } from '../../study/exercise/reason-view.ts';
import { chooseVoice, type Voice } from '../../study/explanations/sentences.ts';
import { sayShare } from '../../study/explanations/share.ts';
import { t as lessonTitle } from '../../i18n/messages/lesson-titles.ts';
import type { Presentation } from '../../screen/feature.ts';
import { playOn } from '../../study/board/views.ts';
import { common, mention, playerName, whoPlays } from '../../views/words.ts';
import { sideName } from '../../ui/names.ts';
import { phrase, t } from '../../i18n/messages/retry.ts';
import type { RetryFacts, SecondTryIntent, Series, Task } from './mode.ts';
import { askForStarred, presentStarred } from './starred.ts';

const BANNER_LINES = 7;

/** The side that is called "you": in a game of other people's, neither. */
const youIn = ({ players }: Series, { turn }: Position): Side | undefined => (players ? players.you : turn);

function sayPlayed({ position: { turn: side }, played, symmetry, sound }: Task, you?: Side): Phrase {
  const square = mention(played);
  if (symmetry === undefined) return phrase('inTheGame', { who: side === you ? 'you' : side, square });
  const values = { isMirrored: isMirrored(symmetry), square };
  return sound ? phrase('inTheDrill', { ...values, side }) : phrase('inTheTurnedGame', values);
}

function posed(task: Task, you?: Side): Shown {
  const { position, played, isSlippedWin = false, sound } = task;
  return {
    message: { lead: t('find', { side: position.turn, isSlippedWin }), rest: sayPlayed(task, you) },
    marks: [
      {
        kind: 'badge',
        square: played,
        text: GRADE_SIGNS.mistake,
        tone: 'bad',
        spoken: t(sound ? 'playedInDrill' : 'playedInGame'),
      },
    ],
  };
}

function shownOf({ stage, series, index, reason }: RetryFacts, voice: Voice): Shown {
  const task = series.tasks[index];
  if (stage.kind === 'checking') return { message: { lead: exerciseText('checking') } };
  if (stage.kind === 'posed') return task.isStarred ? askForStarred(task) : posed(task, youIn(series, task.position));
  if (stage.kind !== 'good-enough' && !('explanation' in stage)) return presentStarred(stage, task);
  const square = mention(stage.square);
  if (stage.kind === 'good-enough')
    return verdictOn(stage.square, {
      tone: 'right',
      lead: phrase('works', { square }),
      rest: phrase('bensChoice', { best: mention(stage.best) }),
    });
  if (stage.kind === 'hint') return presentCandidates(task.position, stage, task.played);
  const tag = faultTag(task.position, stage.scores);
  if (stage.kind === 'wrong') return { message: sayWrong(reason!, voice, tag) };
  if (reason!.aspect === 'worse') return { message: sayFault(reason!, voice, tag) };
  const { rest, link } = sayReason(reason!, voice);
  // A drill needs the room to say when it comes back.
  const hasShare = !series.tally && stage.square === stage.scores.line[0];
  const share = hasShare && sayShare(stage.scores, youIn(series, task.position) === task.position.turn);
  const why = { rest: sentences(rest, share), link };
  if (stage.kind === 'answer') return { message: { lead: phrase('answerIs', { square }), ...why } };
  return { message: { tone: 'right', lead: phrase(stage.kind === 'best' ? 'best' : 'works', { square }), ...why } };
}

function withReturn(shown: Shown, { comesBack }: RetryFacts): Shown {
  if (comesBack === undefined) return shown;
  const note = comesBack === 'learnt' ? t('learnt') : t('comesBack', { days: comesBack });
  return { ...shown, message: { ...shown.message, rest: sentences(shown.message.rest, note) } };
}

function actionsOf(facts: RetryFacts): ScreenAction<SecondTryIntent>[] {
  const { series, index, isSettled, stage, reason } = facts;
  const { position, isStarred } = series.tasks[index];
  const disabled = isSettled || stage.kind === 'checking';
  const help: ScreenAction<SecondTryIntent>[] = [
    ...(isStarred ? [] : [{ label: common('hint'), icon: 'hint', intent: { type: 'hint' }, disabled } as const]),
    { label: t('answer'), icon: 'eye', intent: { type: 'answer' } },
  ];
  if (stage.kind === 'not-starred') return [...help, tryAgain({ icon: 'again', primary: true })];
  if (stage.kind === 'wrong') return [...help, showLine(), tryAgain({ icon: 'again', primary: true })];
  return [
    ...(reason ? [tryAgain({ icon: 'again' }), showLine()] : help),
    asHelp(playOn(position, position.turn, { icon: 'board' }), facts),
    nextOrFinish(index, series.tasks.length, isSettled),
  ];
}

function titleOf({ series: { title, tasks }, index }: RetryFacts): string {
  const name = 'topic' in title ? lessonTitle(title.topic) : t(`title.${tasks[index].sound ? 'opening' : title.kind}`);
  if (title.kind === 'drills' && tasks.length === 1) return name;
  return exerciseText('count', { title: name, number: index + 1, total: tasks.length });
}

export function presentRetry(facts: RetryFacts): Presentation {
  const { series, index, reason, finishedSteps } = facts;
  const { position } = series.tasks[index];
  const { players } = series;
  const voice = chooseVoice(position.turn, youIn(series, position), finishedSteps);
  const shown = shownOf(facts, voice);
  const view = exerciseView<SecondTryIntent>(facts, {
    title: titleOf(facts),
    you: position.turn,
    voice,
    against: series.tasks[index].isStarred ? undefined : 'played',
    shown: reason?.aspect === 'worse' ? shown : withReturn(shown, facts),
    actions: actionsOf(facts),
  });
  const seats = view.seats!.map((seat) => {
    const name = players?.[seat.side] || playerName(whoPlays(seat.side, youIn(series, position)));
    return { ...seat, name, detail: name === sideName(seat.side) ? '' : seat.detail };
  });
  return boardScreen({ ...view, seats }, BANNER_LINES);
}
