import { outcomeAt, scoreFor } from '../../game/outcome.ts';
import { dayToDate } from '../../learning/daily.ts';
import { dayAndMonth } from '../../i18n/dates.ts';
import type { Phrase } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import { link, onward, type ScreenAction } from '../../screen/actions.ts';
import { boardScreen } from '../../views/board-views.ts';
import { asHelp, exerciseView, tryAgain, voiceOf } from '../../study/exercise/view.ts';
import { sayReason, sayRival, showLine } from '../../study/exercise/reason-view.ts';
import { markEnding, sayEnding } from '../../study/exercise/won-ending-view.ts';
import { hintBoard } from '../../study/explanations/views.ts';
import type { Presentation } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';
import { puzzlesForMe } from '../../study/puzzles/links.ts';
import { studyText } from '../../study/board/views.ts';
import { common, mention } from '../../views/words.ts';
import type { Mark, Message } from '../../ui/views.ts';
import { phrase, t } from '../../i18n/messages/puzzles.ts';
import { puzzleNumber } from './order.ts';
import type { PuzzleFacts, PuzzleIntent } from './puzzle-mode.ts';
import { courseTitle, sayFit, sayMissed, saySolved, wayOn } from './views.ts';

const BANNER_LINES = 6;

const dayAndStreak = ({ day, streak }: NonNullable<PuzzleFacts['daily']>): { date: string; days: number } => ({
  date: dayAndMonth(dayToDate(day)),
  days: streak,
});

/** The other puzzles of its theme. Today and the daily puzzle have a way on of their own. */
function themeLink({ puzzle: { theme }, daily, sitting }: PuzzleFacts): Message['link'] {
  if (!theme || daily || sitting) return undefined;
  return link(t('themeLink', { theme: t(`set.${theme}`) }), makeHref('puzzles', { argument: theme }));
}

function afterSolving({ daily, shared, standing }: PuzzleFacts): Phrase {
  if (shared === 'copied' || shared === 'failed') return t(`sharing.${shared}`);
  return sentences(daily && t('dailySolved', dayAndStreak(daily)), saySolved(standing));
}

/** The stages that a wrong move or help leads to. */
const MISSES: readonly PuzzleFacts['stage']['kind'][] = ['hint', 'clue', 'failed', 'solution'];

function withChange(message: Message, { stage, standing, reason }: PuzzleFacts): Message {
  const isMiss = MISSES.includes(stage.kind) && reason?.aspect !== 'worse';
  return isMiss ? { ...message, rest: sentences(message.rest, sayMissed(standing)) } : message;
}

function messageOf(facts: PuzzleFacts): Message {
  const { stage, position, puzzle, reason } = facts;
  const why = reason && sayReason(reason, voiceOf(facts, 'black'));
  switch (stage.kind) {
    case 'posed':
      if (facts.moves.length > 0) return sayEnding(stage, facts, 'black');
      if (facts.daily && facts.wasSolved) return { lead: t('wasSolved'), rest: afterSolving(facts) };
      return { lead: t('pose'), rest: sentences(t('onlyOne'), sayFit(facts.standing)) };
    case 'clue':
      return { lead: t('clue'), rest: t(`theme.${stage.theme}.hint`) };
    case 'solution':
      if (reason!.aspect === 'worse') return sayRival(reason!, voiceOf(facts, 'black'));
      return { lead: phrase('wins', { square: mention(puzzle.solution) }), ...why };
    case 'solved':
      return {
        tone: 'right',
        lead: t('solved', scoreFor(outcomeAt(position)!, 'black')),
        rest: afterSolving(facts),
        link: themeLink(facts),
      };
    default:
      return sayEnding(stage, facts, 'black');
  }
}

const marksOf = ({ stage, puzzle, moves }: PuzzleFacts): Mark[] | undefined =>
  stage.kind === 'clue' || stage.kind === 'solution' ? undefined : markEnding(stage, { start: puzzle.position, moves });

function offersOf({ stage, daily, wasSolved, moves, sitting }: PuzzleFacts): ScreenAction<PuzzleIntent>[] {
  const offers: ScreenAction<PuzzleIntent>[] = [];
  if ((stage.kind === 'solved' || (stage.kind === 'posed' && moves.length === 0)) && wasSolved && daily)
    offers.push({
      label: t('share'),
      icon: 'share',
      intent: { type: 'share', text: t('shared', dayAndStreak(daily)) },
    });
  if (daily?.isToday === false && !sitting)
    offers.push(onward(t('todays'), makeHref('puzzle', { argument: 'daily' }), { icon: undefined }));
  return offers;
}

function nextOf({ daily, next, set, course }: PuzzleFacts, primary: boolean): ScreenAction {
  if (daily) return onward(t('more'), puzzlesForMe(), { primary });
  return wayOn(course, makeHref('puzzle', { argument: next.id, set }), primary);
}

function actionsOf(facts: PuzzleFacts): ScreenAction<PuzzleIntent>[] {
  const { puzzle, hasHadClue, moves, isOpen, stage } = facts;
  const analysis = makeHref('analysis', { argument: { start: puzzle.position, moves } });
  const analyse = asHelp(link(studyText('analyse'), analysis, { icon: 'search' }), facts);
  const answer: ScreenAction<PuzzleIntent> = { label: t('solution'), icon: 'eye', intent: { type: 'answer' } };
  if (stage.kind === 'failed') return [showLine(), answer, analyse, tryAgain({ icon: 'again', primary: true })];
  if (stage.kind === 'solution') {
    // A daily puzzle joins the streak only once it has been played out.
    const isOwed = facts.daily !== undefined && !facts.wasSolved && !facts.sitting;
    return [tryAgain({ icon: 'again', primary: isOwed }), showLine(), analyse, nextOf(facts, !isOwed)];
  }
  const meaning = hasHadClue ? 'move' : 'clue';
  const hint: ScreenAction<PuzzleIntent> = { label: common('hint'), icon: 'hint', intent: { type: 'hint' }, meaning };
  return [{ ...hint, disabled: !isOpen }, answer, analyse, nextOf(facts, facts.wasSolved || stage.kind === 'solved')];
}

function titleOf({ puzzle, daily, course, sitting }: PuzzleFacts): string {
  if (daily) return t('dailyOf', { date: dayAndMonth(dayToDate(daily.day)) });
  if (course) return courseTitle(course);
  return sitting ? t('endgames') : t('named', { difficulty: puzzle.difficulty, number: puzzleNumber(puzzle) });
}

export function presentPuzzle(facts: PuzzleFacts): Presentation {
  const { stage } = facts;
  const view = exerciseView<PuzzleIntent>(facts, {
    title: titleOf(facts),
    you: 'black',
    against: 'rival',
    shown: { message: withChange(messageOf(facts), facts), marks: marksOf(facts) },
    board: stage.kind === 'hint' ? hintBoard(stage.explanation) : undefined,
    offers: offersOf(facts),
    actions: actionsOf(facts),
  });
  return boardScreen(view, BANNER_LINES);
}
