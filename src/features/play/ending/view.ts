import { firstSide, type Game } from '../../../game/game.ts';
import { outcome, scoreFor, type Outcome, type Score } from '../../../game/outcome.ts';
import { formatList } from '../../../i18n/intl.ts';
import { stepsDone } from '../../../learning/lessons.ts';
import { opposite } from '../../../rules/position.ts';
import { link } from '../../../screen/actions.ts';
import { t as lessonTitle } from '../../../i18n/messages/lesson-titles.ts';
import { isDayAtStake } from '../../../study/exercise/help.ts';
import { makeHref } from '../../../screen/routes.ts';
import { drawFace, type Face } from '../../../ui/face.ts';
import { levelName } from '../../../ui/names.ts';
import type { Tile } from '../../../ui/tile.ts';
import type { PlayFacts, PlayIntent } from '../facts.ts';
import { describePlayer } from '../players.ts';
import { CLOSE_MARGIN, earnedBy, nextStepAfter, resultsUpTo, type Earned, type NextStep } from './earned.ts';
import type { EndingFacts } from './ending.ts';
import { t } from '../../../i18n/messages/play-ending.ts';

export interface EndingView {
  readonly mood: 'won' | 'calm';
  /** Set if the game has only just ended, when the result is revealed with a show. */
  readonly isFresh: boolean;
  readonly headline: string;
  /** From the winner's side. */
  readonly counts?: Score;
  readonly face?: Face;
  /** What was earned, or else what Ben has to say. */
  readonly earned: readonly string[];
  readonly remark?: string;
  readonly step?: Tile;
  /** What a screen reader says after the result. */
  readonly spoken?: string;
}

const MOST_EARNED = 2;

function describe(earned: Earned, level: string): string {
  if (earned.kind === 'strength') return t(`strength.${earned.to === earned.from ? 'same' : 'moved'}`, earned);
  return 'count' in earned ? t(earned.kind, { ...earned, level }) : t(earned.kind, { level });
}

function tileOf(step: NextStep, isPuzzleOpen: boolean): Tile | undefined {
  if (step.kind === 'lesson') {
    // Nothing stands in for it meanwhile, since that would change under a finger.
    if (step.lesson === 'pending') return undefined;
    const to = makeHref('lesson', { argument: step.lesson });
    return { ...link(t('lesson'), to, { icon: 'book' }), detail: lessonTitle(step.lesson) };
  }
  if (step.kind === 'puzzle') {
    const tile = link(t('puzzle'), makeHref('puzzle', { argument: 'daily' }), { icon: 'puzzle' });
    return isPuzzleOpen ? { ...tile, detail: t('puzzle.detail') } : undefined;
  }
  const { kind, level } = step;
  const intent: PlayIntent = { type: 'play-level', level };
  const label = t(kind, { level: levelName(level) });
  return { label, detail: t(`${kind}.detail`), picture: drawFace({ level }), intent };
}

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
  const isPuzzleOpen = isDayAtStake(progress, today);
  const face = game.player === 'both' ? undefined : { level: game.level, side: opposite(first) };
  if (ending.day < today) {
    const step = tileOf({ kind: 'puzzle' }, isPuzzleOpen);
    const remark = t('newGame');
    return { mood: 'calm', isFresh: false, headline: t('welcome'), remark, face, earned: [], step, spoken: remark };
  }
  const results = game.afterEnd ? [] : resultsUpTo(game.id, ending.results);
  const all = earnedBy(results);
  const described = (isHelped: boolean): string[] =>
    all.filter(({ kind }) => (kind === 'helped') === isHelped).map((one) => describe(one, levelName(game.level)));
  const earned = described(false);
  const [helped] = described(true);
  const { lesson } = ending;
  const isLearnt = lesson && lesson !== 'pending' && !stepsDone(lesson, progress.lessons).includes(false);
  return {
    mood: isWon || (winner && !face) ? 'won' : 'calm',
    isFresh: ending.isFresh,
    headline: winner ? t('wins', { ...ended, ...describePlayer(game, winner) }) : t('draw'),
    counts: scoreFor(ended),
    face: face && { ...face, expression: isWon ? 'impressed' : 'pleased' },
    earned: earned.slice(0, MOST_EARNED - Number(!!helped)),
    spoken: game.afterEnd ? t('outsideRecord') : formatList(helped ? [helped, ...earned] : earned),
    remark: helped ?? (earned.length > 0 ? undefined : remarkOn(game, ended)),
    step: game.practice ? undefined : tileOf(nextStepAfter(results, isLearnt ? undefined : lesson), isPuzzleOpen),
  };
}
