import { gradeMove } from '../../../coach/grades.ts';
import { explain, findTakeaway, type ExplainedMove, type Takeaway } from '../../../coach/habits.ts';
import { pickMoments, type Moment as PickedMoment } from '../../../coach/story.ts';
import { plain, type Phrase } from '../../../i18n/phrase.ts';
import { sentences } from '../../../i18n/sentences.ts';
import { link } from '../../../screen/actions.ts';
import { makeHref, type Href } from '../../../screen/routes.ts';
import { chooseVoice, sayTitle, type Voice } from '../../../study/explanations/sentences.ts';
import { stillBoard } from '../../../study/explanations/views.ts';
import { sayCost, TONES } from '../../../study/reviews/cost.ts';
import { sayAdvice, sayHowOften, sayLately } from '../../../study/reviews/repeats.ts';
import { sayShare } from '../../../study/explanations/share.ts';
import { pickTags } from '../../../views/game-links.ts';
import { mention } from '../../../views/words.ts';
import type { ReviewFacts } from '../mode.ts';
import { namePlayer } from '../words.ts';
import type { Moment, SummaryView } from './element.ts';
import { t } from '../../../i18n/messages/review-summary.ts';

export const linkToMove = ({ game }: ReviewFacts, at: number): Href =>
  makeHref('review', { argument: game, ...pickTags(game), at });

/** Unlike a banner, the summary has room for the names from a record. */
const voiceFor = ({ game, finishedSteps }: ReviewFacts, { side }: ExplainedMove): Voice => ({
  ...chooseVoice(side, game.you, finishedSteps),
  moverName: namePlayer(game, side).name,
});

const titleOf = (facts: ReviewFacts, move: ExplainedMove): string => sayTitle(explain(move), voiceFor(facts, move));

function presentMove(facts: ReviewFacts, move: ExplainedMove, label: string, details: (Phrase | undefined)[]): Moment {
  const grade = gradeMove(move, move.empties);
  return {
    ...link(label, linkToMove(facts, move.index)),
    ...stillBoard(explain(move), 'worse'),
    whose: t('whose', { ...namePlayer(facts.game, move.side), grade }),
    tone: TONES[grade],
    place: t('atMove', { number: move.index + 1 }),
    details: details.flatMap((detail) => (detail ? plain(detail) : [])),
  };
}

function presentMoment(facts: ReviewFacts, { move, fault }: PickedMoment): Moment {
  if (fault) {
    const cost = sayCost(move, move.empties, voiceFor(facts, move));
    return presentMove(facts, move, titleOf(facts, move), [sentences(cost, sayHowOften(fault, move))]);
  }
  const finder = { ...namePlayer(facts.game, move.side), square: mention(move.turn.square) };
  const praise = move.contrast!.praise!;
  const share = praise === 'hard' ? sayShare(move.finding, facts.game.you !== undefined) : undefined;
  return presentMove(facts, move, t('found', finder), [t(`praise.${praise}`), share]);
}

function presentTakeaway(facts: ReviewFacts, takeaway: Takeaway): Moment {
  const { move, habit } = takeaway;
  const often = sentences(sayHowOften(takeaway, move), sayLately(habit, facts.earlierHabits));
  return presentMove(facts, move, sayAdvice(habit), [titleOf(facts, move), often]);
}

/** The one thing to take away, and what else is worth a look. The review must be whole. */
export function presentMoments(facts: ReviewFacts): Pick<SummaryView, 'takeaway' | 'moments'> {
  const { game, review } = facts;
  const takeaway = findTakeaway(review.known, game.you);
  return {
    takeaway: takeaway && presentTakeaway(facts, takeaway),
    moments: pickMoments(review.known, game.you, takeaway).map((moment) => presentMoment(facts, moment)),
  };
}
