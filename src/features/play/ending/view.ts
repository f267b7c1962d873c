import { firstSide, type Game } from '../../../game/game.ts';
import type { Level } from '../../../game/level.ts';
import { outcome, scoreFor, type Outcome, type Score } from '../../../game/outcome.ts';
import { formatList } from '../../../i18n/intl.ts';
import type { ChapterState } from '../../../learning/chapters.ts';
import { stepsDone } from '../../../learning/lessons.ts';
import type { Estimate } from '../../../player/estimate.ts';
import type { Offer } from '../../../player/steps.ts';
import { opposite } from '../../../rules/position.ts';
import { link } from '../../../screen/actions.ts';
import { t as lessonTitle } from '../../../i18n/messages/lesson-titles.ts';
import { makeHref } from '../../../screen/routes.ts';
import { drawFace, type Face } from '../../../ui/face.ts';
import { levelName } from '../../../ui/names.ts';
import type { Tile } from '../../../ui/tile.ts';
import { chapterTitle } from '../../../views/chapter-names.ts';
import type { PlayFacts, PlayIntent } from '../facts.ts';
import { describePlayer, sayForfeit } from '../players.ts';
import {
  CLOSE_MARGIN,
  earnedBy,
  findFinishedChapter,
  nextStepAfter,
  resultsUpTo,
  type Earned,
  type NextStep,
} from './earned.ts';
import type { EndingFacts } from './ending.ts';
import { t } from '../../../i18n/messages/play-ending.ts';

export interface EndingView {
  readonly mood: 'won' | 'calm';
  /** Set if the game has only just ended, when the result is revealed with a show. */
  readonly isFresh: boolean;
  readonly headline: string;
  /** From the winner's side. A forfeit has none. */
  readonly counts?: Score;
  readonly face?: Face;
  /** What was earned, or else what Ben has to say. */
  readonly earned: readonly string[];
  readonly remark?: string;
  /** The strength that the player's moves showed. */
  readonly playedLike?: string;
  readonly step?: Tile;
  /** What a screen reader says after the result. */
  readonly spoken?: string;
}

/** The card has room for this many lines under the result. */
const MOST_LINES = 2;

function describe(earned: Earned, level: string): string {
  if (earned.kind === 'strength') return t(`strength.${earned.to === earned.from ? 'same' : 'moved'}`, earned);
  if (earned.kind === 'first-win-at') return t(earned.kind, earned);
  return 'count' in earned ? t(earned.kind, { ...earned, level }) : t(earned.kind, { level });
}

function tileOf(step: NextStep, isTodayDone: boolean): Tile | undefined {
  if (step.kind === 'lesson') {
    // Nothing stands in for it meanwhile, since that would change under a finger.
    if (step.lesson === 'pending') return undefined;
    const to = makeHref('lesson', { argument: step.lesson });
    return { ...link(t('lesson'), to, { icon: 'book' }), detail: lessonTitle(step.lesson) };
  }
  if (step.kind === 'path') {
    const place = isTodayDone ? 'learn' : 'today';
    return {
      ...link(t(place), makeHref(place), { icon: isTodayDone ? 'book' : 'target' }),
      detail: t(`${place}.detail`),
    };
  }
  const { level } = step;
  const strength = step.kind === 'closer' ? undefined : step.strength;
  const intent: PlayIntent = { type: 'play-level', level, strength };
  return { ...describeOffer(step.kind, level, strength), picture: drawFace({ level }), intent };
}

/** At the end of the path there is no next chapter, and Learn says what follows. */
const chapterTile = (next?: ChapterState): Tile => ({
  ...link(t(next ? 'chapter.next' : 'learn'), makeHref('learn', { argument: next?.chapter.id }), { icon: 'flag' }),
  detail: next && chapterTitle(next.chapter.id),
});

function describeOffer(kind: Offer['kind'] | 'closer', ben: Level, strength?: number): Pick<Tile, 'label' | 'detail'> {
  if (kind === 'closer') return { label: t('closer'), detail: t('closer.detail') };
  const level = levelName(ben);
  // Master is beyond the scale, so there are no odds to give.
  if (ben === 'master') return { label: t('level-up', { level }), detail: t('master.detail') };
  const isNamed = strength === undefined;
  return kind === 'harder'
    ? { label: isNamed ? t('level-up', { level }) : t('harder', { strength }), detail: t('harder.detail') }
    : { label: t('gentler'), detail: isNamed ? t('gentler.level', { level }) : t('gentler.strength', { strength }) };
}

const describeEstimate = ({ strength, spread }: Estimate): string =>
  t('playedLike', { strength: Math.round(strength), spread: Math.round(spread) });

function remarkOn(game: Game, ended: Outcome): string | undefined {
  if (game.afterEnd) return t('outsideRecord');
  if (game.player === 'both') return undefined;
  const { own, other } = scoreFor(ended);
  return t(ended.winner === game.player ? 'remark.won' : own - other <= CLOSE_MARGIN ? 'remark.close' : 'remark.lost');
}

export function endingView({ game, progress, today }: PlayFacts, ending: EndingFacts): EndingView {
  const ended = outcome(game)!;
  const { winner } = ended;
  const first = firstSide(game);
  const isWon = winner === first;
  const isTodayDone = progress.sessions?.includes(today) ?? false;
  const face = game.player === 'both' ? undefined : { level: game.level, side: opposite(first) };
  if (ending.day < today) {
    const step = tileOf({ kind: 'path' }, isTodayDone);
    const remark = t('newGame');
    return { mood: 'calm', isFresh: false, headline: t('welcome'), remark, face, earned: [], step, spoken: remark };
  }
  const results = game.afterEnd ? [] : resultsUpTo(game.id, ending.results);
  const { lesson, isWeighing } = ending;
  const all = earnedBy(results).filter(({ kind }) => kind !== 'strength' || !isWeighing);
  const estimate = results.at(-1)?.playedLike;
  const playedLike = estimate && describeEstimate(estimate);
  const described = (isHelped: boolean): string[] =>
    all.filter(({ kind }) => (kind === 'helped') === isHelped).map((one) => describe(one, levelName(game.level)));
  const path = findFinishedChapter(progress, results);
  const earned = [...(path ? [t('chapter.done', { number: path.finished.number })] : []), ...described(false)];
  const forfeit = sayForfeit(game);
  const [helped] = described(true);
  const isLearnt = lesson && lesson !== 'pending' && !stepsDone(lesson, progress.lessons).includes(false);
  const step = path
    ? chapterTile(path.next)
    : tileOf(nextStepAfter(results, isLearnt ? undefined : lesson), isTodayDone);
  return {
    mood: isWon || (winner && !face) ? 'won' : 'calm',
    isFresh: ending.isFresh,
    headline: winner ? t('wins', { ...ended, ...describePlayer(game, winner) }) : t('draw'),
    counts: forfeit ? undefined : scoreFor(ended),
    face: face && { ...face, expression: isWon ? 'impressed' : 'pleased' },
    earned: earned.slice(0, MOST_LINES - Number(!!(forfeit ?? helped)) - Number(!!playedLike)),
    playedLike,
    spoken: game.afterEnd
      ? t('outsideRecord')
      : formatList([helped, ...earned, playedLike].filter((text) => text !== undefined)),
    remark: forfeit ?? helped ?? (earned.length > 0 ? undefined : remarkOn(game, ended)),
    step: game.practice || isWeighing ? undefined : step,
  };
}
