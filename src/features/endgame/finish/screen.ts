import { outcomeAt, scoreFor } from '../../../game/outcome.ts';
import { t } from '../../../i18n/messages/endgame.ts';
import { link, type ScreenAction } from '../../../screen/actions.ts';
import type { Presentation } from '../../../screen/feature.ts';
import { makeHref } from '../../../screen/routes.ts';
import { studyText } from '../../../study/board/views.ts';
import { showLine } from '../../../study/exercise/reason-view.ts';
import { exerciseText, exerciseView, tryAgain } from '../../../study/exercise/view.ts';
import { markEnding, sayEnding } from '../../../study/exercise/won-ending-view.ts';
import { hintBoard } from '../../../study/explanations/views.ts';
import { boardScreen, type Shown } from '../../../views/board-views.ts';
import { common } from '../../../views/words.ts';
import type { FinishFacts, FinishIntent } from './mode.ts';

const BANNER_LINES = 6;

function show(facts: FinishFacts): Shown {
  const { stage, position, played } = facts;
  const side = played.start.turn;
  if (stage.kind === 'not-won') return { message: { lead: t('notWon'), rest: t('notWonNote') } };
  if (stage.kind === 'posed' && played.moves.length === 0)
    return { message: { lead: t('pose', { side }), rest: t('poseNote') } };
  if (stage.kind === 'solved')
    return { message: { tone: 'right', lead: t('won', scoreFor(outcomeAt(position)!, side)), rest: t('wonNote') } };
  return { message: sayEnding(stage, facts, side), marks: markEnding(stage, played) };
}

function makeActions({ stage, played, isOpen }: FinishFacts): ScreenAction<FinishIntent>[] {
  const analyse = link(studyText('analyse'), makeHref('analysis', { argument: played }), { icon: 'search' });
  const done: ScreenAction = { label: t('done'), icon: 'check', intent: { type: 'back' }, primary: true };
  if (stage.kind === 'not-won') return [analyse, done];
  if (stage.kind === 'solved')
    return [{ label: t('restart'), icon: 'again', intent: { type: 'restart' } }, analyse, done];
  if (stage.kind === 'failed') return [showLine(), analyse, tryAgain({ icon: 'again', primary: true })];
  return [
    { label: common('hint'), icon: 'hint', intent: { type: 'hint' }, disabled: !isOpen },
    analyse,
    { label: exerciseText('skip'), icon: 'next', intent: { type: 'back' } },
  ];
}

export function presentFinish(facts: FinishFacts): Presentation {
  const { stage, played } = facts;
  const view = exerciseView<FinishIntent>(facts, {
    title: t('finish'),
    you: played.start.turn,
    shown: show(facts),
    board: stage.kind === 'hint' ? hintBoard(stage.explanation) : undefined,
    actions: makeActions(facts),
  });
  return boardScreen(view, BANNER_LINES);
}
