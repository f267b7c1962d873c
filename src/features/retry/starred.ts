import { listSquares } from '../../i18n/intl.ts';
import { phrase, t } from '../../i18n/messages/repertoire.ts';
import { verdictOn } from '../../study/exercise/view.ts';
import type { Shown } from '../../views/board-views.ts';
import { mention } from '../../views/words.ts';
import type { StarredStage, Task } from './mode.ts';

export const askForStarred = ({ position }: Task): Shown => ({ message: { lead: t('ask', { side: position.turn }) } });

/** It gives no reason, since the player's move need not be the best one. */
export function presentStarred({ kind, square }: StarredStage, { sound }: Task): Shown {
  const values = { square: mention(square) };
  if (kind === 'starred') return verdictOn(square, { tone: 'right', lead: phrase('right', values) });
  if (kind === 'not-starred') return verdictOn(square, { tone: 'wrong', lead: phrase('wrong', values) });
  return { message: { lead: phrase('answer', { squares: listSquares(sound!.map(mention)) }) } };
}
