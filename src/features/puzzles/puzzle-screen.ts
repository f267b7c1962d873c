import { replay } from '../../game/line.ts';
import { outcome, outcomeAt, scoreFor } from '../../game/outcome.ts';
import { dayToDate } from '../../learning/daily.ts';
import { dayAndMonth } from '../../i18n/dates.ts';
import { listSquares } from '../../i18n/intl.ts';
import type { Phrase } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import { link, onward, type ScreenAction } from '../../screen/actions.ts';
import { boardScreen, type Shown } from '../../views/board-views.ts';
import { asHelp, exerciseText, exerciseView, tryAgain, verdictMark, voiceOf } from '../../study/exercise/view.ts';
import { sayReason, sayRival, showLine } from '../../study/exercise/reason-view.ts';
import { sayWhy } from '../../study/explanations/sentences.ts';
import { hintBoard } from '../../study/explanations/views.ts';
import type { Presentation } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';
import { studyText } from '../../study/board/views.ts';
import { markTraces } from '../../views/recent-moves.ts';
import { common, commonPhrase, mention } from '../../views/words.ts';
import type { Message } from '../../ui/views.ts';
import { phrase, t } from '../../i18n/messages/puzzles.ts';
import { puzzleNumber } from './order.ts';
import type { PuzzleFacts, PuzzleIntent } from './puzzle-mode.ts';

const BANNER_LINES = 6;

const dayAndStreak = ({ day, streak }: NonNullable<PuzzleFacts['daily']>): { date: string; days: number } => ({
  date: dayAndMonth(dayToDate(day)),
  days: streak,
});

const themeOf = ({ theme }: PuzzleFacts['puzzle']): string | undefined =>
  theme && t('theTheme', { theme: t(`set.${theme}`) });

function afterSolving({ puzzle, daily, shared, wasHelped }: PuzzleFacts): Phrase {
  if (shared === 'copied' || shared === 'failed') return t(`sharing.${shared}`);
  if (daily) return wasHelped ? t('notCounted') : t('dailySolved', dayAndStreak(daily));
  return sentences(themeOf(puzzle), wasHelped && exerciseText('helped'));
}

function messageOf(facts: PuzzleFacts): Message {
  const { stage, position, puzzle, reason } = facts;
  const why = reason && sayReason(reason, voiceOf(facts, 'black'));
  switch (stage.kind) {
    case 'posed':
      if (facts.moves.length > 0) return { lead: t('yourMove'), rest: t('stillThere') };
      if (facts.daily && facts.wasSolved) return { lead: t('wasSolved'), rest: afterSolving(facts) };
      if (!facts.wasHelped) return { lead: t('pose'), rest: sentences(t('onlyOne'), t('rated', puzzle)) };
      return { lead: t('pose'), rest: facts.daily ? t('notCounted') : exerciseText('helped') };
    case 'checking':
      return { lead: exerciseText('checking') };
    case 'keeps':
      return { tone: 'right', lead: phrase('keeps', { square: mention(stage.square) }) };
    case 'hint':
      return {
        lead: commonPhrase('try', { square: mention(stage.explanation.better[0]) }),
        rest: sayWhy(stage.explanation, voiceOf(facts, 'black'), 'better'),
      };
    case 'clue':
      return { lead: t('clue'), rest: t(`theme.${stage.theme}.hint`) };
    case 'replied':
      return {
        tone: 'right',
        lead: t('yourMove'),
        rest:
          stage.replies.length > 0
            ? phrase('replied', { squares: listSquares(stage.replies.map(mention)) })
            : t('passed'),
      };
    case 'failed': {
      const square = mention(stage.line[0]);
      // By the discs that will be on the board, and not with the empty squares added.
      const discs = outcome({ start: stage.before, moves: stage.line })?.discs;
      const margin = discs ? discs.white - discs.black : -stage.margin;
      return {
        tone: 'wrong',
        lead: phrase(margin === 0 ? 'draws' : 'loses', { square, margin }),
        ...why,
      };
    }
    case 'solution':
      if (reason!.aspect === 'worse') return sayRival(reason!, voiceOf(facts, 'black'));
      return { lead: phrase('wins', { square: mention(puzzle.solution) }), ...why };
    case 'solved':
      return {
        tone: 'right',
        lead: t('solved', scoreFor(outcomeAt(position)!, 'black')),
        rest: afterSolving(facts),
      };
  }
}

function marksOf({ stage, puzzle, moves }: PuzzleFacts): Shown['marks'] {
  if (stage.kind === 'replied')
    return markTraces(replay({ start: puzzle.position, moves }).slice(moves.length - stage.replies.length));
  return stage.kind === 'keeps' ? [verdictMark(stage.square, 'right')] : undefined;
}

function offersOf({ stage, daily, wasSolved, moves }: PuzzleFacts): ScreenAction<PuzzleIntent>[] {
  const offers: ScreenAction<PuzzleIntent>[] = [];
  if ((stage.kind === 'solved' || (stage.kind === 'posed' && moves.length === 0)) && wasSolved && daily)
    offers.push({
      label: t('share'),
      icon: 'share',
      intent: { type: 'share', text: t('shared', dayAndStreak(daily)) },
    });
  if (daily?.isToday === false)
    offers.push(onward(t('todays'), makeHref('puzzle', { argument: 'daily' }), { icon: undefined }));
  return offers;
}

/** Nothing follows a daily puzzle but the list. */
function wayOn({ daily, wasSolved, stage, next, set }: PuzzleFacts): ScreenAction {
  const primary = wasSolved || stage.kind === 'solved';
  return daily
    ? onward(t('more'), makeHref('puzzles'), { primary })
    : onward(exerciseText(primary ? 'next' : 'skip'), makeHref('puzzle', { argument: next.id, set }), { primary });
}

function actionsOf(facts: PuzzleFacts): ScreenAction<PuzzleIntent>[] {
  const { puzzle, hasHadClue, moves, isOpen, stage } = facts;
  const analysis = makeHref('analysis', { argument: { start: puzzle.position, moves } });
  const analyse = asHelp(link(studyText('analyse'), analysis, { icon: 'search' }), facts);
  const answer: ScreenAction<PuzzleIntent> = { label: t('solution'), icon: 'eye', intent: { type: 'answer' } };
  if (stage.kind === 'failed') return [showLine(), answer, analyse, tryAgain({ icon: 'again', primary: true })];
  if (stage.kind === 'solution')
    return [tryAgain({ icon: 'again', primary: !facts.wasSolved }), showLine(), analyse, wayOn(facts)];
  const meaning = hasHadClue ? 'move' : 'clue';
  const hint: ScreenAction<PuzzleIntent> = { label: common('hint'), icon: 'hint', intent: { type: 'hint' }, meaning };
  return [{ ...hint, disabled: !isOpen }, answer, analyse, wayOn(facts)];
}

export function presentPuzzle(facts: PuzzleFacts): Presentation {
  const { puzzle, daily, stage } = facts;
  const view = exerciseView<PuzzleIntent>(facts, {
    title: daily
      ? t('dailyOf', { date: dayAndMonth(dayToDate(daily.day)) })
      : t('named', { difficulty: puzzle.difficulty, number: puzzleNumber(puzzle) }),
    you: 'black',
    against: 'rival',
    shown: { message: messageOf(facts), marks: marksOf(facts) },
    board: stage.kind === 'hint' ? hintBoard(stage.explanation) : undefined,
    offers: offersOf(facts),
    actions: actionsOf(facts),
  });
  return boardScreen(view, BANNER_LINES);
}
