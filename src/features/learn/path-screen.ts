import { t } from '../../i18n/messages/learn.ts';
import { t as lessonTitle } from '../../i18n/messages/lesson-titles.ts';
import { t as puzzleText } from '../../i18n/messages/puzzles.ts';
import { plain } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import { chapterStates, nextStep, stepsLeft, type Ben, type ChapterState, type Step } from '../../learning/chapters.ts';
import { puzzleRating } from '../../learning/puzzle-rating.ts';
import { isWin } from '../../player/result.ts';
import { link, type NavigationIntent, type ScreenAction } from '../../screen/actions.ts';
import type { Presentation } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';
import type { PathFacts } from '../../study/path/read.ts';
import { shareDone } from '../../study/path/share.ts';
import { gameHref, sayBeat, shelvesGame, stepHref } from '../../study/path/steps.ts';
import { puzzlesForMe } from '../../study/puzzles/links.ts';
import type { Row, Status } from '../../ui/list-screen.ts';
import { levelName } from '../../ui/names.ts';
import { chapterTitle } from '../../views/chapter-names.ts';
import { listScreen } from '../../views/lists/views.ts';
import { ratingCard } from '../../views/rating-chart.ts';

function sayStep(step: Step): string {
  if (step.kind === 'lesson') return lessonTitle(step.lesson);
  return step.kind === 'game' ? sayBeat(step.ben) : t(`${step.kind}.name`);
}

const sayThen = (ben: Ben): string =>
  typeof ben === 'number' ? t('thenStrength', { strength: ben }) : t('thenLevel', { level: levelName(ben) });

function tally({ chapter, lessonsLeft, puzzles }: ChapterState): string {
  const lessons = { done: chapter.lessons.length - lessonsLeft.length, total: chapter.lessons.length };
  return chapter.puzzles > 0
    ? t('tally', { ...lessons, solved: puzzles, needed: chapter.puzzles })
    : t('lessonsDone', lessons);
}

function chapterRow(state: ChapterState, { game }: PathFacts): Row<NavigationIntent> {
  const { chapter, number, status, isWon } = state;
  const share = shareDone(state);
  const row = {
    ...link(chapterTitle(chapter.id), makeHref('learn', { argument: chapter.id })),
    stop: { number, share, isNext: status === 'current', isSkipped: status === 'skipped' },
    done: status === 'done',
  };
  if (status === 'skipped') return { ...row, detail: t('skipped') };
  if (status !== 'current') return { ...row, detail: t(`${chapter.id}.summary`) };
  const [step] = stepsLeft(state);
  const warning = shelvesGame(chapter.ben, game) ? t('game.shelves') : undefined;
  const footnote = step.kind === 'game' ? warning : isWon ? undefined : sayThen(chapter.ben);
  return { ...row, detail: tally(state), cue: t('next', { step: sayStep(step) }), footnote, share };
}

/** After the path come the levels that it leaves out. */
function presentEnd({ results, game }: PathFacts): { status: Status; action: ScreenAction } {
  const hasBeaten = (level: string): boolean => results.some((result) => result.level === level && isWin(result));
  const ben = hasBeaten('expert') || hasBeaten('master') ? 'master' : 'expert';
  const level = levelName(ben);
  const text = hasBeaten('master') ? t('end.all', { level }) : t('end', { level });
  return {
    status: { text: shelvesGame(ben, game) ? plain(sentences(text, t('game.shelves'))) : text },
    action: link(t('playLevel', { level }), gameHref(ben, game), { primary: true }),
  };
}

export function presentPath(facts: PathFacts): Presentation {
  const states = chapterStates(facts.progress, facts.results);
  const step = nextStep(facts.progress, facts.results);
  const { status, action } = step
    ? { status: undefined, action: link(t('continue'), stepHref(step, facts.game), { primary: true }) }
    : presentEnd(facts);
  return listScreen({
    title: t('title'),
    status,
    top: ratingCard(puzzleRating(facts.progress)),
    groups: [{ rows: states.map((state) => chapterRow(state, facts)) }],
    links: [link(t('toLibrary'), makeHref('lessons'))],
    actions: [link(puzzleText('forMe'), puzzlesForMe()), action],
  });
}
