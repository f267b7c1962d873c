import { explainedLine } from '../../coach/explanation.ts';
import type { LineName } from '../../coach/comparison.ts';
import { replay } from '../../game/line.ts';
import { phrase, t } from '../../i18n/messages/guess.ts';
import { t as reviewText } from '../../i18n/messages/review.ts';
import { t as valueText } from '../../i18n/messages/values.ts';
import { sentences } from '../../i18n/sentences.ts';
import { opposite } from '../../rules/position.ts';
import type { Square } from '../../rules/square.ts';
import type { ScreenAction } from '../../screen/actions.ts';
import type { Presentation } from '../../screen/feature.ts';
import { sayFault, showLine } from '../../study/exercise/reason-view.ts';
import { exerciseText, exerciseView } from '../../study/exercise/view.ts';
import { chooseVoice } from '../../study/explanations/sentences.ts';
import { signed } from '../../study/value-marks.ts';
import { sideName } from '../../ui/names.ts';
import type { Mark, Message, Tone } from '../../ui/views.ts';
import { boardScreen, type Shown } from '../../views/board-views.ts';
import { mention } from '../../views/words.ts';
import type { Ruling } from './judge.ts';
import type { GuessFacts, GuessIntent } from './mode.ts';
import type { Marking, Question } from './round.ts';
import { addUp, countPoints, listMarked, MOST_POINTS, POINTS_FOR_GAME } from './score.ts';
import { nameSeat } from './words.ts';

const BANNER_LINES = 7;

function findTone(marking: Marking): Tone {
  const points = countPoints(marking);
  return points > POINTS_FOR_GAME ? 'good' : points > 0 ? 'doubtful' : 'bad';
}

/** The guess has a ring, the game's move a pointer, and each of them and the best move its value. */
function markRuling({ square: played }: Question, square: Square, { marking, value, exact }: Ruling): Mark[] {
  const losses = new Map([
    [marking.best, 0],
    [played, marking.playedLoss],
    [square, marking.loss],
  ]);
  const values = [...losses].map(([square, loss]): Mark => {
    const text = signed(value - loss);
    const best = loss === 0;
    const spoken = valueText(best ? 'bestValue' : 'value', { value: text, exact });
    return { kind: 'value', square, text, best, exact, spoken };
  });
  return [
    ...values,
    { kind: 'ring', square, tone: findTone(marking), spoken: t('mark.guess') },
    { kind: 'badge', square: played, text: '►', tone: 'good', spoken: reviewText('mark.played') },
  ];
}

function sayRuling({ square: played }: Question, square: Square, { marking, value }: Ruling): Message {
  const { best, loss, playedLoss } = marking;
  const points = countPoints(marking);
  const guess = { square: mention(square), value: signed(value - loss) };
  const standing = loss < playedLoss ? 'better' : loss > playedLoss ? 'worse' : 'equal';
  const label = t('points', { points, most: MOST_POINTS });
  return {
    tag: { label, tone: findTone(marking), spoken: exerciseText('titled', { title: label }) },
    lead: phrase(square === played ? 'same' : 'other', { square: mention(played) }),
    rest: sentences(
      square !== played && phrase(`guess.${standing}`, { square: guess.square }),
      loss === 0
        ? t('isBest', { value: guess.value })
        : phrase('isBehind', { value: guess.value, best: mention(best), bestValue: signed(value) }),
    ),
  };
}

function sayQuestion({ round, at }: GuessFacts): Message {
  const { index, side } = round.questions[at];
  const hasPassed = replay(round.game)[index - 1]?.side === side;
  return { lead: t('ask', { side, number: index + 1 }), rest: hasPassed ? t('passed', { side: opposite(side) }) : '' };
}

function presentStage(facts: GuessFacts): Shown {
  const { stage, round, guesses, at } = facts;
  if (stage.kind === 'posed') return { message: sayQuestion(facts) };
  if (stage.kind === 'moving') return { message: { lead: t('moving') } };
  const question = round.questions[at];
  const { square } = guesses[at];
  if (stage.kind === 'ruled')
    return { message: sayRuling(question, square, stage), marks: markRuling(question, square, stage) };
  return { message: { lead: exerciseText('checking') }, marks: [{ kind: 'ring', square, spoken: t('mark.guess') }] };
}

function presentTabs({ stage, reason }: GuessFacts): ScreenAction<GuessIntent>[] {
  if (stage.kind !== 'ruled') return [];
  const { explanation } = stage;
  const aspects: LineName[] = explanation.kind === 'fault' ? ['worse', 'better'] : ['better'];
  return [
    { label: t('tab.values'), intent: { type: 'tab' }, pressed: !reason },
    ...aspects.map((aspect) => ({
      label: t(`tab.${aspect}`, { square: mention(explainedLine(explanation, aspect)[0]) }),
      intent: { type: 'tab', aspect } as const,
      pressed: reason?.aspect === aspect,
    })),
  ];
}

function presentActions({ stage, guesses, reason }: GuessFacts): ScreenAction<GuessIntent>[] {
  const isRuled = stage.kind === 'ruled';
  const hasScore = guesses.at(-1)?.marking !== undefined;
  return [
    reason
      ? showLine()
      : { label: reviewText('summary'), icon: 'chart', intent: { type: 'summary' }, disabled: !hasScore },
    { label: exerciseText('next'), icon: 'next', intent: { type: 'next' }, primary: isRuled, disabled: !isRuled },
  ];
}

export function presentGuess(facts: GuessFacts): Presentation {
  const { round, guesses, at, reason, finishedSteps } = facts;
  const { game, questions } = round;
  const { side, index } = questions[at];
  const voice = chooseVoice(side, undefined, finishedSteps);
  const { points } = addUp(listMarked(guesses, questions));
  const view = exerciseView<GuessIntent>(
    { ...facts, last: facts.last ?? game.moves[index - 1] },
    {
      title: exerciseText('count', { title: t('running', { points }), number: at + 1, total: questions.length }),
      you: round.side === 'both' ? 'black' : round.side,
      voice,
      shown: reason ? { message: sayFault(reason, voice, undefined) } : presentStage(facts),
      actions: presentActions(facts),
    },
  );
  const seats = view.seats!.map((seat) => {
    const name = nameSeat(game, seat.side);
    return { ...seat, name, detail: name === sideName(seat.side) ? '' : seat.detail };
  });
  return boardScreen({ ...view, seats, tabs: presentTabs(facts) }, BANNER_LINES);
}
