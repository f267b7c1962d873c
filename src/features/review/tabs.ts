import { legalMoves } from '../../rules/position.ts';
import type { ScreenAction } from '../../screen/actions.ts';
import { mention } from '../../views/words.ts';
import { t } from '../../i18n/messages/review.ts';
import type { ReviewFacts, ReviewIntent, Tab } from './mode.ts';
import { namePlayer } from './words.ts';

/** The control that flips between the game's move, the better one if there is one, and one to try. */
export function presentTabs(facts: ReviewFacts, cursor: number): ScreenAction<ReviewIntent>[] {
  const { game, review, explanation, trial } = facts;
  const turn = review.turns.at(cursor);
  if (!turn) return [];
  const tabFor = (tab: Tab, label: string): ScreenAction<ReviewIntent> => ({
    label,
    pressed: facts.tab === tab,
    intent: { type: 'tab', tab },
  });
  const canTry = review.moves[cursor] !== undefined && legalMoves(turn.before).length > 1;
  return [
    tabFor('played', t('tab.played', { ...namePlayer(game, turn.side), square: mention(turn.square) })),
    ...(explanation?.kind === 'fault'
      ? [tabFor('better', t('tab.better', { square: mention(explanation.better[0]) }))]
      : []),
    { ...tabFor('trial', trial ? t('tab.tried', { square: mention(trial.square) }) : t('tab.try')), disabled: !canTry },
  ];
}
