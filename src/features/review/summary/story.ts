import { tellStory, type Story } from '../../../coach/story.ts';
import { isFinished } from '../../../game/outcome.ts';
import type { Phrase } from '../../../i18n/phrase.ts';
import { sentences } from '../../../i18n/sentences.ts';
import { opposite, type Side } from '../../../rules/position.ts';
import { mention } from '../../../views/words.ts';
import type { ReviewedGame, ReviewFacts } from '../mode.ts';
import { namePlayer } from '../words.ts';
import { t } from '../../../i18n/messages/review-summary.ts';

/** A lead that lasted fewer moves than this is not told. */
const SHORTEST_LEAD = 6;
/** A game is close "for a long time" if nobody is ahead for this many moves. */
const LONG_TIME = 20;

type Turning = 'turned' | 'decided' | 'began' | 'late';

/** What went before the last stretch, and what that makes of the move that began it. */
function sayCourse(game: ReviewedGame, story: Story): { course?: string; turning: Turning } {
  const { led, leader, since } = story;
  const inAll = (side: Side): number => led[side] + (side === leader ? game.moves.length - since + 1 : 0);
  const [longer, shorter] = led.black >= led.white ? (['black', 'white'] as const) : (['white', 'black'] as const);
  if (led[shorter] >= SHORTEST_LEAD) {
    const first = game.you ?? 'black';
    const other = { other: namePlayer(game, opposite(first)).name, otherCount: inAll(opposite(first)) };
    return {
      course: t('story.swung', { ...namePlayer(game, first), count: inAll(first), ...other }),
      turning: 'turned',
    };
  }
  if (led[longer] >= SHORTEST_LEAD && longer !== leader)
    return { course: t('story.led', { ...namePlayer(game, longer), count: led[longer] }), turning: 'turned' };
  if (leader && 2 * inAll(leader) > game.moves.length) {
    const turning = 2 * led[leader] > inAll(leader) ? 'late' : 'began';
    return { course: t('story.mostly', namePlayer(game, leader)), turning };
  }
  return { course: since - led.black - led.white >= LONG_TIME ? t('story.close') : undefined, turning: 'decided' };
}

/** Who led, and where it turned. The review must be whole. */
export function sayStory({ game, review: { known } }: ReviewFacts): Phrase {
  const story = tellStory(known);
  const { leader, since, turn } = story;
  if (since === 0) return leader ? t('story.always', namePlayer(game, leader)) : t('story.level');
  const { course, turning } = sayCourse(game, story);
  const after = leader
    ? t('story.kept', { ...namePlayer(game, leader), number: since })
    : t('story.levelled', { number: since });
  const isLeaderTold = turning === 'began' || turning === 'late';
  if (!turn) return sentences(course, !isLeaderTold && after);
  const move = { ...namePlayer(game, turn.side), number: turn.index + 1, square: mention(turn.turn.square) };
  // A result on the board says how it went on from there. A forfeit can go against the play.
  return (isFinished(game) && !game.forfeit) || turning === 'began'
    ? sentences(course, t(`story.${leader ? turning : 'slipped'}`, move))
    : sentences(course, t('story.turned', move), after);
}
