import { html } from 'lit';
import { firstWeekday, weekdayLetter } from '../../i18n/dates.ts';
import { formatList } from '../../i18n/intl.ts';
import { t as lessonTitle } from '../../i18n/messages/lesson-titles.ts';
import { t } from '../../i18n/messages/today.ts';
import { plain } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import type { Ben, ChapterState } from '../../learning/chapters.ts';
import { dayToDate, weekAround } from '../../learning/daily.ts';
import { link, onward, type ScreenAction } from '../../screen/actions.ts';
import type { Presentation } from '../../screen/feature.ts';
import { HOME, makeHref } from '../../screen/routes.ts';
import { shareDone } from '../../study/path/share.ts';
import { puzzlesForMe } from '../../study/puzzles/links.ts';
import { levelName } from '../../ui/names.ts';
import { playBen } from '../../views/ben-link.ts';
import { chapterTitle } from '../../views/chapter-names.ts';
import './element.ts';
import type { Gain, SummaryView } from './element.ts';
import type { SummaryFacts, Tally } from './mode.ts';

function ratingGain({ before, now }: NonNullable<SummaryFacts['rating']>, puzzles: Tally): Gain {
  const hasMoved = before !== undefined && before !== now;
  return {
    icon: 'chart',
    label: t('rating'),
    detail: puzzles.tried > 0 ? t('firstTry', puzzles) : undefined,
    figure: hasMoved ? t('rating.moved', { before, now }) : t('rating.same', { now }),
    isSetback: hasMoved && now < before,
  };
}

function chapterGain(state: ChapterState): Gain {
  const { chapter, number, lessonsLeft, puzzles, counts, isWon } = state;
  const total = chapter.lessons.length + chapter.puzzles + chapter.counts + 1;
  const done = chapter.lessons.length - lessonsLeft.length + puzzles + counts + Number(isWon);
  return {
    icon: 'flag',
    label: t('chapter', { number, title: chapterTitle(chapter.id) }),
    detail: done === total - 1 && !isWon ? t('chapter.game') : t('chapter.steps', { done, total }),
    share: shareDone(state),
  };
}

function gainsOf({ rating, puzzles, mistakes, counts, lessons, chapter }: SummaryFacts): Gain[] {
  const gains: (Gain | false | undefined)[] = [
    rating && ratingGain(rating, puzzles),
    mistakes.tried > 0 && {
      icon: 'target',
      label: t('mistakes'),
      detail: mistakes.solved < mistakes.tried ? t('mistakes.return') : undefined,
      figure: t('tally', mistakes),
      isSetback: mistakes.solved === 0,
    },
    counts.tried > 0 && {
      icon: 'board',
      label: t('counts'),
      figure: t('tally', counts),
      isSetback: counts.solved === 0,
    },
    lessons.length > 0 && {
      icon: 'book',
      label: t('lessons', { count: lessons.length }),
      detail: formatList(lessons.map((id) => lessonTitle(id))),
    },
    chapter && chapterGain(chapter),
  ];
  // What improved comes first.
  return gains.filter((gain) => !!gain).sort((a, b) => Number(a.isSetback ?? false) - Number(b.isSetback ?? false));
}

function offerGame(ben?: Ben): ScreenAction {
  const looks = { primary: true, icon: 'play' } as const;
  if (ben === undefined) return onward(t('play.on'), makeHref(HOME), looks);
  const label =
    typeof ben === 'number' ? t('play.strength', { strength: ben }) : t('play.level', { level: levelName(ben) });
  return onward(label, playBen(ben), looks);
}

function linksOf({ isPast, mistakes: { due } }: SummaryFacts): ScreenAction[] {
  if (isPast) return [onward(t('more.newDay'), makeHref('today'), { icon: undefined })];
  return [link(t('more.puzzles'), puzzlesForMe()), ...(due > 0 ? [link(t('more.mistakes'), makeHref('drills'))] : [])];
}

export function presentSummary(facts: SummaryFacts): Presentation & SummaryView {
  const { isEarned, isPast, today, days, streak } = facts;
  const week = weekAround(today, firstWeekday()).map((day) => ({
    letter: weekdayLetter(dayToDate(day)),
    isEarned: days.includes(day),
    isToday: day === today,
  }));
  const view: SummaryView = isEarned
    ? {
        heading: t(isPast ? 'done.past' : 'done'),
        streak: t('streak', { days: streak }),
        week,
        gains: gainsOf(facts),
        links: linksOf(facts),
        actions: [offerGame(facts.ben)],
      }
    : {
        heading: t('skipped'),
        streak: t('skipped.why'),
        week,
        gains: [],
        links: [],
        actions: [onward(t('skipped.again'), makeHref('today'), { primary: true, icon: 'again' })],
      };
  return {
    ...view,
    title: t('title'),
    announcement: plain(sentences(t('headed', { heading: view.heading }), view.streak)),
    draw: (header) => html`<reversi-today .view=${view}>${header}</reversi-today>`,
  };
}
