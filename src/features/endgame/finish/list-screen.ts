import { outcome, scoreFor } from '../../../game/outcome.ts';
import { dateAndTime } from '../../../i18n/dates.ts';
import { t } from '../../../i18n/messages/endgame.ts';
import { emptyCount } from '../../../rules/position.ts';
import { link, type NavigationIntent } from '../../../screen/actions.ts';
import type { Presentation } from '../../../screen/feature.ts';
import { makeHref } from '../../../screen/routes.ts';
import { puzzlesForMe } from '../../../study/puzzles/links.ts';
import type { LostWin } from '../../../study/reviews/lost-wins.ts';
import type { Row } from '../../../ui/list-screen.ts';
import { smallBoard } from '../../../ui/small-board.ts';
import { describeForfeit } from '../../../views/forfeits.ts';
import { listScreen } from '../../../views/lists/views.ts';

function presentRow({ id, position, game }: LostWin, done: boolean): Row<NavigationIntent> {
  const ended = outcome(game)!;
  const result = game.forfeit
    ? describeForfeit(game.forfeit, game.player)
    : t(ended.winner ? 'youLost' : 'youDrew', scoreFor(ended, position.turn));
  const date = game.entry?.date ?? (game.at === undefined ? '' : dateAndTime(game.at));
  return {
    ...link(t('squaresLeft', { count: emptyCount(position) }), makeHref('finish', { argument: id })),
    detail: [result, date].join('\n'),
    picture: smallBoard(position),
    done,
  };
}

export function presentLostWins(lostWins: readonly LostWin[], finishes: readonly string[] = []): Presentation {
  const rows = lostWins.map((lostWin) => presentRow(lostWin, finishes.includes(lostWin.id)));
  const open = rows.filter(({ done }) => !done);
  const finished = rows.filter(({ done }) => done);
  const puzzle = {
    ...link(t('puzzle'), puzzlesForMe(['last-move', 'counting']), { icon: 'puzzle' }),
    detail: t('puzzleNote'),
  };
  return listScreen({
    title: t('finish'),
    groups: [
      open.length > 0
        ? { note: t('intro'), rows: open }
        : { note: t(rows.length > 0 ? 'allFinished' : 'none'), rows: [puzzle] },
      ...(finished.length > 0 ? [{ heading: t('finished'), rows: finished }] : []),
    ],
  });
}
