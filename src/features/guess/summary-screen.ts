import { t as exerciseText } from '../../i18n/messages/exercise.ts';
import { t } from '../../i18n/messages/guess.ts';
import { onward, type ScreenAction } from '../../screen/actions.ts';
import type { Presentation } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';
import type { Row } from '../../ui/list-screen.ts';
import { pickTags } from '../../views/game-links.ts';
import { listScreen } from '../../views/lists/views.ts';
import { mention } from '../../views/words.ts';
import type { GuessFacts, GuessIntent } from './mode.ts';
import { addUp, countPoints, listMarked, MOST_POINTS, type MarkedGuess } from './score.ts';
import { sayRules } from './words.ts';

const presentGuessRow = (guess: MarkedGuess, at: number): Row<GuessIntent> => ({
  label: t('row', { number: guess.question.index + 1, square: mention(guess.square) }),
  detail: t('rowDetail', {
    played: mention(guess.question.square),
    best: mention(guess.loss === 0 ? guess.square : guess.best),
  }),
  figure: t('share', { count: countPoints(guess), total: MOST_POINTS }),
  intent: { type: 'show-guess', at },
});

/** The score so far. It tells nothing of the moves that are still to be guessed. */
export function presentSummary({ round: { game, from, questions }, guesses }: GuessFacts): Presentation {
  const marked = listMarked(guesses, questions);
  const score = addUp(marked);
  const total = marked.length;
  const label = t('points', score);
  const isOver = total === questions.length;
  const choice = makeHref('guess', { argument: game, ...pickTags(game), from: from || undefined });
  const wayOn: ScreenAction<GuessIntent> = isOver
    ? onward(t('again'), choice, { icon: 'again' })
    : { label: t('goOn'), icon: 'play', intent: { type: 'show-guess', at: total }, primary: true };
  const finish = { label: exerciseText('finish'), icon: 'check', intent: { type: 'back' }, primary: isOver } as const;
  const counts = (['same', 'best', 'better'] as const).map((kind) => ({
    label: t(`count.${kind}`),
    figure: t('share', { count: score[kind], total }),
  }));
  const mean = (loss: number): number => Math.round((10 * loss) / total) / 10;
  const losses = { label: t('loss'), detail: t('losses', { own: mean(score.loss), game: mean(score.playedLoss) }) };
  return listScreen<GuessIntent>({
    title: t('title'),
    announcement: label,
    progress: { label, share: score.points / score.most },
    groups: [
      { rows: [...counts, losses] },
      { heading: t('guesses'), rows: marked.map(presentGuessRow) },
      { note: sayRules(), rows: [] },
    ],
    actions: isOver ? [wayOn, finish] : [finish, wayOn],
  });
}
