import { t } from '../../i18n/messages/guess.ts';
import { onward, type NavigationIntent } from '../../screen/actions.ts';
import type { Presentation } from '../../screen/feature.ts';
import { makeHref } from '../../screen/routes.ts';
import type { Row } from '../../ui/list-screen.ts';
import { sideName } from '../../ui/names.ts';
import { listScreen } from '../../views/lists/views.ts';
import type { GuessFacts } from './mode.ts';
import { linkToRound, makeRound, type Round } from './round.ts';
import { addUp, listMarked } from './score.ts';
import { nameSeat, sayRules } from './words.ts';

function presentRound(round: Round): Row<NavigationIntent> {
  const { game, side, questions } = round;
  const label = side === 'both' ? t('both') : sideName(side);
  const name = side === 'both' ? label : nameSeat(game, side);
  return {
    ...onward(label, linkToRound(round, [], 0), { icon: 'play' }),
    aside: name === label ? undefined : name,
    detail: t('toGuess', { count: questions.length }),
  };
}

/** The way back into a round of this game that was left halfway. */
function presentUnfinished(game: Round['game'], { round, guesses }: GuessFacts): Row<NavigationIntent>[] {
  const marked = listMarked(guesses, round.questions);
  const isSameGame = makeHref('guess', { argument: game }) === makeHref('guess', { argument: round.game });
  if (!isSameGame || marked.length === 0 || marked.length === round.questions.length) return [];
  const to = linkToRound(round, guesses, marked.length);
  return [{ ...onward(t('goOn'), to), detail: t('points', addUp(marked)) }];
}

/** Whose moves to guess, and from where. */
export function presentChoice(game: Round['game'], from: number, latest?: GuessFacts): Presentation {
  const unfinished = latest ? presentUnfinished(game, latest) : [];
  const isMidway = from > (game.given ?? 0);
  const groups = (isMidway ? [from, 0] : [0])
    .map((first) => ({
      heading: first > 0 ? t('afterMove', { number: first }) : t('fromStart'),
      rows: (['black', 'white', 'both'] as const)
        .map((side) => makeRound(game, side, first))
        .filter(({ questions }) => questions.length > 0)
        .map(presentRound),
    }))
    .filter(({ rows }) => rows.length > 0);
  return listScreen({
    title: t('title'),
    ...(groups.length > 0
      ? {
          groups: [
            ...(unfinished.length > 0 ? [{ rows: unfinished }] : []),
            { note: t('choose'), rows: [] },
            ...groups,
            { note: sayRules(), rows: [] },
          ],
        }
      : { groups, status: { text: t('nothing') } }),
  });
}
