import { discsLost, gradeOf } from '../coach/grades.ts';
import { accuracyOf, turningPoints, type JudgedMove } from '../coach/summary.ts';
import { openingName } from '../formats/openings.ts';
import { isFinished } from '../game/game.ts';
import { endOf } from '../game/line.ts';
import { discCount, isOver, type Side } from '../rules/position.ts';
import { squareName } from '../rules/square.ts';
import { commonText } from '../text/common.ts';
import type { Message } from '../text/message.ts';
import { playText } from '../text/play.ts';
import { reviewText, studyText } from '../text/review.ts';
import type { Review, ReviewedGame } from './review.ts';
import { lineRoute } from './routes.ts';
import { SHARING } from './sharing.ts';
import { playOn } from './stepping.ts';
import type { Details, MoveRow } from './study-view.ts';
import { link } from './table.ts';
import type { Action, Fact } from './view.ts';

const SIDES: readonly Side[] = ['black', 'white'];
const openings = new WeakMap<ReviewedGame, string | undefined>();

export const judgedMoves = ({ judged }: Review): JudgedMove[] => judged.filter((move) => move !== undefined);
const isJudged = ({ judged }: Review): boolean => !judged.includes(undefined);

const shortName = ({ you }: ReviewedGame, side: Side): string =>
  you ? playText.names[side === you ? 'you' : 'ben'] : commonText.sides[side];

function accuracies(review: Review): { side: Side; value: string }[] {
  return SIDES.flatMap((side) => {
    const accuracy = isJudged(review) ? accuracyOf(judgedMoves(review), side) : undefined;
    return accuracy === undefined ? [] : [{ side, value: reviewText.percent(accuracy) }];
  });
}

const turningActions = (review: Review): Action[] =>
  (isJudged(review) ? turningPoints(judgedMoves(review)) : []).map(({ index }) => ({
    label: reviewText.atMove(index + 1),
    intent: { type: 'seek', index },
  }));

/** The ways from the position on show to other screens. */
export function waysOn({ game, turns, cursor }: Review): Action[] {
  const position = turns[cursor]?.before ?? endOf(game);
  const analyse = link(studyText.analyse, lineRoute('analysis', game, { at: cursor }));
  return isOver(position) ? [analyse] : [analyse, playOn(position, game.you)];
}

function resultOf(game: ReviewedGame): string {
  const end = endOf(game);
  const [black, white] = SIDES.map((side) => discCount(end, side));
  if (!isOver(end)) return reviewText.unfinished(black, white);
  if (black === white) return reviewText.drawn(black);
  return reviewText.won(
    shortName(game, black > white ? 'black' : 'white'),
    Math.max(black, white),
    Math.min(black, white),
  );
}

export function summaryOf(review: Review): { message: Message; offers: Action[] } {
  const turning = turningActions(review);
  const figures = accuracies(review).map(({ side, value }) => `${shortName(review.game, side)} ${value}`);
  const rest = isJudged(review)
    ? reviewText.summary(figures, turning.length > 0)
    : reviewText.judging(judgedMoves(review).length, review.turns.length);
  return { message: { lead: resultOf(review.game), rest }, offers: turning.length > 0 ? turning : waysOn(review) };
}

function rowOf({ turns, judged, game, cursor }: Review, index: number): MoveRow {
  const [{ side, square }, move] = [turns[index], judged[index]];
  const row = (note: string): MoveRow => ({ side, name: squareName(square), note, current: index === cursor });
  if (!move?.chosen) return row(index < game.given ? reviewText.notes.given : move ? reviewText.notes.forced : '');
  const [grade, lost] = [gradeOf(move, move.empties), discsLost(move)];
  const note = lost === 0 ? reviewText.grades[grade] : reviewText.loss(grade, lost, move.exact);
  return { ...row(note), grade };
}

export function reviewDetails(review: Review): Details {
  const { game, turns, status } = review;
  if (!openings.has(game)) openings.set(game, openingName(game));
  const facts = [
    ...SIDES.map((side) => ({ label: commonText.sides[side], value: game[side] })),
    { label: studyText.opening, value: openings.get(game) },
    ...accuracies(review).map(({ side, value }) => ({ label: reviewText.accuracy(shortName(game, side)), value })),
  ];
  const groups = [
    { heading: reviewText.turningPoints, actions: turningActions(review) },
    ...(review.cursor === turns.length && !isFinished(game)
      ? [{ heading: studyText.fromHere, actions: waysOn(review) }]
      : []),
    SHARING,
  ];
  return {
    facts: facts.filter((fact): fact is Fact => Boolean(fact.value)),
    groups: groups.filter(({ actions }) => actions.length > 0),
    status,
    moves: turns.map((_, index) => rowOf(review, index)),
  };
}
