// My games while games are being selected.
import type { KeptGame } from '../../game/game.ts';
import { t } from '../../i18n/messages/games.ts';
import { plain } from '../../i18n/phrase.ts';
import { sentences } from '../../i18n/sentences.ts';
import type { Row } from '../../ui/list-screen.ts';
import type { Action } from '../../ui/views.ts';
import type { GamesFacts, GamesIntent } from './mode.ts';
import type { AtStake } from './selection.ts';

export const asCheckbox = (row: Row, game: KeptGame, selected: ReadonlySet<string>): Row<GamesIntent> => ({
  ...row,
  cue: undefined,
  extras: [],
  isChecked: selected.has(game.id),
  intent: { type: 'toggle', game },
});

const describeLoss = ({ unfinished, annotated }: AtStake): string =>
  plain(
    sentences(
      t('many.text'),
      unfinished > 0 && t('many.unfinished', { count: unfinished }),
      annotated > 0 && t('many.annotated', { count: annotated }),
    ),
  );

/** `total` counts the games that pass the filter, on all pages. */
export function presentSelecting(
  { selected, atStake, isDeleting }: GamesFacts,
  total: number,
): { headerAction: Action<GamesIntent>; actions?: Action<GamesIntent>[] } {
  if (!selected) return { headerAction: { label: t('select'), icon: 'check', intent: { type: 'start-selecting' } } };
  const count = selected.size;
  return {
    headerAction: { label: t('stopSelecting'), icon: 'close', intent: { type: 'stop-selecting' } },
    actions: [
      count > 0 && count === total
        ? { label: t('selectNone'), intent: { type: 'select-none' }, disabled: isDeleting }
        : { label: t('selectAll'), intent: { type: 'select-all' }, disabled: isDeleting || total === 0 },
      {
        label: isDeleting ? t('deleting') : count === 0 ? t('question.yes') : t('deleteSelected', { count }),
        primary: true,
        disabled: isDeleting || count === 0,
        intent: { type: 'delete-selected' },
        question: { title: t('many.title', { count }), text: describeLoss(atStake!), yes: t('question.yes') },
      },
    ],
  };
}
