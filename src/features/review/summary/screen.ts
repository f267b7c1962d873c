import { html } from 'lit';
import { accuracyOf } from '../../../coach/summary.ts';
import { outcome } from '../../../game/outcome.ts';
import { formatList } from '../../../i18n/intl.ts';
import { plain } from '../../../i18n/phrase.ts';
import { sentences } from '../../../i18n/sentences.ts';
import { opposite } from '../../../rules/position.ts';
import { link, type ScreenAction } from '../../../screen/actions.ts';
import { troubleView } from '../../../views/board-views.ts';
import type { Presentation } from '../../../screen/feature.ts';
import { openingName } from '../../../views/openings/names.ts';
import { makeHref } from '../../../screen/routes.ts';
import { tournamentScore } from '../../../study/board/views.ts';
import { findLostWin } from '../../../study/reviews/lost-wins.ts';
import { common, spoken } from '../../../views/words.ts';
import { opponentName } from '../../../ui/names.ts';
import { presentGraph } from '../graph-view.ts';
import { linkToGuess } from '../guess-link.ts';
import type { ReviewFacts } from '../mode.ts';
import { analyse, recordLinks, recordRemark } from '../record-views.ts';
import { tryAgain } from '../scenes.ts';
import { describeResult, namePlayer } from '../words.ts';
import './element.ts';
import type { SummaryView } from './element.ts';
import { knownPlayLinks } from './known-play.ts';
import { linkToMove, presentMoments } from './moments.ts';
import { repertoireLinks } from './repertoire.ts';
import { sayStory } from './story.ts';
import { t } from '../../../i18n/messages/review-summary.ts';
import { describeClock, sayTimeUsed } from '../times.ts';

function finishLinks({ review }: ReviewFacts): ScreenAction[] {
  const lostWin = findLostWin(review);
  return lostWin ? [link(t('finish'), makeHref('finish', { argument: lostWin.id }), { icon: 'flag' })] : [];
}

/** A loser can have the better average, and then it needs a word. */
function presentAccuracy({ game, review }: ReviewFacts): SummaryView['accuracy'] {
  const first = game.you ?? 'black';
  const sides = [first, opposite(first)].flatMap((side) => {
    const accuracy = accuracyOf(review.known, side);
    return accuracy === undefined ? [] : [{ side, name: namePlayer(game, side).name, accuracy }];
  });
  if (sides.length === 0) return undefined;
  const winner = sides.find(({ side }) => side === outcome(game)?.winner);
  const isOdd = !game.forfeit && winner && sides.some((other) => other !== winner && other.accuracy >= winner.accuracy);
  const accuracies = formatList(sides.map((side) => t('accuracyOf', side)));
  return { figures: t('accuracies', { accuracies }), aside: isOdd ? t('accuracyAside') : undefined };
}

function sayStatus({ game, review: { isWhole, known, turns }, errors }: ReviewFacts): string | undefined {
  if (!isWhole) return t('judging', { done: known.length, total: turns.length });
  return errors.length === 0 ? t('noMistakes', { isOwn: game.you !== undefined }) : undefined;
}

/** The story of the game, before any single move. */
export function presentSummary(facts: ReviewFacts): Presentation {
  const { game, review, stops, trouble } = facts;
  const { isWhole, own } = review;
  const down = troubleView(trouble);
  const opponent = own && !own.entry && own.player !== 'both' && t('against', { level: opponentName(own) });
  const status = down ? spoken(down.message) : sayStatus(facts);
  const guess = linkToGuess(game, undefined, { icon: 'target' });
  const view: SummaryView = {
    result: describeResult(game),
    about: [tournamentScore(outcome(game)), openingName(game), opponent, describeClock(game), game.date].filter(
      (part) => typeof part === 'string',
    ),
    story: plain(sentences(isWhole && sayStory(facts), status)),
    graph: presentGraph(facts),
    timeUsed: sayTimeUsed(game),
    ...(isWhole ? { ...presentMoments(facts), accuracy: presentAccuracy(facts) } : { moments: [] }),
    footnote: isWhole ? t('gradedFor', { strength: review.strength! }) : undefined,
    // In other people's games it comes before the key moments, which give moves away.
    firstLink: game.you ? undefined : guess,
    links: [
      ...repertoireLinks(facts),
      ...finishLinks(facts),
      ...(game.you ? [guess] : []),
      ...knownPlayLinks(facts),
      ...recordLinks(facts),
    ],
    remark: recordRemark(facts),
    actions: down?.offers.length
      ? down.offers
      : [
          { ...tryAgain(facts), icon: 'again' },
          link(t('walk'), linkToMove(facts, stops[0] ?? 0), { icon: 'play', primary: true }),
        ],
  };
  const { result, story, accuracy } = view;
  const said = sentences(result, (isWhole || down) && story, accuracy?.figures, accuracy?.aside);
  const screen = { ...view, title: common('review'), headerAction: analyse(facts, 0), announcement: plain(said) };
  return {
    ...screen,
    draw: (header) => html`<reversi-review-summary .view=${view}>${header}</reversi-review-summary>`,
  };
}
